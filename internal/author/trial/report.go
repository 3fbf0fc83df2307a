package trial

import (
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// String returns the facts that say how the hero stands, as a test would write them.
func (s standing) String() string {
	facts := fmt.Sprintf("state is %s and x is %d and y is %d", s.state, s.at.X.Floor(), s.at.Y.Floor())
	if s.level == "" {
		return facts
	}
	return "level is " + s.level + " and " + facts
}

// String returns all that is known of the failure, in lines that are safe to print.
func (f *Failure) String() string {
	lines := []string{f.Problem.Error()}
	if f.Fault != nil {
		lines = append(lines, f.Fault.Error())
	}
	if f.Hero != "" {
		lines = append(lines, "hero: "+f.Hero)
	}
	for _, line := range f.Log {
		lines = append(lines, "log: "+line)
	}
	if f.Expected == nil {
		lines = append(lines, picture(f.Found, f.Found)...)
	} else {
		lines = append(lines, "expected:")
		lines = append(lines, picture(f.Expected, f.Found)...)
		lines = append(lines, "found:")
		lines = append(lines, picture(f.Found, f.Expected)...)
	}
	return syntax.Printable(strings.Join(lines, "\n"))
}

// picture returns rows between bars. After each that differs from the other picture's is the first cell in
// which it does.
func picture(rows, others []string) []string {
	lines := make([]string, len(rows))
	for y, row := range rows {
		lines[y] = "|" + row + "|"
		switch {
		case y >= len(others):
			lines[y] += fmt.Sprintf(" < 0 %d", y)
		case !sameRow(row, others[y]):
			lines[y] += fmt.Sprintf(" < %d %d", firstDifference(row, others[y]), y)
		}
	}
	return lines
}

// firstDifference returns the first column in which two rows differ. Past its end a row has spaces.
func firstDifference(a, b string) int {
	first := []rune(a + strings.Repeat(" ", len(b)))
	second := []rune(b + strings.Repeat(" ", len(a)))
	same := 0
	for same < min(len(first), len(second)) && first[same] == second[same] {
		same++
	}
	return grid.TextWidth(string(first[:same]))
}
