package i18n

import "github.com/halfcell/halfcell/internal/ui/linebreak"

// Wrap breaks text into lines of at most width cells, and at each "\n". Lines break at spaces,
// and between Chinese or Japanese characters, but not before closing punctuation nor after
// opening. A word too long for a line is cut, and a line always takes at least one character.
func Wrap(text string, width int) []string { return linebreak.Append(nil, text, width) }
