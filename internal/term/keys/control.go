package keys

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
)

// keypadMiddle is the middle key of the number pad, which has no other use when Num Lock is off.
const keypadMiddle = '5'

// letterKeys are named by the final byte of a CSI or SS3 sequence.
var letterKeys = map[byte]input.Key{
	'A': input.KeyUp, 'B': input.KeyDown, 'C': input.KeyRight, 'D': input.KeyLeft,
	'H': input.KeyHome, 'F': input.KeyEnd, 'E': keypadMiddle,
	'P': input.KeyF1, 'Q': input.KeyF2, 'R': input.KeyF3, 'S': input.KeyF4,
}

// tildeKeys are named by the number in CSI number ~.
var tildeKeys = map[int]input.Key{
	1: input.KeyHome, 2: input.KeyInsert, 3: input.KeyDelete, 4: input.KeyEnd,
	5: input.KeyPageUp, 6: input.KeyPageDown, 7: input.KeyHome, 8: input.KeyEnd,
	11: input.KeyF1, 12: input.KeyF2, 13: input.KeyF3, 14: input.KeyF4, 15: input.KeyF5,
	17: input.KeyF6, 18: input.KeyF7, 19: input.KeyF8, 20: input.KeyF9, 21: input.KeyF10,
	23: input.KeyF11, 24: input.KeyF12, firstKeypad + 28: keypadMiddle,
}

// The kitty protocol gives keys that type nothing a code in Unicode's private use area.
const (
	firstPrivate = 0xe000
	lastPrivate  = 0xf8ff
	firstKeypad  = 57399
)

// keypad holds the keys from firstKeypad on.
var keypad = []input.Key{
	'0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '.', '/', '*', '-', '+', input.KeyEnter, '=', ',',
	input.KeyLeft, input.KeyRight, input.KeyUp, input.KeyDown, input.KeyPageUp, input.KeyPageDown,
	input.KeyHome, input.KeyEnd, input.KeyInsert, input.KeyDelete, keypadMiddle,
}

// applicationKeypad holds what the keys from SS3 j on type.
const applicationKeypad = "*+,-./0123456789"

// Modifier bits beyond those of input.Mod, and event types, in the kitty protocol.
const (
	systemModifiers = 8 | 16 | 32 // Super, Hyper and Meta
	capsLock        = 64

	eventRepeat  = 2
	eventRelease = 3
)

// Sequences with a fixed text, without their ESC.
const (
	pasteStart = "[200~"
	pasteEnd   = "[201~"
	focusLost  = "[O"
)

// params are the fields of a control sequence, each with parts between colons.
type params []string

// at returns a part of a field, or 0 if it is absent.
func (p params) at(field, part int) int {
	if field >= len(p) {
		return 0
	}
	parts := strings.Split(p[field], ":")
	if part >= len(parts) {
		return 0
	}
	n, _ := strconv.ParseUint(parts[part], 10, 24)
	return int(n)
}

// coordinate returns a field that is negative when the mouse is dragged out of the window.
func (p params) coordinate(field int) int {
	if field >= len(p) {
		return 0
	}
	n, _ := strconv.ParseInt(p[field], 10, 24)
	return int(n)
}

// modifiers returns the bits of the second field, which is sent as one more than they are.
func (p params) modifiers() int { return max(p.at(1, 0)-1, 0) }

// mod returns those of the modifiers that games see.
func (p params) mod() input.Mod {
	return input.Mod(p.modifiers()) & (input.Shift | input.Alt | input.Ctrl)
}

// control decodes a whole CSI or SS3 sequence, given without its ESC.
func (d *Decoder) control(sequence string) {
	body := sequence[1 : len(sequence)-1]
	final := sequence[len(sequence)-1]
	p := params(strings.Split(strings.TrimPrefix(body, "<"), ";"))
	switch {
	case sequence[0] == 'O':
		d.singleShift(p, final)
	case strings.HasPrefix(body, "<") && (final == 'M' || final == 'm'):
		d.mouse(p.at(0, 0), p.coordinate(1), p.coordinate(2), final == 'm')
	case strings.Trim(body, "0123456789;:") != "": // a key has only numbers
		d.emit(Report{Kind: Reply, Text: sequence})
	case sequence == pasteStart:
		d.pasting = true
	case sequence == focusLost:
		d.emit(Report{Kind: Blur})
	case final == 'Z':
		d.emit(press(input.KeyTab, 0, input.Shift, Plain))
	case final == '_':
		d.windowsKey(p)
	case final == 'u':
		d.kittyKey(p)
	case final == '~' && p.at(0, 0) == 27: // xterm's modifyOtherKeys
		k := keyOfCode(p.at(2, 0))
		if k != 0 {
			d.emit(press(k, 0, p.mod(), Plain))
		}
	case final == '~':
		d.key(press(tildeKeys[p.at(0, 0)], 0, p.mod(), Ambiguous), p)
	case letterKeys[final] != 0 && p.at(0, 0) <= 1:
		d.key(press(letterKeys[final], 0, p.mod(), Ambiguous), p)
	default:
		d.emit(Report{Kind: Reply, Text: sequence})
	}
}

// singleShift decodes an SS3 sequence.
func (d *Decoder) singleShift(p params, final byte) {
	onKeypad := int(final) - 'j'
	switch {
	case letterKeys[final] != 0:
		d.emit(press(letterKeys[final], 0, p.mod(), Plain))
	case final == 'M':
		d.emit(plainPress('\r', 0))
	case onKeypad >= 0 && onKeypad < len(applicationKeypad):
		d.emit(plainPress(rune(applicationKeypad[onKeypad]), 0))
	}
}

// key emits a press, or the repeat or release that the event type in p makes of it.
func (d *Decoder) key(r Report, p params) {
	event := p.at(1, 1)
	switch {
	case event == eventRelease:
		d.emit(Report{Kind: Release, Place: r.Place})
	case r.Event.Key != 0 && p.modifiers()&systemModifiers == 0:
		if event != 0 {
			r.Form = Paired
			r.Event.Repeat = event == eventRepeat
		}
		d.emit(r)
	}
}

// keyOfCode returns the key with a code of the kitty protocol, or 0 if games have no use for it.
func keyOfCode(code int) input.Key {
	switch {
	case code >= firstKeypad && code < firstKeypad+len(keypad):
		return keypad[code-firstKeypad]
	case code == 0 || code >= firstPrivate && code <= lastPrivate || !utf8.ValidRune(rune(code)):
		return 0
	}
	return plainPress(rune(code), 0).Event.Key
}

// kittyKey decodes CSI code:shifted:base ; modifiers:event ; text u.
func (d *Decoder) kittyKey(p params) {
	if p.at(0, 0) == 0 { // text without a key, from an input method
		for i := 0; keyOfCode(p.at(2, i)) != 0; i++ {
			d.emit(press(keyOfCode(p.at(2, i)), 0, 0, Plain))
		}
		return
	}
	k := keyOfCode(p.at(0, 0))
	mod := p.mod()
	place := keyOfCode(p.at(0, 2))
	if place == 0 {
		place, _ = placeOf(k, &keycaps.Guesser{}) // afresh, so that the release has the same place
	}
	form := Ambiguous
	if k >= ' ' && mod == 0 {
		form = Paired // only a terminal that reports every key sends plain text like this
	}
	shift := mod&input.Shift != 0
	locked := p.modifiers()&capsLock != 0
	text := keyOfCode(p.at(2, 0))
	shifted := keyOfCode(p.at(0, 1))
	switch {
	case text != 0:
		k = text
	case unicode.IsLetter(rune(k)):
		if shift != locked {
			k = input.Key(unicode.ToUpper(rune(k)))
		}
	case shift && shifted != 0:
		k = shifted
	}
	d.key(press(k, place, mod, form), p)
}
