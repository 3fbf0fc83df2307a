package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/vision"
	"github.com/halfcell/halfcell/internal/tileset"
	"github.com/halfcell/halfcell/internal/uikit"
	"github.com/halfcell/halfcell/lighting"
)

// veil is what the hero sees and remembers of a level, for the frame that is being drawn.
// Its shaders hide and dim the rest.
type veil struct {
	isDown bool // or else all of the level shows, and the other fields mean nothing
	field  *vision.Field
	seen   *vision.Sight
	chart  *vision.Chart
	tone   tone
}

// lower sets the veil up for a world whose level has sight.
func (v *veil) lower(w *sim.World, screen uikit.Contrast) {
	v.field = w.FieldOfView()
	v.seen = w.Sight()
	v.chart = w.Chart()
	v.tone.fit(screen, w.Level().Sight.Memory)
}

// The shaders. Each is the veil itself, so that handing one to a scene allocates nothing.
type (
	asGround   veil // lit in sight, dim where it is remembered, and hidden elsewhere
	asPassing  veil // lit in sight, and hidden elsewhere
	asWhole    veil // lit in sight, and dim elsewhere
	asRecalled veil // dim
)

// shade has the art that is drawn from now on go through one of the veil's shaders, if it is down.
func (p *Painter) shade(shader lighting.Shader) {
	if p.veil.isDown {
		p.scene.Shade(shader)
	}
}

// shows reports whether an actor is to be drawn as it is now.
func (v *veil) shows(w *sim.World, a *sim.Actor) bool {
	return !v.isDown || a == w.Hero() || w.IsIn(v.seen, a)
}

// showsCell reports whether what happens in a cell is to be drawn.
func (v *veil) showsCell(cell grid.Point) bool { return !v.isDown || v.seen.Has(cell) }

// recallTiles puts the tiles that are remembered in the place of those that are out of sight.
func (v *veil) recallTiles(art grid.Grid, corner grid.Point, kinds *tileset.Set) {
	if !v.isDown {
		return
	}
	for y := range art.Size().Y {
		row := art.Row(y)
		for x := range row {
			cell := corner.Add(grid.Pt(x, y))
			mark := v.chart.At(cell)
			if mark != 0 && !v.seen.Has(cell) {
				row[x] = kinds.Kind(mark.Tile().Material).Look.Still(cell)
			}
		}
	}
}

// landmarks draws the landmarks that are out of sight, as they were last seen.
func (p *Painter) landmarks(w *sim.World) {
	if !p.veil.isDown {
		return
	}
	p.scene.Shade((*asRecalled)(&p.veil))
	p.Omit = figure.OmitLights
	for mark := range w.Landmarks(p.veil.seen) {
		if mark.Figure.Pose.Sprite != nil {
			p.Draw(mark.Figure, 0)
		}
		a := w.Actor(mark.ID)
		if a != nil {
			p.actorDrawings(w, a, mark.Figure)
		}
	}
	p.Omit = figure.OmitNothing
}

// unseenActor adds the lights of an actor that is out of sight.
func (p *Painter) unseenActor(w *sim.World, a *sim.Actor) {
	f := w.Figure(a)
	if f.Pose.Sprite != nil {
		p.Omit = figure.OmitArt
		p.Draw(f, uint32(a.ID()))
		p.Omit = figure.OmitNothing
	}
}

// Shade implements lighting.Shader.
func (g *asGround) Shade(art grid.Cell, at grid.Point, share grid.Fixed, light lighting.Meter) grid.Cell {
	v := (*veil)(g)
	switch {
	case v.seen.Has(at):
		return v.tone.ground(art, v.lightAt(at, light), share)
	case v.chart.At(at) != 0:
		return v.tone.recalled(art, 1)
	}
	return grid.Cell{}
}

// Shade implements lighting.Shader.
func (p *asPassing) Shade(art grid.Cell, at grid.Point, share grid.Fixed, light lighting.Meter) grid.Cell {
	if !p.seen.Has(at) {
		return grid.Cell{}
	}
	return (*asWhole)(p).Shade(art, at, share, light)
}

// Shade implements lighting.Shader.
func (w *asWhole) Shade(art grid.Cell, at grid.Point, share grid.Fixed, light lighting.Meter) grid.Cell {
	v := (*veil)(w)
	var arriving rgb
	if v.seen.Has(at) {
		arriving = v.lightAt(at, light)
	}
	return v.tone.figure(art, arriving, share)
}

// Shade implements lighting.Shader.
func (r *asRecalled) Shade(art grid.Cell, _ grid.Point, _ grid.Fixed, _ lighting.Meter) grid.Cell {
	return r.tone.recalled(art, landmarkLift)
}

// lightAt returns the light by which a cell that is in sight is seen. A wall has that of the
// brightest of its faces, so that it is lit on the hero's side.
func (v *veil) lightAt(cell grid.Point, light lighting.Meter) rgb {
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
