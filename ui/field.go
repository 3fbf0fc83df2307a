package ui

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"golang.org/x/text/unicode/norm"
)

// Field is one line of text that the player can edit. It scrolls sideways if it is too long.
type Field struct {
	Hint      string // shown while it is empty
	MaxLength int    // the most characters that the player can put in it; 0 is 1000
	Inactive  bool   // it has no caret and takes no events, since another widget has the keys
	Theme     Theme

	text     string
	caret    int  // in bytes
	selected bool // the whole text is selected, so that typing replaces it
	left     int  // the columns that have been scrolled past
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.text }

// SetText replaces the text and selects it, so that typing replaces it in turn.
func (f *Field) SetText(text string) {
	f.text = text
	f.caret = len(text)
	f.selected = text != ""
	f.left = 0
}

// Handle acts on typing, a paste, a key that edits or a click, and reports whether the event was
// for the field. It leaves Enter, Esc, Tab, Up and Down to the game.
func (f *Field) Handle(e input.Event, area grid.Rect) bool {
	if f.Inactive {
		return false
	}
	f.left = f.scrolled(area.Dx())
	glyph, typed := e.Typed()
	place, moves := f.destination(e, area)
	switch {
	case typed:
		f.insert(string(glyph))
	case e.Kind == input.Paste:
		line, _, _ := strings.Cut(strings.TrimSpace(e.Text), "\n")
		f.insert(syntax.Printable(norm.NFC.String(strings.TrimSpace(line))))
	case e.Is('a', input.Ctrl):
		f.SetText(f.text)
		return true
	case e.Is(input.KeyDelete, 0) && f.selected, e.Is('u', input.Ctrl):
		f.SetText("")
	case e.Is(input.KeyBackspace, 0), e.Is(input.KeyBackspace, input.Shift):
		f.remove(f.before(), f.caret) // even from a selected text, since the player did not ask to select it
	case e.Is(input.KeyBackspace, input.Ctrl), e.Is('w', input.Ctrl):
		f.remove(f.wordBefore(), f.caret)
	case e.Is(input.KeyDelete, 0):
		f.remove(f.caret, f.after())
	case moves:
		f.caret = place
	default:
		return false
	}
	f.selected = false
	f.left = f.scrolled(area.Dx())
	return true
}

// destination returns where an event takes the caret, if it is one that moves it.
func (f *Field) destination(e input.Event, area grid.Rect) (place int, moves bool) {
	switch {
	case e.Is(input.KeyLeft, 0):
		return f.before(), true
	case e.Is(input.KeyRight, 0):
		return f.after(), true
	case e.Is(input.KeyLeft, input.Ctrl):
		return f.wordBefore(), true
	case e.Is(input.KeyRight, input.Ctrl):
		return f.wordAfter(), true
	case e.Is(input.KeyHome, 0):
		return 0, true
	case e.Is(input.KeyEnd, 0):
		return len(f.text), true
	case e.Kind == input.MouseDown && e.At.In(area) && e.At.Y == area.Min.Y:
		return f.placeAt(f.left + e.At.X - area.Min.X), true
	}
	return 0, false
}

// before returns the place of the character before the caret.
func (f *Field) before() int {
	_, size := utf8.DecodeLastRuneInString(f.text[:f.caret])
	return f.caret - size
}

// after returns the place after the character under the caret.
func (f *Field) after() int {
	_, size := utf8.DecodeRuneInString(f.text[f.caret:])
	return f.caret + size
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func isBetweenWords(r rune) bool { return !isInWord(r) }

// wordBefore returns the place where the word before the caret starts.
func (f *Field) wordBefore() int {
	head := strings.TrimRightFunc(f.text[:f.caret], isBetweenWords)
	return len(strings.TrimRightFunc(head, isInWord))
}

// wordAfter returns the place where the word after the caret ends.
func (f *Field) wordAfter() int {
	tail := strings.TrimLeftFunc(f.text[f.caret:], isBetweenWords)
	return len(f.text) - len(strings.TrimLeftFunc(tail, isInWord))
}

// placeAt returns the place of the character that covers a column of the text.
func (f *Field) placeAt(column int) int {
	for place, r := range f.text {
		column -= max(grid.GlyphWidth(r), 1)
		if column < 0 {
			return place
		}
	}
	return len(f.text)
}

func (f *Field) remove(from, to int) {
	f.text = f.text[:from] + f.text[to:]
	f.caret = from
}

func (f *Field) insert(text string) {
	const usualMaxLength = 1000
	if f.selected {
		f.SetText("")
	}
	room := max(cmp.Or(f.MaxLength, usualMaxLength)-utf8.RuneCountInString(f.text), 0)
	runes := []rune(text)
	added := string(runes[:min(len(runes), room)])
	f.text = f.text[:f.caret] + added + f.text[f.caret:]
	f.caret += len(added)
}
