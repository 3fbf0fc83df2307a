package terrain

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Eye is what is seen and remembered of a map.
type Eye struct {
	Field  *vision.Field
	Seen   *vision.Sight
	Chart  *vision.Chart
	Memory grid.Color // the light in which what is remembered shows
}

// Veil hides and dims what an eye does not see, in the frame that is being drawn.
// The zero Veil is raised, and hides nothing.
type Veil struct {
	isDown bool // or else all of the map shows, and the other fields mean nothing
	field  *vision.Field
	seen   *vision.Sight
	chart  *vision.Chart
	tone   tone
}

// Lower sets the veil up for an eye, and for the screen that it is shown on.
func (v *Veil) Lower(eye Eye, screen uikit.Contrast) {
	v.isDown = true
	v.field = eye.Field
	v.seen = eye.Seen
	v.chart = eye.Chart
	v.tone.fit(screen, eye.Memory)
}

// Raise lets all of the map show.
func (v *Veil) Raise() { v.isDown = false }

// Seen returns the cells that are in sight, or nil if the veil is raised.
func (v *Veil) Seen() *vision.Sight {
	if !v.isDown {
		return nil
	}
	return v.seen
}

// The shaders. Each is the veil itself, so that handing one to a scene allocates nothing.
type (
	asGround   Veil
	asPassing  Veil
	asWhole    Veil
	asRecalled Veil
)

// ShadeAsGround has what is drawn next lit in sight, dim where it is remembered, and hidden elsewhere.
func (v *Veil) ShadeAsGround(s *halfcell.Scene) { v.shade(s, (*asGround)(v)) }

// ShadeAsPassing has what is drawn next lit in sight, and hidden elsewhere.
func (v *Veil) ShadeAsPassing(s *halfcell.Scene) { v.shade(s, (*asPassing)(v)) }

// ShadeAsWhole has what is drawn next lit in sight, and dim elsewhere.
func (v *Veil) ShadeAsWhole(s *halfcell.Scene) { v.shade(s, (*asWhole)(v)) }

// ShadeAsRecalled has what is drawn next dim.
func (v *Veil) ShadeAsRecalled(s *halfcell.Scene) { v.shade(s, (*asRecalled)(v)) }

// shade has the art that is drawn from now on go through one of the veil's shaders, if it is down.
func (v *Veil) shade(s *halfcell.Scene, shader compositor.ArtShader) {
	if v.isDown {
		hatch.OfScene(s).Shade(shader)
	}
}

// Shows reports whether what happens in a cell is to be drawn.
func (v *Veil) Shows(cell grid.Point) bool { return !v.isDown || v.seen.Has(cell) }

// paintTiles is the painter's Paint, but for a lowered veil: a tile that is out of sight is as it is
// remembered, and one that has never been seen is left out.
func (v *Veil) paintTiles(p *tileset.Painter, m tileset.Map, area grid.Rect, tick int) (grid.Grid, grid.Point) {
	if !v.isDown {
		return p.Paint(m, area, tick)
	}
	art, area := p.Begin(m, area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := art.Row(y - area.Min.Y)
		clear(row)
		for i, tile := range m.Tiles.Row(y)[area.Min.X:area.Max.X] {
			cell := grid.Pt(area.Min.X+i, y)
			mark := v.chart.At(cell)
			if v.seen.Has(cell) {
				row[i] = p.Cell(m.Kinds, tile.Material, cell, tick)
			} else if mark != 0 {
				row[i] = m.Kinds.Kind(mark.Tile().Material).Look.Still(cell)
			}
		}
	}
	return art, area.Min
}

// Shade implements compositor.ArtShader.
func (g *asGround) Shade(art grid.Cell, at grid.Point, share grid.Fixed, light compositor.Meter) grid.Cell {
	v := (*Veil)(g)
	switch {
	case v.seen.Has(at) && v.tone.hasNoColors() && v.field.IsWall(at):
		return inReverse(art)
	case v.seen.Has(at):
		return v.tone.ground(art, v.lightAt(at, light), share)
	case v.chart.At(at) != 0 && v.tone.hasNoColors():
		return v.tone.recalled(thinned(art, at), 1)
	case v.chart.At(at) != 0:
		return v.tone.recalled(art, 1)
	}
	return grid.Cell{}
}

// Shade implements compositor.ArtShader.
func (p *asPassing) Shade(art grid.Cell, at grid.Point, share grid.Fixed, light compositor.Meter) grid.Cell {
	if !p.seen.Has(at) {
		return grid.Cell{}
	}
	return (*asWhole)(p).Shade(art, at, share, light)
}

// Shade implements compositor.ArtShader.
func (w *asWhole) Shade(art grid.Cell, at grid.Point, share grid.Fixed, light compositor.Meter) grid.Cell {
	v := (*Veil)(w)
	var arriving rgb
	if v.seen.Has(at) {
		arriving = v.lightAt(at, light)
	}
	return v.tone.figure(art, arriving, share)
}

// Shade implements compositor.ArtShader.
func (r *asRecalled) Shade(art grid.Cell, _ grid.Point, _ grid.Fixed, _ compositor.Meter) grid.Cell {
	return r.tone.recalled(art, landmarkLift)
}

// lightAt returns the light by which a cell that is in sight is seen. A wall has that of the
// brightest of its faces, so that it is lit on the hero's side.
func (v *Veil) lightAt(cell grid.Point, light compositor.Meter) rgb {
	if !v.field.IsWall(cell) {
		return metered(light, cell)
	}
	var brightest rgb
	for face := range v.field.Faces(cell) {
		arriving := metered(light, face)
		if arriving.strongest() > brightest.strongest() {
			brightest = arriving
		}
	}
	return brightest
}
