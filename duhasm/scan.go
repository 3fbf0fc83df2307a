package duhasm

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// word is an instruction's name or one of its operands, as written.
type word struct {
	text   string
	pos    Pos
	endCol int // the column after its last character
}

// key returns the word in lower case, which is how names are compared.
func (w word) key() string { return strings.ToLower(w.text) }

// brief returns the word, cut short enough for a message.
func (w word) brief() string { return shorten(w.text) }

// part returns a word for a piece of w, such as the name of an array in "list[i]".
// A problem with the piece is shown at the whole of w.
func (w word) part(text string) word {
	w.text = text
	return w
}

func (w word) span() syntax.Span {
	span := w.pos.span()
	span.EndCol = w.endCol
	return span
}

// errorf returns an error at w.
func (w word) errorf(code syntax.Code, format string, args ...any) *syntax.Diagnostic {
	return w.span().Errorf(code, format, args...)
}

// blame returns an error at w whose subject is w. The format has one verb, which shows the word.
func (w word) blame(code syntax.Code, format string) *syntax.Diagnostic {
	return w.errorf(code, format, w.brief()).About(w.text)
}

// shorten cuts text to a length that suits a message.
func shorten(text string) string {
	const maxLength = 40
	if utf8.RuneCountInString(text) <= maxLength {
		return text
	}
	return string([]rune(text)[:maxLength]) + "..."
}

// splitWords cuts a line that starts at pos into words, and drops its comment.
// A quote or a parenthesis that is never closed takes the rest of the line.
func splitWords(line string, pos Pos) []word {
	var words []word
	for {
		rest := strings.TrimLeftFunc(line, isSeparator)
		if rest == "" || rest[0] == ';' {
			return words
		}
		gap := line[:len(line)-len(rest)]
		pos.Col += utf8.RuneCountInString(gap)
		length, _ := syntax.MeasureScriptWord(rest)
		text := rest[:length]
		endCol := pos.Col + utf8.RuneCountInString(text)
		words = append(words, word{text: text, pos: pos, endCol: endCol})
		pos.Col = endCol
		line = rest[len(text):]
	}
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// isUnclosed reports whether w has an expression that lacks its last parenthesis.
func (w word) isUnclosed() bool {
	_, open := syntax.MeasureScriptWord(w.text)
	return open > 0
}

// cutName splits s after the name that it starts with, if any.
func cutName(s string) (name, rest string) {
	for i, r := range s {
		inName := r == '_' || unicode.IsLetter(r) || i > 0 && unicode.IsDigit(r)
		if !inName {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

func isReserved(key string) bool { return key == "and" || key == "or" }
