// Package names has the rules for the names that players pick. A name is shown to everyone, in cells
// and in shells, so it must be plain text that passes for no other.
package names

import (
	"errors"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/unicode/norm"

	"github.com/halfcell/halfcell/grid"
)

// The sizes that a name may have, in cells.
const (
	MinWidth = 2
	MaxWidth = 16
)

// What Clean refuses a name for.
var (
	ErrLength     = errors.New("the name is too short or too long")
	ErrCharacters = errors.New("the name has a character that is not allowed")
	ErrMixed      = errors.New("the name mixes alphabets")
)

// joiners may stand between the letters and digits of a name, one at a time.
const joiners = "-_."

// Clean returns a name as it is to be kept: with no space around it, and its characters in their
// plain forms. It is letters and digits of any script that is written from left to right.
func Clean(typed string) (string, error) {
	name := norm.NFKC.String(strings.TrimSpace(typed))
	mayJoin := false
	for _, r := range name {
		isJoiner := strings.ContainsRune(joiners, r)
		if !isPlain(r) && !(isJoiner && mayJoin) {
			return "", ErrCharacters
		}
		mayJoin = !isJoiner
	}
	width := grid.TextWidth(name)
	if width < MinWidth || width > MaxWidth {
		return "", ErrLength
	}
	if !mayJoin {
		return "", ErrCharacters
	}
	if mixesAlphabets(name) {
		return "", ErrMixed
	}
	return name, nil
}

// isPlain reports whether a character is a letter or a digit that can be seen, and stays in its own
// cells. A terminal may reorder a whole row around one that is written from right to left.
func isPlain(r rune) bool {
	if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	class := properties.Class()
	isForward := class == bidi.L || class == bidi.EN
	return isForward && grid.GlyphWidth(r) > 0 && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

// lookAlikes are the alphabets that have letters much like each other's.
var lookAlikes = []*unicode.RangeTable{
	unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Armenian, unicode.Cherokee,
}

// mixesAlphabets reports whether a name has letters of two of those, as only an impostor's needs to.
func mixesAlphabets(name string) bool {
	used := 0
	for _, alphabet := range lookAlikes {
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(alphabet, r) }) {
			used++
		}
	}
	return used > 1
}

// Likeness returns what a name has in common with all that could be taken for it: those that differ
// in case, in joiners, or in characters that look alike by Unicode's list (UTS #39).
func Likeness(name string) string {
	// Letters can look alike in one case only, as H and the Cyrillic En do, so both cases are folded.
	capitals := confusables.Skeleton(strings.ToUpper(cases.Fold().String(name)))
	small := confusables.Skeleton(strings.ToLower(capitals))
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(joiners, r) {
			return -1
		}
		return r
	}, small)
}
