// Package linebreak breaks text into lines, by the rules that i18n.Wrap gives. It takes no memory
// for text that is in Unicode's composed form.
package linebreak

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/grid"
	"golang.org/x/text/unicode/norm"
)

// Lines yields the lines of text, each of at most width cells.
func Lines(text string, width int) iter.Seq[string] {
	return func(yield func(string) bool) { each(text, width, yield) }
}

// Count returns the number of lines.
func Count(text string, width int) (count int) {
	for range Lines(text, width) {
		count++
	}
	return count
}

// Append appends the lines to a slice.
func Append(lines []string, text string, width int) []string {
	for line := range Lines(text, width) {
		lines = append(lines, line)
	}
	return lines
}

func each(text string, width int, yield func(string) bool) {
	for rest := range strings.SplitSeq(norm.NFC.String(text), "\n") {
		for {
			end := lineEnd(rest, width)
			if !yield(strings.TrimRight(rest[:end], " ")) {
				return
			}
			rest = strings.TrimLeft(rest[end:], " ")
			if rest == "" {
				break
			}
		}
	}
}

// lineEnd returns how many bytes of text go on its first line.
func lineEnd(text string, width int) int {
	used := 0      // cells
	lastBreak := 0 // in bytes
	indent := len(text) - len(strings.TrimLeft(text, " "))
	var previous rune
	for i, r := range text {
		if i > indent && canBreak(previous, r) {
			lastBreak = i
		}
		used += max(grid.GlyphWidth(r), 1)
		if used > width && r != ' ' && i > 0 {
			if lastBreak == 0 {
				return i
			}
			return lastBreak
		}
		previous = r
	}
	return len(text)
}

// canBreak reports whether a line may end between two characters.
func canBreak(before, after rune) bool {
	switch {
	case after == ' ' || after == '—': // a dash stays with the word before it
		return false
	case before == ' ':
		return after < utf8.RuneSelf || !closes(after) // French sets a space before », which stays with it
	}
	return (breaksFreely(before) || breaksFreely(after)) && !opens(before) && !closes(after)
}

// breaksFreely reports whether r is of a script that is written without spaces.
func breaksFreely(r rune) bool { return grid.GlyphWidth(r) == 2 && !unicode.Is(unicode.Hangul, r) }

// opens reports whether r is an opening bracket or quote, which must not end a line.
func opens(r rune) bool { return unicode.In(r, unicode.Ps, unicode.Pi) }

// closes reports whether r is a closing bracket or quote, or another mark that must not start a line.
func closes(r rune) bool {
	const trailingMarks = ".,:;!?%。，、．：；！？％…·・～ー々"
	return unicode.In(r, unicode.Pe, unicode.Pf) || strings.ContainsRune(trailingMarks, r)
}
