package levelview

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// flatFigure is a sprite and its parts, taken apart at their places in the level. It is the
// figure.Scene that they are drawn on.
type flatFigure struct {
	cells  canvas.Patch
	lights []lighting.Light
	shown  []figure.Figure
}

func flatten(w *sim.World, figures ...figure.Figure) *flatFigure {
	flat := &flatFigure{cells: canvas.Patch{}}
	painter := figure.Painter{Scene: flat, Library: w.Pack()}
	for _, f := range figures {
		f.Layer = layers.Playfield(0)
		painter.Draw(&f, 0)
	}
	flat.shown = painter.Shown
	return flat
}

func (*flatFigure) Visible(layers.Layer) grid.Rect { return grid.Rect{}.Inset(-4 * level.MaxWidth) }

func (f *flatFigure) DrawFrame(_ layers.Layer, frame *sprites.Frame, at layers.Spot, look sprites.Look) {
	corner := at.At.Cell()
	cells := look.Apply(frame.Art)
	for p := range gridkit.Cells(cells.Bounds()) {
		cell := cells.At(p.X, p.Y)
		if cell.Glyph != 0 {
			cell.BG = cell.BG.Or(f.cells[p.Add(corner)].BG)
			f.cells[p.Add(corner)] = cell
		}
	}
}

func (f *flatFigure) Light(l lighting.Light) { f.lights = append(f.lights, l) }

// drawOn draws the cells on a picture whose top-left corner is at a cell of the level.
func (f *flatFigure) drawOn(picture grid.Grid, corner grid.Point) {
	for p, cell := range f.cells {
		at := p.Sub(corner)
		cell.BG = cell.BG.Or(picture.At(at.X, at.Y).BG)
		picture.Set(at.X, at.Y, cell)
	}
}

// emitters returns the emitters that keep going, at their places in the level.
func (f *flatFigure) emitters() []sprites.Emitter {
	var all []sprites.Emitter
	for _, shown := range f.shown {
		for _, rig := range shown.Pose.Rigs() {
			for _, e := range rig.Emitters {
				if shown.Look.Mirror {
					e.At.X = grid.Int(shown.Pose.Sprite.Size.X) - e.At.X
					e.Speed.X = -e.Speed.X
				}
				e.At = e.At.Add(shown.Spot.At)
				if e.Every > 0 {
					all = append(all, e)
				}
			}
		}
	}
	return all
}

// figuresOf returns each copy of a stamp as it is at the level's start, or an actor's figure.
func figuresOf(w *sim.World, t leveldoc.Thing) []figure.Figure {
	if t.Kind == "actor" {
		return actorAt(w, t.Vec("at"))
	}
	sprite := w.Pack().Sprite(t.Get("sprite"))
	if t.Kind != "stamp" || sprite == nil {
		return nil
	}
	ahead := level.Table.Statement(t.String()).Get("ahead").Ticks()
	pose := sprite.Pose(t.Get("anim"), ahead)
	look := sprites.Look{Mirror: t.Get("mirror") != "", Swap: w.Pack().Swap(t.Get("swap"))}
	var figures []figure.Figure
	for p := range gridkit.Cells(grid.Rect{Max: t.Extent("times").Cell()}) {
		spot := layers.Spot{At: t.Vec("at").Add(grid.At(p.X*sprite.Size.X, p.Y*sprite.Size.Y))}
		figures = append(figures, figure.Figure{Spot: spot, Pose: pose, Ticks: ahead, Look: look})
	}
	return figures
}

// actorAt returns the figure of the actor at a position, if there is one that has a sprite.
func actorAt(w *sim.World, at grid.Vec) []figure.Figure {
	for a := range w.Actors() {
		if a.Pos == at && w.Figure(a).Pose.Sprite != nil {
			return []figure.Figure{w.Figure(a)}
		}
	}
	return nil
}
