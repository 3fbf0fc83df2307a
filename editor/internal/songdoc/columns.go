package songdoc

import (
	"regexp"
	"strings"
)

// FormatColumns returns the steps of some voices as a file has them, with a blank line between the voices.
func FormatColumns(columns [][]Step) string {
	var tracks []string
	for _, steps := range columns {
		tracks = append(tracks, strings.Join(wordsOf(spell(steps)), " "))
	}
	return strings.Join(tracks, "\n\n")
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

// ParseColumns is the reverse of FormatColumns. It leaves out what is past the most voices and steps,
// and makes every column as long as the longest.
func ParseColumns(text string, mostVoices, mostSteps int) ([][]Step, error) {
	var columns [][]Step
	longest := 0
	for _, track := range blankLine.Split(text, -1) {
		steps, err := ParseSteps(track, mostSteps)
		if err != nil {
			return nil, err
		}
		if len(steps) > 0 && len(columns) < mostVoices {
			columns = append(columns, steps)
			longest = max(longest, len(steps))
		}
	}
	for i, steps := range columns {
		columns[i] = append(steps, make([]Step, longest-len(steps))...)
	}
	return columns, nil
}
