package keys

import (
	"unicode"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
)

// placeOf guesses where the key that types k lies, and whether k needs Shift there.
func placeOf(k input.Key, layout *keycaps.Guesser) (place input.Key, shift input.Mod) {
	if k < 0 { // a key that types nothing
		return k, 0
	}
	guessed, isShifted := layout.Place(rune(k))
	if isShifted {
		shift = input.Shift
	}
	return input.Key(guessed), shift
}

// press reports a key that types k. A place of 0 is guessed, from k alone.
func press(k, place input.Key, mod input.Mod, form Form) Report {
	if place == 0 {
		var shift input.Mod
		place, shift = placeOf(k, &keycaps.Guesser{})
		mod |= shift
	}
	event := input.Event{Kind: input.KeyPress, Key: k, Base: place, Mod: mod}
	if mod&input.Ctrl != 0 && unicode.IsLetter(rune(k)) {
		// A shortcut follows the Latin letter on the key, as it does in terminals that send
		// only a control character: Ctrl+Z is not Ctrl+W on a French keyboard.
		if k <= unicode.MaxASCII {
			event.Base = input.Key(unicode.ToLower(rune(k)))
		}
		event.Key = event.Base
	}
	return Report{Kind: Press, Event: event, Place: place, Form: form}
}

// plainPress reports the key that sends the single character r.
func plainPress(r rune, mod input.Mod) Report {
	switch {
	case r == '\r' || r == '\n':
		r = rune(input.KeyEnter)
	case r == 0x7f:
		r = rune(input.KeyBackspace)
	case r == '\b' || r == '\t' || r == esc: // keys of their own, not Ctrl and a letter
	case r == 0:
		r = ' '
		mod |= input.Ctrl
	case r < ' ':
		r = unicode.ToLower(r + '@')
		mod |= input.Ctrl
	}
	return press(input.Key(r), 0, mod, Plain)
}

// textPress reports the key that sends the character r, whose place is guessed from what was typed before it too.
func (d *Decoder) textPress(r rune, mod input.Mod) Report {
	if r <= ' ' || r == 0x7f {
		return plainPress(r, mod)
	}
	place, shift := placeOf(input.Key(r), &d.layout)
	return press(input.Key(r), place, mod|shift, Plain)
}
