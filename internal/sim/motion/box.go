package motion

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// Box is a rectangle in a level that includes Min and excludes Max.
type Box struct{ Min, Max grid.Vec }

// Between returns the box that has two given points at opposite corners.
func Between(p, q grid.Vec) Box {
	return Box{
		Min: grid.Vec{X: min(p.X, q.X), Y: min(p.Y, q.Y)},
		Max: grid.Vec{X: max(p.X, q.X), Y: max(p.Y, q.Y)},
	}
}

// BoxOf returns the box that covers a rectangle of cells.
func BoxOf(cells grid.Rect) Box {
	return Box{Min: grid.At(cells.Min.X, cells.Min.Y), Max: grid.At(cells.Max.X, cells.Max.Y)}
}

// Cells returns the cells that the box touches.
func (b Box) Cells() grid.Rect {
	return grid.Rect{Min: grid.Pt(b.Min.X.Floor(), b.Min.Y.Floor()), Max: grid.Pt(b.Max.X.Ceil(), b.Max.Y.Ceil())}
}

// Centre returns the middle of the box.
func (b Box) Centre() grid.Vec {
	return grid.Vec{X: b.Min.X + (b.Max.X-b.Min.X)/2, Y: b.Min.Y + (b.Max.Y-b.Min.Y)/2}
}

// Shift returns the box moved by a displacement.
func (b Box) Shift(by grid.Vec) Box { return Box{Min: b.Min.Add(by), Max: b.Max.Add(by)} }

func (b Box) overlaps(other Box) bool {
	return inLine(b, other) && b.Min.Y < other.Max.Y && other.Min.Y < b.Max.Y
}

// swept returns the box that holds b both before and after a displacement.
func (b Box) swept(by grid.Vec) Box {
	return Box{
		Min: b.Min.Add(grid.Vec{X: min(by.X, 0), Y: min(by.Y, 0)}),
		Max: b.Max.Add(grid.Vec{X: max(by.X, 0), Y: max(by.Y, 0)}),
	}
}

// gapTo returns how far b can go in a direction, which is along one axis, before it meets another box.
func (b Box) gapTo(other Box, direction grid.Vec) grid.Fixed {
	switch {
	case direction.X > 0:
		return other.Min.X - b.Max.X
	case direction.X < 0:
		return b.Min.X - other.Max.X
	case direction.Y > 0:
		return other.Min.Y - b.Max.Y
	}
	return b.Min.Y - other.Max.Y
}

func (b Box) contains(at grid.Vec) bool {
	return at.X >= b.Min.X && at.X < b.Max.X && at.Y >= b.Min.Y && at.Y < b.Max.Y
}

// Met reports whether b overlapped a box that stood still, at some moment of a tick in which
// the displacement moved brought b to where it is.
//
// An overlap that began before the tick and has ended since was reported on the tick before, and
// so does not count. If there was no tick before for one of the boxes, set firstTick to count it.
func (b Box) Met(still Box, moved grid.Vec, firstTick bool) bool {
	// Time runs backwards here.
	const now, tickStart = 0, int64(grid.One)
	fromX, toX := overlapTimes(still.Min.X-b.Max.X, still.Max.X-b.Min.X, -moved.X)
	fromY, toY := overlapTimes(still.Min.Y-b.Max.Y, still.Max.Y-b.Min.Y, -moved.Y)
	latest := max(fromX, fromY)
	earliest := min(toX, toY)
	if latest >= earliest || earliest <= now {
		return false
	}
	overlapsNow := latest < now
	beganOnThisTick := earliest <= tickStart
	return overlapsNow || beganOnThisTick || firstTick && latest < tickStart
}

// fractionBits is the number of bits after the point in a grid.Fixed.
const fractionBits = 16

// overlapTimes returns the times between which a point that starts at 0, and moves by step in
// each unit of time, is strictly between low and high. The times are in 48.16 fixed point.
func overlapTimes(low, high, step grid.Fixed) (from, to int64) {
	if step == 0 {
		if low < 0 && high > 0 {
			return math.MinInt64, math.MaxInt64
		}
		return 0, 0
	}
	atLow := int64(low) << fractionBits / int64(step)
	atHigh := int64(high) << fractionBits / int64(step)
	return min(atLow, atHigh), max(atLow, atHigh)
}
