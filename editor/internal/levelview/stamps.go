package levelview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/figure"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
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
		painter.Draw(f, 0)
	}
	flat.shown = painter.Shown
	return flat
}

func (*flatFigure) Visible(layers.Layer) grid.Rect { return grid.Rect{}.Inset(-4 * level.MaxWidth) }

func (f *flatFigure) DrawFrame(_ layers.Layer, frame *sprites.Frame, at layers.Spot, look sprites.Look) {
	corner := at.At.Cell()
	cells := look.Apply(frame.Art)
	for p := range canvas.Cells(cells.Bounds()) {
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
	var figures []figure.Figure
	for a := range w.Actors() {
		if t.Kind == "actor" && a.Pos == t.Vec("at") && w.Figure(a).Pose.Sprite != nil {
			return []figure.Figure{w.Figure(a)}
		}
	}
	sprite := w.Pack().Sprite(t.Get("sprite"))
	if t.Kind != "stamp" || sprite == nil {
		return nil
	}
	ahead := level.Table.Statement(t.String()).Get("ahead").Ticks()
	pose := sprite.Pose(t.Get("anim"), ahead)
	look := sprites.Look{Mirror: t.Get("mirror") != "", Swap: w.Pack().Swap(t.Get("swap"))}
	for p := range canvas.Cells(grid.Rect{Max: t.Extent("times").Cell()}) {
		spot := layers.Spot{At: t.Vec("at").Add(grid.At(p.X*sprite.Size.X, p.Y*sprite.Size.Y))}
		figures = append(figures, figure.Figure{Spot: spot, Pose: pose, Ticks: ahead, Look: look})
	}
	return figures
}

// breakStamps turns the stamps inside the selection, or else the one at the cursor, into cells.
func breakStamps(ed *LevelEditor) {
	if ed.Selection.Empty() {
		ed.things.SeekMark()
	}
	stamps := stampsToBreak(ed)
	if len(stamps) == 0 {
		ed.Status.Say("no_stamp")
		return
	}
	err := ed.build.attempt(func() error { return ed.things.breakAll(stamps) })
	ed.Status.Say("broken", "count", strconv.Itoa(len(stamps)))
	ed.Status.Report(err)
}

// stampsToBreak returns the stamps that the user means, in the file's order.
func stampsToBreak(ed *LevelEditor) []placed {
	atCursor, _ := ed.things.atCursor()
	var stamps []placed
	for _, p := range ed.things.reachable() {
		isMeant := p.area.In(ed.Selection.Rect())
		if ed.Selection.Empty() {
			isMeant = p.Entry == atCursor.Entry && p.Kind == atCursor.Kind
		}
		if isMeant && p.Kind == "stamp" {
			stamps = append(stamps, p)
		}
	}
	return stamps
}

// breakAll puts art in place of stamps, and gives the level their lights, emitters and ground as its own.
func (ts *things) breakAll(stamps []placed) error {
	cellCount := 0
	for _, p := range stamps {
		cellCount += canvas.CellCount(p.area)
	}
	if cellCount > canvas.MaxPatch {
		return canvas.ErrTooMany
	}
	before := ts.build.World()
	var added []leveldoc.Thing
	for _, p := range stamps {
		flat := flatten(before, figuresOf(before, p.Thing)...)
		for _, line := range flat.statements(ts.doc.OnPlayfield(p.Layer)) {
			added = append(added, leveldoc.Thing{Draft: line.With(draft.Guard, p.Get(draft.Guard)), Layer: p.Layer})
		}
		ts.putArtFor(p.Thing, flat)
	}
	for _, t := range added {
		ts.doc.Add(t.Draft, t.Layer)
	}
	ts.build.update()
	return ts.restoreGround(before.Tiles())
}

// statements returns the figure's emitters and lights as a level has them. A level's own lights stand
// on the playfield, so they cannot stand in for those of a layer that slides.
func (f *flatFigure) statements(isOnPlayfield bool) []draft.Draft {
	var lines []draft.Draft
	for _, e := range f.emitters() {
		lines = append(lines, draft.Parse("emit "+art.FormatEmitter(art.Emitter(e))))
	}
	for _, light := range f.lights {
		if isOnPlayfield {
			lines = append(lines, draft.Parse("light "+art.FormatLight(light)))
		}
	}
	return lines
}

// putArtFor replaces the first stamp like the given one, which earlier edits may have made stale.
func (ts *things) putArtFor(stamp leveldoc.Thing, flat *flatFigure) {
	area := flat.cells.Bounds()
	cells := grid.New(area.Dx(), area.Dy())
	flat.drawOn(cells, area.Min)
	for _, t := range ts.doc.Things() {
		switch {
		case t.Layer != stamp.Layer || t.String() != stamp.String():
			continue
		case area.Empty():
			ts.doc.Delete(t)
		default:
			ts.doc.ReplaceWithArt(t, area.Min, cells)
		}
		return
	}
}

// restoreGround lays the tiles that the level had, wherever it has others now.
func (ts *things) restoreGround(had *level.Tiles) error {
	has := ts.build.World().Tiles()
	patch := canvas.Patch{}
	for p := range canvas.Cells(grid.Rect{Max: ts.doc.Size()}) {
		if had.At(p.X, p.Y) != has.At(p.X, p.Y) {
			patch[p] = ts.doc.Tile(had.At(p.X, p.Y).Shape, "") // a stamp's ground has no material
		}
	}
	return ts.doc.Sheet(ground).Apply(patch)
}
