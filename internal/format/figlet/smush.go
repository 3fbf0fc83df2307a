package figlet

import (
	"slices"
	"strings"
)

// Spacing is how close letters, or lines of them, are set.
type Spacing uint8

// The spacings.
const (
	AsDesigned Spacing = iota // whichever of the others the font asks for
	Full                      // each has all of its width
	Fitted                    // they are moved together until they touch
	Smushed                   // and then one step further, where the font's rules can join them
)

// rules is a set of the ways in which two characters may become one. With none, the later always wins.
type rules uint8

const (
	equalRule      rules = 1 << iota // two that are the same
	underscoreRule                   // an underscore gives way to a bar, a slash or a bracket
	hierarchyRule                    // the later of the ranks wins
	oppositeRule                     // opposite brackets make a bar
	crossRule                        // /\ \/ >< make | Y X
	hardBlankRule                    // two hard blanks
	levelRule                        // - and _ make =
	barRule                          // bars slide along each other, however far
)

// axis is how a font joins its letters across, or its lines down.
type axis struct {
	spacing Spacing // AsDesigned counts as Full here
	rules   rules
}

// oldAxis returns the axis across that a header's old layout number stands for.
func oldAxis(number int) axis {
	switch {
	case number < 0:
		return axis{Full, 0}
	case number == 0:
		return axis{Fitted, 0}
	}
	return axis{Smushed, rules(number) & (hardBlankRule - 1)} // figlet takes no more of it
}

// fullAxes returns the axes of a full layout number, which has a byte for each.
func fullAxes(number int) (across, down axis) {
	spacingOf := func(fits, smushes int) Spacing {
		switch {
		case number&smushes != 0:
			return Smushed
		case number&fits != 0:
			return Fitted
		}
		return Full
	}
	across = axis{spacingOf(64, 128), rules(number & 63)}
	down = axis{spacingOf(8192, 16384), rules(number >> 8 & 7)}
	if number&2048 != 0 {
		down.rules |= levelRule
	}
	if number&4096 != 0 {
		down.rules |= barRule
	}
	return across, down
}

var ranks = []string{"|", `/\`, "[]", "{}", "()", "<>"}

func rankOf(c rune) int {
	return slices.IndexFunc(ranks, func(rank string) bool { return strings.ContainsRune(rank, c) })
}

// pairs has the rules that are about particular characters.
var pairs = map[[2]rune]struct {
	rule   rules
	result rune
}{
	{'[', ']'}: {oppositeRule, '|'}, {']', '['}: {oppositeRule, '|'},
	{'{', '}'}: {oppositeRule, '|'}, {'}', '{'}: {oppositeRule, '|'},
	{'(', ')'}: {oppositeRule, '|'}, {')', '('}: {oppositeRule, '|'},
	{'/', '\\'}: {crossRule, '|'}, {'\\', '/'}: {crossRule, 'Y'}, {'>', '<'}: {crossRule, 'X'},
	{'-', '_'}: {levelRule, '='}, {'_', '-'}: {levelRule, '='},
	{'|', '|'}:             {barRule, '|'},
	{hardBlank, hardBlank}: {hardBlankRule, hardBlank},
}

// join returns the character that two make, or 0 if they make none. The first is the left or the
// upper one, and newer is whichever was set later.
func (r rules) join(first, second, newer rune) rune {
	pair := pairs[[2]rune{first, second}]
	firstRank, secondRank := rankOf(first), rankOf(second)
	byRank := r&hierarchyRule != 0 && firstRank >= 0 && secondRank >= 0
	switch {
	case first == ' ':
		return second
	case second == ' ':
		return first
	case r == 0 && first == hardBlank:
		return second
	case r == 0 && second == hardBlank:
		return first
	case r == 0:
		return newer
	case r&pair.rule != 0:
		return pair.result
	case r&equalRule != 0 && first == second && first != hardBlank:
		return first
	case r&underscoreRule != 0 && first == '_' && secondRank >= 0, byRank && secondRank > firstRank:
		return second
	case r&underscoreRule != 0 && second == '_' && firstRank >= 0, byRank && firstRank > secondRank:
		return first
	}
	return 0
}
