package keys

import (
	"time"
	"unicode"
	"unicode/utf16"

	"github.com/halfcell/halfcell/input"
)

// virtualKeys holds the keys that Windows names by their virtual-key code alone.
var virtualKeys = map[int]input.Key{
	0x08: input.KeyBackspace, 0x09: input.KeyTab, 0x0d: input.KeyEnter, 0x1b: input.KeyEsc, 0x20: ' ',
	0x21: input.KeyPageUp, 0x22: input.KeyPageDown, 0x23: input.KeyEnd, 0x24: input.KeyHome,
	0x25: input.KeyLeft, 0x26: input.KeyUp, 0x27: input.KeyRight, 0x28: input.KeyDown,
	0x2d: input.KeyInsert, 0x2e: input.KeyDelete,
	0x70: input.KeyF1, 0x71: input.KeyF2, 0x72: input.KeyF3, 0x73: input.KeyF4,
	0x74: input.KeyF5, 0x75: input.KeyF6, 0x76: input.KeyF7, 0x77: input.KeyF8,
	0x78: input.KeyF9, 0x79: input.KeyF10, 0x7a: input.KeyF11, 0x7b: input.KeyF12,
}

// scanCodes holds the US key at each scan code, with a space where none types.
const scanCodes = "  1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./"

// Bits of the control key state.
const (
	windowsAlt   = 0x03
	windowsCtrl  = 0x0c
	windowsShift = 0x10
)

// windowsInput is what a Decoder remembers between the records of Windows' input mode.
type windowsInput struct {
	surrogate rune     // the first half of a character
	inner     *Decoder // for mouse reports, replies and pastes, which can come a character a record
	wrapped   bool     // this is such an inner decoder
}

// windowsKey decodes CSI virtual-key ; scan-code ; character ; down ; control-keys ; count _.
func (d *Decoder) windowsKey(p params) {
	virtual := p.at(0, 0)
	scan := p.at(1, 0)
	char := rune(p.at(2, 0))
	down := p.at(3, 0) != 0
	controlKeys := p.at(4, 0)
	if down {
		char = d.windows.join(char)
	}
	pasting := d.pasting || d.windows.inner != nil && d.windows.inner.pasting
	switch {
	case d.windows.wrapped: // a record inside a record is dropped
	case pasting || virtual == 0: // a character that no key typed
		if down && char != 0 {
			d.windowsText([]byte(string(char)))
		}
	case down:
		r := windowsPress(virtual, scan, char, controlKeys)
		if r.Event.Key != 0 {
			d.emit(r)
		}
	default:
		d.emit(Report{Kind: Release, Place: windowsPress(virtual, scan, char, 0).Place})
	}
}

// join returns the character that a UTF-16 unit completes, or 0.
func (w *windowsInput) join(unit rune) rune {
	if !utf16.IsSurrogate(unit) {
		return unit
	}
	r := utf16.DecodeRune(w.surrogate, unit)
	w.surrogate = unit
	if r == unicode.ReplacementChar {
		return 0
	}
	return r
}

// windowsText takes in a character that is part of a paste, a reply or a report of the mouse.
func (d *Decoder) windowsText(text []byte) {
	if d.pasting {
		d.paste(text...)
		return
	}
	if d.windows.inner == nil {
		d.windows.inner = &Decoder{windows: windowsInput{wrapped: true}}
	}
	d.unwrap(d.lastByte, text)
}

// unwrap passes text, and the time, to the inner decoder.
func (d *Decoder) unwrap(now time.Duration, text []byte) {
	if d.windows.inner != nil {
		d.reports = append(d.reports, d.windows.inner.Feed(now, text)...)
	}
}

// windowsPress reports the key of a record. Its Event.Key is 0 if games have no use for it.
func windowsPress(virtual, scan int, char rune, controlKeys int) Report {
	var mod input.Mod
	if controlKeys&windowsShift != 0 {
		mod |= input.Shift
	}
	if controlKeys&windowsAlt != 0 {
		mod |= input.Alt
	}
	if controlKeys&windowsCtrl != 0 {
		mod |= input.Ctrl
	}
	if k, ok := virtualKeys[virtual]; ok {
		return press(k, k, mod, Paired)
	}
	var place input.Key
	if scan < len(scanCodes) && scanCodes[scan] != ' ' {
		place = input.Key(scanCodes[scan])
	}
	k := keyOfCode(int(char))
	switch {
	case char >= ' ' && mod&input.Alt != 0 && mod&input.Ctrl != 0:
		mod &= input.Shift // AltGr
	case char >= ' ' || mod&input.Ctrl == 0: // the character is what the key types
	case virtual >= 'A' && virtual <= 'Z': // Ctrl and a letter
		k = input.Key(virtual)
	default:
		k = place
	}
	return press(k, place, mod, Paired)
}
