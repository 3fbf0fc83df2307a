package uikit

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Arrow returns the step that an arrow key stands for, or (0, 0) for any other key.
func Arrow(key input.Key) grid.Point {
	switch key {
	case input.KeyLeft:
		return grid.Pt(-1, 0)
	case input.KeyRight:
		return grid.Pt(1, 0)
	case input.KeyUp:
		return grid.Pt(0, -1)
	case input.KeyDown:
		return grid.Pt(0, 1)
	}
	return grid.Point{}
}

// Cycle returns the index after (step 1) or before (step -1) an index among count things, going
// round at the ends. From -1, which is none of them, it goes to the first or to the last.
func Cycle(index, step, count int) int {
	if index < 0 && step < 0 {
		return count - 1
	}
	return (index + step + count) % count
}

// ArrowPresses returns some presses of Down, or of Up if the number is below zero.
func ArrowPresses(down int) []input.Event {
	if down < 0 {
		return slices.Repeat([]input.Event{input.Press(input.KeyUp, 0)}, -down)
	}
	return slices.Repeat([]input.Event{input.Press(input.KeyDown, 0)}, down)
}
