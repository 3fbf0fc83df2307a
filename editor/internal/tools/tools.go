package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

// penFor returns the pen as the tool uses it. In half blocks it draws pixels, which have only a colour.
func penFor(k *Kit) Pen {
	pen := *k.Pen
	if k.Toolbox.InHalves() {
		pen.Glyph = canvas.FullBlock
		pen.NoBackground = true
	}
	return pen
}

// dab is what a freehand tool does to a cell.
type dab = func(under grid.Cell) grid.Cell

// freehand returns a tool that passes each cell on the cursor's way through a dab, once. The dab is
// that of the pen as it was when the cursor came by.
func freehand(dabOf func(pen Pen) dab) func(*Kit) *gesture {
	return func(k *Kit) *gesture {
		dabs := map[grid.Point]dab{}
		move := func(g *gesture, to grid.Point) {
			current := dabOf(penFor(k))
			for p := range canvas.Plain.Line(g.at, to) {
				dabs[p] = current
			}
		}
		edit := func(s canvas.Surface) canvas.Patch {
			patch := canvas.Patch{}
			for p, paint := range dabs {
				patch[p] = paint(s.At(p))
			}
			return patch
		}
		return &gesture{inHalves: k.Toolbox.InHalves(), edit: edit, move: move}
	}
}

func brushed(pen Pen) dab { return func(under grid.Cell) grid.Cell { return pen.On(under, pen.Glyph) } }
func blanked(pen Pen) dab { return func(under grid.Cell) grid.Cell { return pen.On(under, ' ') } }
func erased(Pen) dab      { return func(grid.Cell) grid.Cell { return grid.Cell{} } }

// shape gives the places of a figure between two corners.
type shape = func(style canvas.Style, a, b grid.Point) canvas.Stroke

// outline returns a tool that draws a shape in the glyphs of the pen's style, or another in half blocks.
func outline(inCells, inHalves shape) func(*Kit) *gesture {
	return func(k *Kit) *gesture {
		return &gesture{inHalves: k.Toolbox.InHalves(), move: func(g *gesture, to grid.Point) {
			if g.inHalves {
				g.edit = penFor(k).Draw(inHalves(canvas.Plain, g.from, to), false)
			} else {
				g.edit = k.Pen.Draw(inCells(k.Pen.Style, g.from, to), k.Pen.Style != canvas.Plain)
			}
		}}
	}
}

// beginBlock fills a rectangle with the pen's glyph.
func beginBlock(k *Kit) *gesture {
	return &gesture{inHalves: k.Toolbox.InHalves(), move: func(g *gesture, to grid.Point) {
		g.edit = penFor(k).Draw(k.Pen.Style.Block(g.from, to), false)
	}}
}

// spot is the sheet, the cursor and the selected area, in cells or in half cells.
type spot struct {
	sheet canvas.Surface
	at    grid.Point
	area  grid.Rect
}

func spotOf(k *Kit) spot {
	if !k.Toolbox.InHalves() {
		return spot{k.Sheet(), k.Cursor.At(), k.Area()}
	}
	return spot{canvas.Halves(k.Sheet()), k.Cursor.Half(), canvas.HalvesOf(k.Area())}
}

// flood returns the cells that are like the one at the spot, and joined to it. Another frame has
// them only if it has that cell there too, or a fill of an eye would flood the sky in a frame that blinks.
func (sp spot) flood(s canvas.Surface) canvas.Stroke {
	if s.At(sp.at) != sp.sheet.At(sp.at) {
		return nil
	}
	stroke, _ := canvas.Flood(s, sp.at, sp.area)
	return stroke
}

// fits reports whether the flood of the sheet that shows is within the limit. If not, it has said so.
func (sp spot) fits(k *Kit) bool {
	_, fits := canvas.Flood(sp.sheet, sp.at, sp.area)
	if !fits {
		k.Status.Report(canvas.ErrTooMany)
	}
	return fits
}

// fill floods from the cursor, within the selection if there is one.
func fill(k *Kit) *gesture {
	from := spotOf(k)
	if from.fits(k) {
		edit := func(s canvas.Surface) canvas.Patch { return penFor(k).Draw(from.flood(s), false)(s) }
		k.Painter.Stroke(k.Gestures.whole(&gesture{inHalves: k.Toolbox.InHalves(), edit: edit}))
	}
	return nil
}

// Pick gives the pen the glyph and the ink at the cursor, or in half blocks the colour of that half.
func Pick(k *Kit) {
	under := spotOf(k)
	half := under.sheet.At(under.at)
	if k.Toolbox.InHalves() && half.Glyph == canvas.FullBlock {
		k.Pen.SetInk(half)
		return
	}
	k.Pen.Pick()
}

func pick(k *Kit) *gesture {
	Pick(k)
	return nil
}

// beginSelect drags out a selection, or moves the one that the cursor is in. Only the Select
// tool selects a single cell: in the Type tool a click just places the cursor.
func beginSelect(k *Kit) *gesture {
	from := k.Cursor.At()
	if from.In(k.Selection.Rect()) {
		return k.Clipboard.beginMove()
	}
	k.Selection.StartAt(from)
	move := func(_ *gesture, to grid.Point) {
		k.Selection.StretchTo(to, k.Sheet().Bounds())
		if to == from && !k.Toolbox.Is(SelectTool) {
			k.Selection.Clear()
		}
	}
	return &gesture{move: move, end: func() {}}
}

// beginMark drags the mark at the cursor, or offers a new one if there is none. Letting go
// where it was opens its properties.
func beginMark(k *Kit) *gesture {
	m, found := k.Work.Things.SeekMark()
	if !found {
		k.Work.Things.AddMark()
		return nil
	}
	from := k.Cursor.At()
	move := func(g *gesture, to grid.Point) { g.frame = m.Area.Add(to.Sub(from)) }
	end := func() {
		by := k.Cursor.At().Sub(from)
		if by == (grid.Point{}) {
			m.Edit()
			return
		}
		k.Status.Report(m.Move(by))
	}
	return &gesture{move: move, end: end}
}
