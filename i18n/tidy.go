package i18n

import (
	"strings"
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"golang.org/x/text/unicode/norm"
)

// tidy returns a string as cells can show it: with its accents composed, and with only displayable characters.
func tidy(text string) string {
	for _, r := range text {
		if !isCommon(r) {
			return strings.Map(displayable, norm.NFC.String(text))
		}
	}
	return text
}

// isCommon reports whether r is one of the characters that nearly all text is made of. Each is visible and
// combines with none of the others, so a string of them is tidy without a look at Unicode's tables, which
// are slow to set up and to search.
func isCommon(r rune) bool {
	const softHyphen = 0xAD
	switch {
	case r < 0x80:
		return r >= ' ' && r <= '~' || r == '\n'
	case r < 0x2000:
		isLatin := r >= 0xA0 && r <= 0x24F && r != softHyphen
		isCyrillic := r >= 0x400 && r <= 0x482
		return isLatin || isCyrillic
	case r < 0x3000:
		isPunctuation := r >= '‐' && r <= '‧' || r >= 0x202F && r <= '⁞'
		isArrow := r >= '←' && r <= '⇿'
		return isPunctuation || isArrow
	}
	isWidePunctuation := r <= '〠' || r >= '！' && r <= '～'
	isHan := r >= 0x4E00 && r <= 0x9FFF
	return isWidePunctuation || isHan
}

// displayable is a mapping for strings.Map. It leaves out the marks and joiners that no cell can
// show, and replaces control characters, which a terminal would obey.
func displayable(r rune) rune {
	switch {
	case r == '\n' || grid.GlyphWidth(r) > 0:
		return r
	case r == '\t':
		return ' '
	case unicode.IsControl(r):
		return '?'
	}
	return -1
}
