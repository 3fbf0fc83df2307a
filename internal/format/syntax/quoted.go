package syntax

import "strings"

// Quoted returns the type of a text between double quotes, which may have spaces. In it, \" is a
// quote and \\ is a backslash.
func Quoted(label, what string) Type { return newType(QuotedKind, `"`+label+`"`, what) }

// Unquoted returns what a Quoted holds.
func (v Value) Unquoted() string {
	text, _, _ := cutQuoted(v.Word())
	return text
}

// cutQuoted reads the quoted text that s starts with. It returns what that holds, its length as it
// is written, and whether it is well formed.
func cutQuoted(s string) (text string, length int, ok bool) {
	if !strings.HasPrefix(s, `"`) {
		return "", 0, false
	}
	var held strings.Builder
	for i := 1; i < len(s); i++ {
		if s[i] == '"' {
			return held.String(), i + 1, true
		}
		if strings.HasPrefix(s[i:], `\"`) || strings.HasPrefix(s[i:], `\\`) {
			i++
		}
		held.WriteByte(s[i])
	}
	return "", 0, false
}

func checkQuoted(word string) *Diagnostic {
	_, length, ok := cutQuoted(word)
	if !ok || length != len(word) {
		problem := Invalid("this must be between double quotes")
		return problem.Advise(`inside them, write \" for a quote and \\ for a backslash`)
	}
	return nil
}

// endOfQuoted returns the offset after the word at start, in which spaces between quotes do not count.
func endOfQuoted(text string, start int) int {
	_, length, _ := cutQuoted(text[start:])
	return skip(text, start+length, false)
}
