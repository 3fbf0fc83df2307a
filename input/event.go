package input

import (
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
)

// Key is the code point that a key types, or one of the constants below.
type Key rune

// Keys that type a control character.
const (
	KeyBackspace Key = 8
	KeyTab       Key = 9
	KeyEnter     Key = 10
	KeyEsc       Key = 27
)

// Keys that type nothing. Function key n is KeyF1 - (n-1).
const (
	KeyUp Key = -1 - iota
	KeyDown
	KeyLeft
	KeyRight
	KeyHome
	KeyEnd
	KeyPageUp
	KeyPageDown
	KeyDelete
	KeyInsert
	KeyF1
	KeyF2
	KeyF3
	KeyF4
	KeyF5
	KeyF6
	KeyF7
	KeyF8
	KeyF9
	KeyF10
	KeyF11
	KeyF12
)

// Mod is a set of modifier keys.
type Mod uint8

// The modifier keys.
const (
	Shift Mod = 1 << iota
	Alt
	Ctrl
)

// Kind says which fields of an Event have meaning.
type Kind uint8

// The kinds of event.
const (
	KeyPress  Kind = iota // Key, Base, Mod, Repeat
	Paste                 // Text; a paste never counts as keys or actions
	MouseDown             // At, Button, Mod
	MouseUp               // At, Button, Mod
	MouseMove             // At, Mod, and the Button that is being dragged, if any
	Wheel                 // At, Mod, Scroll
)

// Button is a mouse button.
type Button uint8

// The mouse buttons.
const (
	NoButton Button = iota
	LeftButton
	MiddleButton
	RightButton
)

// Event is a key press, a paste or a use of the mouse.
type Event struct {
	Kind Kind

	// Key is what the key types, with the layout, Shift and Caps Lock applied: use it for text.
	// With Ctrl it is the plain lower-case letter, so Ctrl+S is 's'.
	Key Key
	// Base is the unshifted key in the same place on a US keyboard, as far as the terminal
	// lets that be known: use it for commands, so that they work on any layout.
	Base   Key
	Mod    Mod
	Repeat bool // the key is being held, as far as the terminal lets that be known

	Text string // with line ends as "\n"

	At     grid.Point // in cells of the view; it can lie outside, in the margin
	Button Button
	Scroll int // notches; positive is towards the end of a document
}

// Press returns the event of pressing k on a US keyboard, for tests and scripts.
func Press(k Key, mod Mod) Event {
	base := k
	if k >= 'A' && k <= 'Z' {
		base += 'a' - 'A'
	}
	return Event{Kind: KeyPress, Key: k, Base: base, Mod: mod}
}

// Is reports whether e is a press of the command key k with exactly the given modifiers.
//
// A key that needs no Shift on a US keyboard, such as 'g' or '.', means that place on any layout.
// A capital means its letter's place with Shift or Caps Lock. Any other character, such as '>' or
// 'é', means whichever keys type it. For these two kinds Shift is part of k, and so is not compared.
//
// Caps Lock must not stop a command, and some terminals cannot tell it from Shift. So one press can
// be both 'G' and 'g': if they are different commands, ask about the capital first.
func (e Event) Is(k Key, mod Mod) bool {
	if e.Kind != KeyPress {
		return false
	}
	if e.Base == k && e.Mod == mod {
		return true
	}
	character := Key(keycaps.Character(rune(e.Key), rune(e.Base), e.Mod&Shift != 0))
	isCharacter := k != 0 && k == character || k > unicode.MaxASCII && k == e.Key
	return isCharacter && e.Mod&^Shift == mod&^Shift
}

// Typed returns the printable character that e types, if it types one.
func (e Event) Typed() (rune, bool) {
	ok := e.Kind == KeyPress && e.Mod&(Ctrl|Alt) == 0 && grid.GlyphWidth(rune(e.Key)) > 0
	return rune(e.Key), ok
}
