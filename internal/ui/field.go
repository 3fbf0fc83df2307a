package ui

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Field is one line of text that can be edited.
type Field struct {
	text  []rune
	caret int
	fresh bool // the text is selected, so that typing replaces it
}

const maxFieldLength = 1000

// Set replaces the text, and selects it.
func (f *Field) Set(text string) {
	*f = Field{text: []rune(text), caret: len([]rune(text)), fresh: text != ""}
}

func (f *Field) String() string { return string(f.text) }

// Handle acts on an event, and reports whether it was one for a field.
func (f *Field) Handle(e input.Event) bool {
	glyph, typed := e.Typed()
	switch {
	case typed:
		f.insert(string(glyph))
	case e.Kind == input.Paste:
		line, _, _ := strings.Cut(strings.TrimSpace(e.Text), "\n")
		f.insert(syntax.Printable(line))
	case f.fresh && (e.Is(input.KeyBackspace, 0) || e.Is(input.KeyDelete, 0)), e.Is('u', input.Ctrl):
		f.Set("")
	case e.Is(input.KeyBackspace, 0):
		f.text, f.caret = slices.Delete(f.text, max(f.caret-1, 0), f.caret), max(f.caret-1, 0)
	case e.Is(input.KeyDelete, 0):
		f.text = slices.Delete(f.text, f.caret, min(f.caret+1, len(f.text)))
	case e.Is(input.KeyLeft, 0):
		f.caret = max(f.caret-1, 0)
	case e.Is(input.KeyRight, 0):
		f.caret = min(f.caret+1, len(f.text))
	case e.Is(input.KeyHome, 0):
		f.caret = 0
	case e.Is(input.KeyEnd, 0):
		f.caret = len(f.text)
	default:
		return false
	}
	f.fresh = false
	return true
}

func (f *Field) insert(text string) {
	if f.fresh {
		f.Set("")
	}
	added := []rune(text)
	added = added[:min(len(added), max(maxFieldLength-len(f.text), 0))]
	f.text, f.caret = slices.Insert(f.text, f.caret, added...), f.caret+len(added)
}

// Draw shows the text on a row, scrolled to keep the caret in sight if the field has the focus.
// An empty field shows hint.
func (f *Field) Draw(row grid.Grid, focused bool, hint string) {
	before := grid.TextWidth(string(f.text[:f.caret]))
	x := 0
	if focused {
		x = min(row.Size().X-1-before, 0)
	}
	switch {
	case len(f.text) == 0:
		row.Print(1, 0, hint, Dim, Paper)
	case focused && f.fresh:
		row.Print(x, 0, f.String(), Paper, Text)
	default:
		row.Print(x, 0, f.String(), Text, Paper)
	}
	if under := '_'; focused {
		if f.caret < len(f.text) {
			under = f.text[f.caret]
		}
		row.Put(x+before, 0, grid.Cell{Glyph: under, FG: Paper, BG: Accent})
	}
}
