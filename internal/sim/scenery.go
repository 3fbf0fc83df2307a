package sim

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/lighting"
)

// Scenery yields, back to front, the pieces of the level's layer number i that show now and
// whose art or light may reach into area. On a repeating layer it yields them all.
func (w *World) Scenery(i int, area grid.Rect) iter.Seq[*compiled.Scenery] {
	return func(yield func(*compiled.Scenery) bool) {
		s := w.stage()
		const far = 1 << 20
		if s.Source.Layers[i].Repeat.X > 0 {
			area.Min.X, area.Max.X = -far, far
		}
		if s.Source.Layers[i].Repeat.Y > 0 {
			area.Min.Y, area.Max.Y = -far, far
		}
		w.seen = s.Scenery[i].Index.Find(area, w.seen)
		for _, j := range w.seen {
			if piece := &s.Scenery[i].Pieces[j]; w.holds(s.Script, piece.Guard) && !yield(piece) {
				return
			}
		}
	}
}

// Lights yields the level's own lights that shine now and reach into area. Sprites carry others.
func (w *World) Lights(area grid.Rect) iter.Seq[lighting.Light] {
	return func(yield func(lighting.Light) bool) {
		s := w.stage()
		w.seen = s.LightIndex.Find(area, w.seen)
		for _, i := range w.seen {
			if l := &s.Lights[i]; w.holds(s.Script, l.Guard) && !yield(l.Light) {
				return
			}
		}
	}
}
