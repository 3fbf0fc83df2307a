package duhasm

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// quoted returns the text of a word that must be in double quotes.
func (c *compiler) quoted(w word) string {
	if w.text[0] != '"' {
		c.fail(w.blame(syntax.BadValue, "expected text in double quotes, not %q"))
		return ""
	}
	text := c.constant(w)
	return textOf(c.texts[text.n])
}

// constant returns the value of a word that must be a literal.
func (c *compiler) constant(w word) value {
	v, rest, isLiteral := c.cutLiteral(w, w.text)
	if !isLiteral || rest != "" {
		c.fail(w.blame(syntax.BadValue, "expected a literal, not %q"))
		return value{}
	}
	return v
}

// cutLiteral reads the number, character, text or @name that s, a part of w, starts with, if there is one.
func (c *compiler) cutLiteral(w word, s string) (v value, rest string, isLiteral bool) {
	var err error
	switch {
	case s == "":
		return value{}, s, false
	case s[0] == '"':
		var chars []int64
		chars, rest, err = cutQuoted(s)
		v = value{literalText, int64(len(c.texts))}
		c.texts = append(c.texts, chars)
	case s[0] == '@':
		v.n, rest, err = c.cutNameLiteral(w, s)
	case s[0] == '\'':
		v.n, rest, err = cutCharacter(s)
	case s[0] == '-' || s[0] >= '0' && s[0] <= '9':
		v.n, rest, err = cutNumber(s)
	default:
		return value{}, s, false
	}
	if err != nil {
		c.fail(w.errorf(syntax.BadValue, "%v", err).About(s))
		return value{}, "", true
	}
	return v, rest, true
}

// cutCharacter reads the character in single quotes that s starts with.
func cutCharacter(s string) (char int64, rest string, err error) {
	chars, rest, err := cutQuoted(s)
	if err != nil {
		return 0, "", err
	}
	if len(chars) != 1 {
		return 0, "", errors.New(`single quotes hold one character; write text as "text", and a quote as '\''`)
	}
	return chars[0], rest, nil
}

// cutQuoted reads the characters between the quote that s starts with and its partner.
func cutQuoted(s string) (chars []int64, rest string, err error) {
	quote := rune(s[0])
	inside := s[1:]
	escaped := false
	for i, r := range inside {
		switch {
		case escaped && r == 'n':
			chars = append(chars, '\n')
			escaped = false
		case escaped && !strings.ContainsRune(`\'"`, r):
			return nil, "", fmt.Errorf(`unknown escape \%c; the escapes are \n \\ \' \"`, r)
		case !escaped && r == '\\':
			escaped = true
		case !escaped && r == quote:
			return chars, inside[i+1:], nil
		default:
			chars = append(chars, int64(r))
			escaped = false
		}
	}
	return nil, "", fmt.Errorf("the closing %c is missing", quote)
}

// cutNumber reads the decimal or hexadecimal literal that s starts with.
func cutNumber(s string) (n int64, rest string, err error) {
	unsigned, negative := strings.CutPrefix(s, "-")
	rest = strings.TrimLeftFunc(unsigned, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	digits := strings.TrimSuffix(unsigned, rest)

	hex, isHex := strings.CutPrefix(strings.ToLower(digits), "0x")
	if isHex && hex != "" && strings.Trim(hex, "0123456789abcdef") == "" {
		const digitsIn64Bits = 16 // any before these are dropped
		bits, err := strconv.ParseUint(hex[max(len(hex)-digitsIn64Bits, 0):], 16, 64)
		if negative {
			bits = -bits
		}
		return int64(bits), rest, err
	}

	n, err = strconv.ParseInt(strings.TrimSuffix(s, rest), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		err = errors.New("this number does not fit in 64 bits")
	case negative && startsVariable(unsigned):
		err = fmt.Errorf("%q is not a number; to change a sign, write (%s)", shorten(s), shorten(s))
	case s == "-":
		err = errors.New(`"-" is not a number; ` + inParentheses)
	case err != nil:
		err = fmt.Errorf("%q is not a number", shorten(s))
	}
	return n, rest, err
}

// startsVariable reports whether s starts with a name, a $name or a length.
func startsVariable(s string) bool {
	name, _ := cutName(strings.TrimLeft(s, "#$"))
	return name != ""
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
