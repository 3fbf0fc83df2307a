package web

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
	"github.com/halfcell/halfcell/internal/term/keys"
)

// namedKeys holds the keys that a KeyboardEvent's key calls by a name, but for the function keys.
var namedKeys = map[string]input.Key{
	"Backspace": input.KeyBackspace, "Tab": input.KeyTab, "Enter": input.KeyEnter, "Escape": input.KeyEsc,
	"ArrowUp": input.KeyUp, "ArrowDown": input.KeyDown, "ArrowLeft": input.KeyLeft, "ArrowRight": input.KeyRight,
	"Home": input.KeyHome, "End": input.KeyEnd, "PageUp": input.KeyPageUp, "PageDown": input.KeyPageDown,
	"Delete": input.KeyDelete, "Insert": input.KeyInsert,
	"Clear": '5', // the middle of the pad, with Num Lock off
}

// symbolPlaces holds the place of each KeyboardEvent's code that is neither a letter's nor a digit's.
var symbolPlaces = map[string]input.Key{
	"Space": ' ', "Backquote": '`', "Minus": '-', "Equal": '=', "BracketLeft": '[', "BracketRight": ']',
	"Backslash": '\\', "Semicolon": ';', "Quote": '\'', "Comma": ',', "Period": '.', "Slash": '/',
	"Numpad5": '5',
}

// placeOf returns the place of a KeyboardEvent's code, or 0 if only what the key types can tell.
func placeOf(code string) input.Key {
	rest := strings.TrimPrefix(strings.TrimPrefix(code, "Key"), "Digit")
	if len(rest) == 1 {
		return input.Key(unicode.ToLower(rune(rest[0])))
	}
	return symbolPlaces[code]
}

// keyNamed returns the key that a KeyboardEvent's key stands for, or 0 if games cannot use it.
func keyNamed(name string) input.Key {
	character, size := utf8.DecodeRuneInString(name)
	if size > 0 && size == len(name) {
		return input.Key(character)
	}
	number, err := strconv.Atoi(strings.TrimPrefix(name, "F"))
	if err == nil && number >= 1 && number <= 12 {
		return input.KeyF1 - input.Key(number-1)
	}
	return namedKeys[name]
}

// hands turns what the script tells of keys, controls and the mouse into the input of each tick.
// The zero value has nothing held.
type hands struct {
	tracker keys.Tracker
	waiting []keys.Report        // for the next poll
	held    map[string]input.Key // the place of each thing that is down, by its name
}

// keyDown takes in a KeyboardEvent.
func (h *hands) keyDown(code, name string, mod input.Mod, isRepeat bool) {
	key, place := keyNamed(name), placeOf(code)
	switch {
	case key == 0 && place == 0:
		return
	case key == 0: // a dead key, or one that an input method has taken, still has its place
		key = place
	case key < ' ': // the system may have made Caps Lock an Esc
		place = key
	}
	h.press(code, keys.PairedPress(key, place, mod), isRepeat)
}

// controlDown takes in a touch control or a gamepad's button, which stands for a key of a binding.
func (h *hands) controlDown(control string, key input.Key, isRepeat bool) {
	if key == breakKey {
		h.press(control, keys.PairedPress('c', 'c', input.Ctrl), isRepeat)
		return
	}
	place, isShifted := keycaps.Unshifted(rune(key))
	if !isShifted {
		place = unicode.ToLower(rune(key))
	}
	var mod input.Mod
	if input.Key(place) != key {
		mod = input.Shift
	}
	h.press(control, keys.PairedPress(key, input.Key(place), mod), isRepeat)
}

func (h *hands) press(name string, report keys.Report, isRepeat bool) {
	before, isHeld := h.held[name]
	if isHeld && before != report.Place { // Shift has changed a key of the pad
		h.release(name)
	}
	if h.held == nil {
		h.held = map[string]input.Key{}
	}
	h.held[name] = report.Place
	report.Event.Repeat = isRepeat
	h.waiting = append(h.waiting, report)
}

// release lets go of the key with a code, or of a control. Its place stays down if something else holds it.
func (h *hands) release(name string) {
	place, isHeld := h.held[name]
	delete(h.held, name)
	for _, other := range h.held {
		isHeld = isHeld && other != place
	}
	if isHeld {
		h.waiting = append(h.waiting, keys.Report{Kind: keys.Release, Place: place})
	}
}

func (h *hands) releaseAll() {
	clear(h.held)
	h.waiting = append(h.waiting, keys.Report{Kind: keys.Blur})
}

// enter takes in text from an input method, or from a keyboard on the screen.
func (h *hands) enter(text string) {
	for _, character := range text {
		h.waiting = append(h.waiting, keys.TextPress(character))
	}
}

// paste takes in pasted text, and reports whether it is short enough.
func (h *hands) paste(text string) bool {
	if len(text) > keys.MaxPaste {
		return false
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	h.add(input.Event{Kind: input.Paste, Text: text})
	return true
}

// add takes in an event that is not a key's.
func (h *hands) add(e input.Event) {
	h.waiting = append(h.waiting, keys.Report{Kind: keys.Other, Event: e})
}

// tick returns the input of a tick, with the first few of the reports that wait.
func (h *hands) tick(at time.Duration, reports int, keyMap backend.KeyMap) input.State {
	h.tracker.Bindings = keyMap.Bindings
	h.tracker.ExpectReleases()
	for _, report := range h.waiting[:reports] {
		h.tracker.Add(at, report)
	}
	h.waiting = append(h.waiting[:0], h.waiting[reports:]...)
	return h.tracker.Tick(at)
}
