package duhasm

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// tokens cuts an expression into words that each know their own place.
type tokens struct {
	source string
	next   token // its text is "" at the end
	last   token // the one that was taken before it
}

// token is a literal, a name or a sign.
type token struct {
	word
	start int // in bytes from the start of the source
}

func (t token) end() int { return t.start + len(t.text) }

// newTokens returns the tokens of source, which starts at pos.
func newTokens(source string, pos Pos) tokens {
	t := tokens{source: source, next: token{word: word{pos: pos, endCol: pos.Col}}}
	t.take()
	return t
}

// take returns the next token, and moves past it.
func (t *tokens) take() token { return t.takeWithLength(len(t.next.text)) }

// takeWithLength is take for a token that goes on for n bytes, whatever they hold.
func (t *tokens) takeWithLength(n int) token {
	t.last = t.tokenAt(t.next.start, n, t.next.pos.Col)
	rest := t.source[t.last.end():]
	trimmed := strings.TrimLeftFunc(rest, unicode.IsSpace)
	gap := rest[:len(rest)-len(trimmed)]
	t.next = t.tokenAt(t.last.end()+len(gap), tokenLength(trimmed), t.last.endCol+utf8.RuneCountInString(gap))
	return t.last
}

func (t *tokens) tokenAt(start, length, col int) token {
	w := word{text: t.source[start : start+length], pos: t.next.pos}
	w.pos.Col = col
	w.endCol = col + utf8.RuneCountInString(w.text)
	return token{word: w, start: start}
}

// accept takes the next token if it is that sign.
func (t *tokens) accept(sign string) bool {
	if t.next.text != sign {
		return false
	}
	t.take()
	return true
}

// ahead returns the source from the start of the next token.
func (t *tokens) ahead() string { return t.source[t.next.start:] }

// since returns, as one word, all that has been taken from first on.
func (t *tokens) since(first token) word {
	return word{text: t.source[first.start:max(t.last.end(), first.start)], pos: first.pos, endCol: t.last.endCol}
}

// doubleSigns are the signs of two characters, with those of other languages, which errors explain.
var doubleSigns = []string{"<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "<>", "**", "=<", "=>"}

// tokenLength returns the length in bytes of the token that s starts with.
func tokenLength(s string) int {
	for _, sign := range doubleSigns {
		if strings.HasPrefix(s, sign) {
			return len(sign)
		}
	}
	rest := strings.TrimLeft(s, "#$@")
	if strings.HasPrefix(rest, `"`) || strings.HasPrefix(rest, "'") {
		return len(s) - len(rest) + syntax.QuoteLength(rest)
	}
	rest = strings.TrimLeftFunc(rest, isInToken)
	if len(rest) < len(s) {
		return len(s) - len(rest)
	}
	_, size := utf8.DecodeRuneInString(s)
	return size
}

func isInToken(r rune) bool { return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r) }
