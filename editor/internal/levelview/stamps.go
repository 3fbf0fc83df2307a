package levelview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/editor/internal/leveldoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/gridkit"
)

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
		cellCount += gridkit.CellCount(p.area)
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
	for p := range gridkit.Cells(grid.Rect{Max: ts.doc.Size()}) {
		if had.At(p.X, p.Y) != has.At(p.X, p.Y) {
			patch[p] = ts.doc.Tile(had.At(p.X, p.Y).Shape, "") // a stamp's ground has no material
		}
	}
	return ts.doc.Sheet(ground).Apply(patch)
}
