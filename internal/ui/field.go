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
	text     []rune
	caret    int
	selected bool // the whole text is selected, so that typing replaces it
}

// maxFieldLength is the most characters that a Field holds.
const maxFieldLength = 1000

// Set replaces the text, and selects it.
func (f *Field) Set(text string) {
	f.text = []rune(text)
	f.caret = len(f.text)
	f.selected = text != ""
}

func (f *Field) String() string { return string(f.text) }

// Handle acts on an event, and reports whether it was one for a field.
func (f *Field) Handle(e input.Event) bool {
	glyph, typed := e.Typed()
	deletes := e.Is(input.KeyBackspace, 0) || e.Is(input.KeyDelete, 0)
	before := max(f.caret-1, 0)
	after := min(f.caret+1, len(f.text))
	switch {
	case typed:
		f.insert(string(glyph))
	case e.Kind == input.Paste:
		line, _, _ := strings.Cut(strings.TrimSpace(e.Text), "\n")
		f.insert(syntax.Printable(line))
	case deletes && f.selected, e.Is('u', input.Ctrl):
		f.Set("")
	case e.Is(input.KeyBackspace, 0):
		f.text = slices.Delete(f.text, before, f.caret)
		f.caret = before
	case e.Is(input.KeyDelete, 0):
		f.text = slices.Delete(f.text, f.caret, after)
	case e.Is(input.KeyLeft, 0):
		f.caret = before
	case e.Is(input.KeyRight, 0):
		f.caret = after
	case e.Is(input.KeyHome, 0):
		f.caret = 0
	case e.Is(input.KeyEnd, 0):
		f.caret = len(f.text)
	default:
		return false
	}
	f.selected = false
	return true
}

func (f *Field) insert(text string) {
	if f.selected {
		f.Set("")
	}
	room := max(maxFieldLength-len(f.text), 0)
	added := []rune(text)
	added = added[:min(len(added), room)]
	f.text = slices.Insert(f.text, f.caret, added...)
	f.caret += len(added)
}

// Draw shows the text on a row, scrolled to keep the caret in sight if the field has the focus.
// An empty field shows hint.
func (f *Field) Draw(row grid.Grid, focused bool, hint string) {
	caretColumn := grid.TextWidth(string(f.text[:f.caret]))
	left := 0
	if focused {
		left = min(row.Size().X-1-caretColumn, 0)
	}
	switch {
	case len(f.text) == 0:
		row.Print(1, 0, hint, Dim, Paper)
	case focused && f.selected:
		row.Print(left, 0, f.String(), Paper, Text)
	default:
		row.Print(left, 0, f.String(), Text, Paper)
	}
	if !focused {
		return
	}
	under := '_'
	if f.caret < len(f.text) {
		under = f.text[f.caret]
	}
	row.Put(left+caretColumn, 0, grid.Cell{Glyph: under, FG: Paper, BG: Accent})
}
