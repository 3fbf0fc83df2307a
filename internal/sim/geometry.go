package sim

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// Box is a rectangle in a level that includes Min and excludes Max.
type Box struct{ Min, Max grid.Vec }

// Cells returns the cells that the box touches.
func (b Box) Cells() grid.Rect {
	return grid.Rect{Min: grid.Pt(b.Min.X.Floor(), b.Min.Y.Floor()), Max: grid.Pt(b.Max.X.Ceil(), b.Max.Y.Ceil())}
}

func (b Box) centre() grid.Vec {
	return grid.Vec{X: b.Min.X + (b.Max.X-b.Min.X)/2, Y: b.Min.Y + (b.Max.Y-b.Min.Y)/2}
}

func (b Box) shift(by grid.Vec) Box { return Box{b.Min.Add(by), b.Max.Add(by)} }

// between returns the box with two opposite corners.
func between(p, q grid.Vec) Box {
	return Box{grid.Vec{X: min(p.X, q.X), Y: min(p.Y, q.Y)}, grid.Vec{X: max(p.X, q.X), Y: max(p.Y, q.Y)}}
}

// standing returns the box of the given size whose bottom edge has its middle at feet.
func standing(size, feet grid.Vec) Box {
	left := feet.X - size.X/2
	return Box{grid.Vec{X: left, Y: feet.Y - size.Y}, grid.Vec{X: left + size.X, Y: feet.Y}}
}

// Body returns the box of an actor that tiles stop.
func (w *World) Body(a *Actor) Box { return standing(w.kindOf(a).Size, a.Pos) }

// met reports whether b overlapped still at some moment of a tick in which it came to where
// it is by the displacement moved. An overlap that began before the tick and is over was the
// last tick's business, unless this is the first.
func (b Box) met(still Box, moved grid.Vec, first bool) bool {
	// Going back in time, from 0 (now) to One (the start of the tick).
	fromX, toX := overlapTimes(still.Min.X-b.Max.X, still.Max.X-b.Min.X, -moved.X)
	fromY, toY := overlapTimes(still.Min.Y-b.Max.Y, still.Max.Y-b.Min.Y, -moved.Y)
	from, to := max(fromX, fromY), min(toX, toY)
	return from < to && to > 0 && (from < 0 || to <= int64(grid.One) || first && from < int64(grid.One))
}

// overlapTimes returns when something that moves by step each unit of time is strictly
// between low and high. Time is in 48.16 fixed point.
func overlapTimes(low, high, step grid.Fixed) (from, to int64) {
	if step == 0 {
		if low < 0 && high > 0 {
			return math.MinInt64, math.MaxInt64
		}
		return 0, 0
	}
	from, to = int64(low)<<16/int64(step), int64(high)<<16/int64(step)
	return min(from, to), max(from, to)
}

// distance returns the length of v in columns, where a row counts as two.
func distance(v grid.Vec) grid.Fixed {
	x, y := int64(v.X)>>2, int64(v.Y)>>1
	// A square root is rounded exactly, so it is the same on every machine.
	return grid.Fixed(min(int64(math.Sqrt(float64(x*x+y*y)))<<2, math.MaxInt32))
}

// scaleTo returns a vector in the direction of v whose distance is length.
func scaleTo(v grid.Vec, length grid.Fixed) grid.Vec {
	d := int64(distance(v))
	if d == 0 {
		return grid.Vec{}
	}
	return grid.Vec{X: grid.Fixed(int64(v.X) * int64(length) / d), Y: grid.Fixed(int64(v.Y) * int64(length) / d)}
}

// perTick turns cells a second into cells a tick.
func perTick(v grid.Vec) grid.Vec { return grid.Vec{X: v.X / grid.TickRate, Y: v.Y / grid.TickRate} }

// perSecond turns cells a tick into cells a second, up to the top speed.
func perSecond(v grid.Vec) grid.Vec {
	const most = maxSpeed * grid.One / grid.TickRate
	return grid.Vec{X: clamp(v.X, most) * grid.TickRate, Y: clamp(v.Y, most) * grid.TickRate}
}

func clamp(f, limit grid.Fixed) grid.Fixed { return min(max(f, -limit), limit) }

// approach returns from moved towards to by at most step.
func approach(from, to, step grid.Fixed) grid.Fixed { return from + clamp(to-from, step) }

func sign(f grid.Fixed) int { return int(min(max(f, -1), 1)) }
