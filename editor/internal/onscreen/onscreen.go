// Package onscreen finds where the sprites of a scene are on the screen, so that the user can point at them.
package onscreen

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
)

// Sight is a sprite on the screen.
type Sight struct {
	sim.Figure
	Area grid.Rect
}

// Of returns where a figure is on a scene's screen. Of one that repeats, that is the middle copy.
func Of(s *halfcell.Scene, f sim.Figure) Sight {
	view := s.Size()
	corner := f.Spot.Cell().Add(layerOrigin(s.Visible(f.Layer), view))
	fromMiddle := corner.Sub(view.Div(2))
	corner.X += towardsZero(fromMiddle.X, f.Layer.Repeat.X)
	corner.Y += towardsZero(fromMiddle.Y, f.Layer.Repeat.Y)
	return Sight{Figure: f, Area: grid.Rect{Max: f.Pose.Sprite.Size}.Add(corner)}
}

// Cell returns what the sprite shows at a cell of the screen, before any light.
func (s Sight) Cell(at grid.Point) grid.Cell {
	if !at.In(s.Area) {
		return grid.Cell{}
	}
	at = at.Sub(s.Area.Min)
	return s.Look.Apply(s.Pose.Frame.Art).At(at.X, at.Y)
}

// IsHiddenIn reports whether the sprite has glyphs, and a finished screen shows none of them.
func (s Sight) IsHiddenIn(screen grid.Grid) bool {
	if len(s.Pose.Frame.Variants) > 0 { // the screen may show other glyphs for it
		return false
	}
	art := s.Look.Apply(s.Pose.Frame.Art)
	hasGlyphs := false
	for y := range art.Size().Y {
		for x := range art.Size().X {
			glyph := art.At(x, y).Glyph
			if glyph > ' ' && glyph == screen.At(s.Area.Min.X+x, s.Area.Min.Y+y).Glyph {
				return false
			}
			hasGlyphs = hasGlyphs || glyph > ' '
		}
	}
	return hasGlyphs
}

// layerOrigin returns where a layer's (0, 0) is on the screen. What is visible of the layer is the
// view with the same margin on every side.
func layerOrigin(visible grid.Rect, view grid.Point) grid.Point {
	return view.Sub(visible.Size()).Div(2).Sub(visible.Min)
}

// towardsZero returns the multiple of period that, added to offset, brings it nearest to 0.
func towardsZero(offset, period int) int {
	if period == 0 {
		return 0
	}
	half := period / 2
	nearest := ((offset+half)%period+period)%period - half
	return nearest - offset
}
