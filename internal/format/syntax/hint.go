package syntax

import (
	"path"
	"slices"
	"strings"
)

// suggestion returns the known name nearest to a misspelt one, or to one that was given with
// its file's extension, or "".
func suggestion(name string, known []string) string {
	nearest := Nearest(name, known)
	stem := strings.TrimSuffix(name, path.Ext(name))
	if nearest == "" && stem != name && slices.Contains(known, stem) {
		return stem
	}
	return nearest
}

// longestSuggestion is in characters. It bounds the work of comparing two names.
const longestSuggestion = 64

// Nearest returns the known name that is a slip or two from name, or "". Ties go to the name
// that sorts first, so the order of known is free.
func Nearest(name string, known []string) string {
	typed := []rune(strings.ToLower(name))
	mostSlips := min(max(1, (len(typed)+1)/3), 3)
	best := ""
	bestSlips := mostSlips + 1
	for _, candidate := range known {
		want := []rune(strings.ToLower(candidate))
		lengthGap := max(len(want)-len(typed), len(typed)-len(want))
		if lengthGap > bestSlips || len(want) > longestSuggestion {
			continue
		}
		slips := distance(typed, want)
		if slips < bestSlips || slips == bestSlips && candidate < best {
			best, bestSlips = candidate, slips
		}
	}
	return best
}

// distance counts the insertions, deletions, changes and swaps of neighbours from a to b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1) // d[i][j] is the distance from a[:i] to b[:j]
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
			if a[i-1] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-1][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], 1+d[i-2][j-2])
			}
		}
	}
	return d[len(a)][len(b)]
}
