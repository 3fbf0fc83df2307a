package duhasm

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// word is an instruction's name or one of its operands, as written.
type word struct {
	text string
	pos  Pos
}

// key returns the word as names are compared.
func (w word) key() string { return strings.ToLower(w.text) }

// brief returns the word, cut short enough for a message.
func (w word) brief() string {
	const most = 40
	if utf8.RuneCountInString(w.text) <= most {
		return w.text
	}
	return string([]rune(w.text)[:most]) + "..."
}

// splitWords cuts a line that starts at pos into words, and drops its comment.
// A quote that is never closed takes the rest of the line.
func splitWords(line string, pos Pos) []word {
	var words []word
	for {
		rest := strings.TrimLeftFunc(line, isSeparator)
		if rest == "" || rest[0] == ';' {
			return words
		}
		pos.Col += utf8.RuneCountInString(line[:len(line)-len(rest)])
		text := rest[:wordLength(rest)]
		words = append(words, word{text, pos})
		pos.Col += utf8.RuneCountInString(text)
		line = rest[len(text):]
	}
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func wordLength(s string) int {
	var quote rune
	escaped := false
	for i, r := range s {
		switch {
		case escaped:
			escaped = false
		case quote != 0:
			escaped = r == '\\'
			if r == quote {
				quote = 0
			}
		case r == '"' || r == '\'':
			quote = r
		case r == ';' || isSeparator(r):
			return i
		}
	}
	return len(s)
}

// cutName splits s after the name that it starts with, if any.
func cutName(s string) (name, rest string) {
	for i, r := range s {
		if r != '_' && !unicode.IsLetter(r) && (i == 0 || !unicode.IsDigit(r)) {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

func isReserved(key string) bool { return key == "and" || key == "or" }

// cutQuoted reads the characters between the quote that s starts with and its partner.
func cutQuoted(s string) (chars []int64, rest string, err error) {
	quote, escaped := rune(s[0]), false
	for i, r := range s[1:] {
		switch {
		case escaped && r == 'n':
			chars, escaped = append(chars, '\n'), false
		case escaped && !strings.ContainsRune(`\'"`, r):
			return nil, "", fmt.Errorf(`unknown escape \%c; the escapes are \n \\ \' \"`, r)
		case !escaped && r == '\\':
			escaped = true
		case !escaped && r == quote:
			return chars, s[i+2:], nil
		default:
			chars, escaped = append(chars, int64(r)), false
		}
	}
	return nil, "", fmt.Errorf("the closing %c is missing", quote)
}

// cutNumber reads the decimal or hexadecimal literal that s starts with.
func cutNumber(s string) (n int64, rest string, err error) {
	digits, negative := strings.CutPrefix(s, "-")
	rest = strings.TrimLeftFunc(digits, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	literal := s[:len(s)-len(rest)]
	hex, isHex := strings.CutPrefix(strings.ToLower(digits[:len(digits)-len(rest)]), "0x")
	if isHex && hex != "" && strings.Trim(hex, "0123456789abcdef") == "" {
		bits, err := strconv.ParseUint(hex[max(len(hex)-16, 0):], 16, 64)
		if negative {
			bits = -bits
		}
		return int64(bits), rest, err
	}
	n, err = strconv.ParseInt(literal, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		err = errors.New("this number does not fit in 64 bits")
	case err != nil:
		err = fmt.Errorf("%q is not a number", word{text: s}.brief())
	}
	return n, rest, err
}

// textOf returns the characters as a string, with U+FFFD for any that is not a code point.
func textOf(chars []int64) string {
	var text strings.Builder
	for _, ch := range chars {
		if ch < 0 || ch > unicode.MaxRune {
			ch = utf8.RuneError
		}
		text.WriteRune(rune(ch))
	}
	return text.String()
}
