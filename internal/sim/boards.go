package sim

import "github.com/halfcell/halfcell/internal/pack/compiled"

// Score returns the values that a board ranks, as they stand, or nil if its guard does not hold.
func (w *World) Score(board *compiled.Board) (values []int64) {
	if !w.scripts.holdsForHero(w.pack.Rules.Script, board.Guard) {
		return nil
	}
	for _, rank := range board.Ranks {
		values = append(values, w.rankedValue(rank.Value))
	}
	return values
}

func (w *World) rankedValue(name string) int64 {
	switch name {
	case compiled.RankTicks:
		return w.tick
	case compiled.RankTurns:
		return w.Turn()
	}
	value, _ := w.Counter(name)
	return value
}
