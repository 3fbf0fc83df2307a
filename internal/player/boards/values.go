package boards

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// KeysOf returns the keys of a board's values, of which there is one for each of its ranks.
func KeysOf(board *compiled.Board, values []int64) (keys Keys) {
	for i, rank := range board.Ranks {
		keys[i] = turned(rank, values[i])
	}
	return keys
}

// turned makes a key of a value, and a value of a key. Unlike a minus sign, it cannot overflow.
func turned(rank compiled.Rank, number int64) int64 {
	if rank.MostWins {
		return ^number
	}
	return number
}

// Texts returns how each of a board's values shows.
func (k Keys) Texts(board *compiled.Board) (texts []string) {
	for i, rank := range board.Ranks {
		texts = append(texts, valueText(rank.Style, turned(rank, k[i])))
	}
	return texts
}

// Line returns a board's values on one line.
func (k Keys) Line(board *compiled.Board) string { return strings.Join(k.Texts(board), " ") }

func valueText(style compiled.RankStyle, value int64) string {
	switch {
	case style == compiled.AsTime && value >= 0:
		return fmt.Sprintf("%s.%02d", Clock(value), value%grid.TickRate*100/grid.TickRate)
	case style == compiled.AsPercent:
		return strconv.FormatInt(value, 10) + "%"
	case style == compiled.AsMark && value == 0:
		return "-"
	case style == compiled.AsMark:
		return "*"
	}
	return strconv.FormatInt(value, 10)
}

// Clock returns some ticks as minutes and seconds, with the hours if there are any.
func Clock(ticks int64) string {
	seconds := ticks / grid.TickRate
	minutes := seconds / 60
	if minutes < 60 {
		return fmt.Sprintf("%d:%02d", minutes, seconds%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", minutes/60, minutes%60, seconds%60)
}
