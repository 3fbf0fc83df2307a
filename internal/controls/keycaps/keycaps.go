// Package keycaps knows what is printed on the keys of a keyboard. A key's place is given as what
// the key in that place types on a US keyboard, without Shift.
package keycaps

import (
	"strings"
	"unicode"
)

// What the keys of a US keyboard that are not letters type, without Shift and with it.
const (
	plainSymbols   = "`1234567890-=[]\\;',./"
	shiftedSymbols = "~!@#$%^&*()_+{}|:\"<>?"
)

// Shifted returns what the key at a place types with Shift, on a US keyboard.
func Shifted(place rune) rune {
	symbol := strings.IndexRune(plainSymbols, place)
	if symbol >= 0 {
		return rune(shiftedSymbols[symbol])
	}
	return unicode.ToUpper(place)
}

// Unshifted returns the place of a symbol that needs Shift on a US keyboard, if r is one.
func Unshifted(r rune) (place rune, isShifted bool) {
	symbol := strings.IndexRune(shiftedSymbols, r)
	if symbol < 0 {
		return r, false
	}
	return rune(plainSymbols[symbol]), true
}

// Character returns the character by which a press is known besides its place, or 0 if it has none.
//
// A symbol goes by what is typed, since layouts put symbols in different places. A capital goes by
// its place, as every letter does: Shift and the key in the place of G are 'G' on any layout.
func Character(typed, place rune, shift bool) rune {
	_, isShiftedSymbol := Unshifted(typed)
	switch {
	case unicode.IsUpper(typed), unicode.IsLetter(typed) && shift:
		return Shifted(place)
	case unicode.IsLetter(typed), typed <= ' ':
		return 0
	case isShiftedSymbol, shift && typed != place:
		return typed
	}
	return 0
}
