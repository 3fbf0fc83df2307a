package tools

import (
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Mark is something that stands on the sheet without being its cells: a box, a light, an actor.
type Mark struct {
	Area   grid.Rect
	Sign   rune // shows it; 0 if it has a picture of its own
	Label  string
	Move   func(by grid.Point) error
	Edit   func()
	Remove func() error
}

// Things is an editor's side of the Things tool.
type Things interface {
	// Marks returns what the tool works on, back to front.
	Marks() []Mark
	// SeekMark returns the mark at the cursor. It may go to another sheet to reach one.
	SeekMark() (Mark, bool)
	// AddMark offers to put a new one at the cursor.
	AddMark()
}

// markAt returns the smallest mark at a cell, and of equally small ones the frontmost.
func markAt(marks []Mark, at grid.Point) (smallest Mark, found bool) {
	for _, m := range marks {
		if !at.In(m.Area) {
			continue
		}
		if !found || gridkit.CellCount(m.Area) <= gridkit.CellCount(smallest.Area) {
			smallest = m
			found = true
		}
	}
	return smallest, found
}

// Sign returns the character that shows a kind of statement that has no picture. It is the kind's
// initial, unless something else says more.
func Sign(kind string) rune {
	switch kind {
	case "stamp", "mesh":
		return 0 // they are their own pictures
	case "anchor":
		return '^'
	case "console":
		return '$'
	case "emit":
		return '%'
	case "light":
		return '*'
	case "point":
		return '+'
	}
	return unicode.ToUpper(rune(kind[0]))
}
