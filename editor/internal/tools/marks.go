package tools

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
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
		if !found || canvas.CellCount(m.Area) <= canvas.CellCount(smallest.Area) {
			smallest = m
			found = true
		}
	}
	return smallest, found
}

// Sign returns the character that shows a kind of statement that has no picture, or 0.
func Sign(kind string) rune {
	switch kind {
	case "actor":
		return 'A'
	case "anchor":
		return '^'
	case "box":
		return 'B'
	case "checkpoint":
		return 'C'
	case "console":
		return '$'
	case "door":
		return 'D'
	case "emit":
		return '%'
	case "light":
		return '*'
	case "part", "place":
		return 'P'
	case "point":
		return '+'
	case "start":
		return 'S'
	case "trigger":
		return 'T'
	case "water":
		return 'W'
	}
	return 0
}
