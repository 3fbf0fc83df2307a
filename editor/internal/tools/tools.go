package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

// freehand returns a tool that passes each cell on the cursor's way through paint.
func freehand(paint func(pen *Pen, under grid.Cell) grid.Cell) func(*Kit) *gesture {
	return func(k *Kit) *gesture {
		move := func(g *gesture, to grid.Point) {
			for p := range canvas.Plain.Line(g.at, to) {
				g.patch[p] = paint(k.Pen, k.Sheet().At(p))
			}
		}
		return &gesture{patch: canvas.Patch{}, move: move}
	}
}

func brushed(pen *Pen, under grid.Cell) grid.Cell { return pen.On(under, pen.Glyph) }
func blanked(pen *Pen, under grid.Cell) grid.Cell { return pen.On(under, ' ') }
func erased(*Pen, grid.Cell) grid.Cell            { return grid.Cell{} }

// outline returns a tool that draws a shape between two corners, in the glyphs of the pen's style.
func outline(shape func(style canvas.Style, a, b grid.Point) canvas.Stroke) func(*Kit) *gesture {
	return func(k *Kit) *gesture {
		return &gesture{move: func(g *gesture, to grid.Point) {
			stroke := shape(k.Pen.Style, g.from, to)
			g.patch = k.Pen.Draw(k.Sheet(), stroke, k.Pen.Style != canvas.Plain)
		}}
	}
}

// beginBlock fills a rectangle with the pen's glyph.
func beginBlock(k *Kit) *gesture {
	return &gesture{move: func(g *gesture, to grid.Point) {
		g.patch = k.Pen.Draw(k.Sheet(), k.Pen.Style.Block(g.from, to), false)
	}}
}

// fill floods from the cursor, within the selection if there is one.
func fill(k *Kit) *gesture {
	stroke, fits := canvas.Flood(k.Sheet(), k.Cursor.At(), k.Area())
	if !fits {
		k.Status.Report(canvas.ErrTooMany)
		return nil
	}
	k.Painter.Stroke(k.Pen.Draw(k.Sheet(), stroke, false))
	return nil
}

func pick(k *Kit) *gesture {
	k.Pen.Pick()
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
