package syntax

import (
	"unicode"
	"unicode/utf8"
)

// ScriptWord returns the type of one operand of DUHASM, which can be an expression with spaces in it.
func ScriptWord(label, what string) Type { return newType(ScriptWordKind, label, what) }

// MeasureScriptWord returns the length in bytes of the word of DUHASM that s starts with, and how
// many parentheses it leaves open. A word takes in the whole of an expression, which can start only
// at the start of the word or of an index.
func MeasureScriptWord(s string) (length, open int) {
	for length < len(s) {
		r, size := utf8.DecodeRuneInString(s[length:])
		switch {
		case r == '"' || r == '\'':
			size = QuoteLength(s[length:])
		case r == '(' && (open > 0 || length == 0 || s[length-1] == '['):
			open++
		case r == ')' && open > 0:
			open--
		case r == ';' || open == 0 && (r == ',' || unicode.IsSpace(r)):
			return length, open
		}
		length += size
	}
	return length, open
}

// QuoteLength returns the length in bytes of the quote that s starts with, up to and with its partner.
func QuoteLength(s string) int {
	for i := 1; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case s[0]:
			return i + 1
		}
	}
	return len(s)
}
