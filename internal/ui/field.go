package ui

import (
	"slices"
	"strings"
	"unicode"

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
	f.selectAll()
}

func (f *Field) selectAll() {
	f.caret = len(f.text)
	f.selected = len(f.text) > 0
}

func (f *Field) String() string { return string(f.text) }

// Handle acts on an event, and reports whether it was one for a field. Backspace takes one
// character even from a selected text, since a field is selected without being asked.
func (f *Field) Handle(e input.Event) bool {
	glyph, typed := e.Typed()
	place, moves := f.destination(e)
	switch {
	case typed:
		f.insert(string(glyph))
	case e.Kind == input.Paste:
		line, _, _ := strings.Cut(strings.TrimSpace(e.Text), "\n")
		f.insert(syntax.Printable(strings.TrimSpace(line)))
	case e.Is('a', input.Ctrl):
		f.selectAll()
		return true
	case e.Is(input.KeyDelete, 0) && f.selected, e.Is('u', input.Ctrl):
		f.Set("")
	case e.Is(input.KeyBackspace, 0), e.Is(input.KeyBackspace, input.Shift):
		f.remove(max(f.caret-1, 0), f.caret)
	case e.Is(input.KeyBackspace, input.Ctrl), e.Is('w', input.Ctrl):
		f.remove(f.wordBefore(), f.caret)
	case e.Is(input.KeyDelete, 0):
		f.remove(f.caret, min(f.caret+1, len(f.text)))
	case moves:
		f.caret = place
	default:
		return false
	}
	f.selected = false
	return true
}

// destination returns where a key takes the caret, if it is one that moves it.
func (f *Field) destination(e input.Event) (place int, moves bool) {
	switch {
	case e.Is(input.KeyLeft, 0):
		return max(f.caret-1, 0), true
	case e.Is(input.KeyRight, 0):
		return min(f.caret+1, len(f.text)), true
	case e.Is(input.KeyLeft, input.Ctrl):
		return f.wordBefore(), true
	case e.Is(input.KeyRight, input.Ctrl):
		return f.wordAfter(), true
	case e.Is(input.KeyHome, 0):
		return 0, true
	case e.Is(input.KeyEnd, 0):
		return len(f.text), true
	}
	return 0, false
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// wordBefore returns the place where the word before the caret starts.
func (f *Field) wordBefore() int {
	place := f.caret
	for place > 0 && !isInWord(f.text[place-1]) {
		place--
	}
	for place > 0 && isInWord(f.text[place-1]) {
		place--
	}
	return place
}

// wordAfter returns the place where the word after the caret ends.
func (f *Field) wordAfter() int {
	place := f.caret
	for place < len(f.text) && !isInWord(f.text[place]) {
		place++
	}
	for place < len(f.text) && isInWord(f.text[place]) {
		place++
	}
	return place
}

// click puts the caret at a column of the row that shows the field, which has the given width.
func (f *Field) click(column, width int) {
	column -= f.leftEdge(width)
	f.selected = false
	f.caret = 0
	for f.caret < len(f.text) && column >= grid.GlyphWidth(f.text[f.caret]) {
		column -= grid.GlyphWidth(f.text[f.caret])
		f.caret++
	}
}

func (f *Field) caretColumn() int { return grid.TextWidth(string(f.text[:f.caret])) }

// leftEdge returns the column, 0 or less, at which the text starts so that the caret is within a width.
func (f *Field) leftEdge(width int) int { return min(width-1-f.caretColumn(), 0) }

func (f *Field) remove(from, to int) {
	f.text = slices.Delete(f.text, from, to)
	f.caret = from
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
	left := 0
	if focused {
		left = f.leftEdge(row.Size().X)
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
	row.Put(left+f.caretColumn(), 0, grid.Cell{Glyph: under, FG: Paper, BG: Accent})
}
