package keys

import (
	"slices"
	"unicode"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/keycaps"
)

// What the same keys type, in the same order, on two layouts and with Shift.
const (
	usLetters      = "`qwertyuiop[]asdfghjkl;'zxcvbnm,."
	russianLetters = "ёйцукенгшщзхъфывапролджэячсмитьбю"
)

// placeOf guesses where the key that types k lies, and whether k needs Shift there. A capital
// does not count as shifted, since Caps Lock types it too.
func placeOf(k input.Key) (place input.Key, shift input.Mod) {
	if k < 0 { // a key that types nothing
		return k, 0
	}
	r := unicode.ToLower(rune(k))
	unshifted, isShifted := keycaps.Unshifted(r)
	if isShifted {
		return input.Key(unshifted), input.Shift
	}
	if r > unicode.MaxASCII {
		letter := slices.Index([]rune(russianLetters), r)
		if letter >= 0 {
			return input.Key(usLetters[letter]), 0
		}
	}
	return input.Key(r), 0
}

// press reports a key that types k. A place of 0 is guessed.
func press(k, place input.Key, mod input.Mod, form Form) Report {
	if place == 0 {
		var shift input.Mod
		place, shift = placeOf(k)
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
