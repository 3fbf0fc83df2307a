package halfcell

import (
	"slices"

	"github.com/halfcell/halfcell/internal/guest/hatch"
)

// Score offers a result to a leaderboard that the game's rules declare, with a value for each of the
// board's "rank" lines. Call it in Tick, when a round ends. On a server it becomes the player's entry if it
// is their best, with a replay of the game so far. Elsewhere it does nothing, except that packages
// launch and play end the game with an error if the rules have no such board.
func (h *Host) Score(board string, values ...int) {
	score := hatch.Score{Board: board}
	for _, value := range values {
		score.Values = append(score.Values, int64(value))
	}
	host := hatch.OfHost(h)
	host.Scores = slices.DeleteFunc(host.Scores, func(other hatch.Score) bool { return other.Board == board })
	host.Scores = append(host.Scores, score)
}
