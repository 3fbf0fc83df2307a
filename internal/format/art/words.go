package art

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// FormatFixed returns the shortest decimal that reads back as f, held between low and high.
func FormatFixed(f grid.Fixed, low, high int) string {
	f = min(max(f, grid.Int(low)), grid.Int(high))
	for places := 0; ; places++ { // five are always enough
		text := strconv.FormatFloat(f.Float(), 'f', places, 64)
		back, _ := strconv.ParseFloat(text, 64)
		if grid.Float(back) == f {
			return text
		}
	}
}

// FormatVec returns the two words of a position.
func FormatVec(v grid.Vec) string {
	const most = syntax.MaxCoordinate
	return FormatFixed(v.X, -most, most) + " " + FormatFixed(v.Y, -most, most)
}

// FormatDuration returns the word for d, held between a millisecond and an hour.
func FormatDuration(d time.Duration) string {
	d = min(max(d, time.Millisecond), time.Hour)
	switch {
	case d%time.Second == 0:
		return fmt.Sprintf("%ds", d/time.Second)
	case d%time.Millisecond == 0:
		return fmt.Sprintf("%dms", d/time.Millisecond)
	case grid.Elapsed(grid.Ticks(d)) == d:
		return fmt.Sprintf("%dt", grid.Ticks(d))
	}
	return d.String()
}

// FormatName returns name as one word, with '_' in place of what would split or end it.
func FormatName(name string) string {
	word := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return '_'
		}
		return r
	}, name)
	if word == "" || len(word) > 1 && strings.HasSuffix(word, ":") {
		return strings.TrimSuffix(word, ":") + "_"
	}
	return word
}
