package syntax

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Hint returns `; did you mean "x"?` for the known name nearest to a misspelt one, or for
// one that was given with its file's extension, or "" if there is none.
func Hint(name string, known []string) string {
	best := suggestion(name, known)
	if best == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", best)
}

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

// Nearest returns the known name that is a slip or two from name, or "". Ties go to the name
// that sorts first, so the order of known is free.
func Nearest(name string, known []string) string {
	typed := []rune(strings.ToLower(name))
	best, nearest := "", 1+min(max(1, (len(typed)+1)/3), 3)
	for _, candidate := range known {
		want := []rune(strings.ToLower(candidate))
		if max(len(want)-len(typed), len(typed)-len(want)) > nearest || len(want) > 64 {
			continue
		}
		if d := distance(typed, want); d < nearest || d == nearest && candidate < best {
			best, nearest = candidate, d
		}
	}
	return best
}

// Choices is Hint for a short, fixed set of names: it lists them all when none is near.
func Choices(name string, known []string) string {
	if hint := Hint(name, known); hint != "" || len(known) == 0 {
		return hint
	}
	return "; choose from " + strings.Join(known, ", ")
}

// distance counts the insertions, deletions, changes and swaps of neighbours from a to b.
func distance(a, b []rune) int {
	d := make([][]int, len(a)+1)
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
