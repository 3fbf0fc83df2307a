package tools

import (
	"maps"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/sprites"
)

// Typist draws on the sheet as a text editor writes: at the cursor, which then moves on.
type Typist struct{ kit *Kit }

// Key acts on a typed glyph, on Enter or on Backspace.
func (t *Typist) Key(e input.Event) {
	k := t.kit
	k.Selection.Clear()
	glyph, typed := e.Typed()
	switch {
	case typed:
		t.put(glyph)
	case e.Base == input.KeyEnter:
		k.Cursor.NewLine()
	case k.Cursor.At().X > k.Work.Camera.Reach().Min.X:
		k.Cursor.MoveTo(k.Cursor.At().Sub(grid.Pt(1, 0)))
		k.Painter.EraseCell()
	}
}

// Glyph acts as if a glyph had been typed.
func (t *Typist) Glyph(glyph rune) { t.Key(input.Press(input.Key(glyph), 0)) }

func (t *Typist) put(glyph rune) {
	k := t.kit
	err := k.Work.Easel.Refuses(glyph)
	if err != nil {
		k.Status.Report(err)
		return
	}
	at := k.Cursor.At()
	_, next := k.Pen.Type(k.Sheet(), at, string(glyph))
	typed := func(s canvas.Surface) canvas.Patch {
		patch, _ := k.Pen.Type(s, at, string(glyph))
		return patch
	}
	applied := k.Painter.Try(k.Painter.Reflected(typed))
	if applied {
		k.Cursor.TypeTo(next)
	}
}

// OpaqueSpace types a space that hides what is behind it.
func (t *Typist) OpaqueSpace() {
	k := t.kit
	at := k.Cursor.At()
	typed := func(s canvas.Surface) canvas.Patch { return canvas.Patch{at: k.Pen.On(s.At(at), ' ')} }
	applied := k.Painter.Try(k.Painter.Reflected(typed))
	if applied {
		k.Cursor.MoveTo(at.Add(grid.Pt(1, 0)))
	}
}

// typePasted types text that came from outside the editor.
func (t *Typist) typePasted(text string) {
	patch, _ := t.kit.Pen.Type(t.kit.Sheet(), t.kit.Cursor.At(), text)
	t.putPasted(patch)
}

// putPasted draws cells that came from outside the editor, as one step, and selects them. Where only
// ASCII can be drawn, other glyphs become their look-alikes.
func (t *Typist) putPasted(patch canvas.Patch) {
	k := t.kit
	if len(patch) > canvas.MaxPatch {
		k.Status.Report(canvas.ErrTooMany)
		return
	}
	if isASCIIOnly(k.Work.Easel) {
		count := patchToASCII(patch)
		if count > 0 {
			k.Status.Say("look_alikes", "count", strconv.Itoa(count))
		}
	}
	area := patch.Bounds()
	applied := k.Painter.Apply(patch)
	if applied {
		k.Selection.Set(area.Intersect(k.Sheet().Bounds()))
	}
}

// toASCII returns cells with look-alikes in place of the glyphs beyond ASCII, and the number of
// those. It may change the cells that it is given.
func toASCII(cells grid.Grid) (grid.Grid, int) {
	sprite := sprites.FromGrid(cells)
	count := convert.ToASCII(sprite)
	return sprite.Anims[0].Frames[0].Art, count
}

// patchToASCII is toASCII for a patch, which it changes.
func patchToASCII(patch canvas.Patch) int {
	places := slices.Collect(maps.Keys(patch))
	row := grid.New(max(len(places), 1), 1)
	for x, p := range places {
		row.Set(x, 0, patch[p])
	}
	row, count := toASCII(row)
	for x, p := range places {
		patch[p] = row.At(x, 0)
	}
	return count
}
