package sim

import "github.com/halfcell/halfcell/grid"

// This file is how steps and lunges show on the pixel displays. None of it changes the simulation.

// Glide is a picture's way to a place that its subject has reached at once.
type Glide struct {
	From  grid.Vec // where the picture started, from that place
	Start int64    // the first tick on which it moves
	Ticks int32
}

// maxLag is how far a picture can be left behind by one quick step after another, along each axis.
const maxLag = 2 * grid.One

// Lag returns where the picture is at the end of a tick, from where it is going.
func (g Glide) Lag(tick int64) grid.Vec {
	left := min(g.Start+int64(g.Ticks)-tick-1, int64(g.Ticks))
	if left <= 0 {
		return grid.Vec{}
	}
	return share(g.From, left, int64(g.Ticks))
}

// After returns the glide that takes the place of g when the subject moves again on a tick.
func (g Glide) After(move grid.Vec, tick int64, ticks int32) Glide {
	lag := g.Lag(tick - 1)
	if g.Start == tick {
		lag = g.From
	}
	from := grid.Vec{X: furtherBehind(lag.X, move.X), Y: furtherBehind(lag.Y, move.Y)}
	return Glide{From: from, Start: tick, Ticks: ticks}
}

// furtherBehind returns the lag along one axis after a move.
func furtherBehind(lag, move grid.Fixed) grid.Fixed {
	most := max(maxLag, move.Abs())
	return min(max(lag-move, -most), most)
}

func share(v grid.Vec, part, whole int64) grid.Vec {
	return grid.Vec{X: grid.Fixed(int64(v.X) * part / whole), Y: grid.Fixed(int64(v.Y) * part / whole)}
}

// lunge is a picture's dart towards a cell and back.
type lunge struct {
	reach grid.Vec
	start int64
}

// The ticks that a lunge takes on the way out, and on the way back.
const lungeOut, lungeBack = 3, 6

func newLunge(towards grid.Point, tick int64) lunge {
	return lunge{reach: share(grid.At(towards.X, towards.Y), 2, 5), start: tick}
}

func (l lunge) offset(tick int64) grid.Vec {
	age := max(tick-l.start+1, 0)
	if age <= lungeOut {
		return share(l.reach, age, lungeOut)
	}
	return share(l.reach, max(lungeOut+lungeBack-age, 0), lungeBack)
}

// shownTick returns the first tick whose picture can show what happens now.
func (w *World) shownTick() int64 {
	if w.searches.inTick {
		return w.tick
	}
	return w.tick + 1
}

// Glide returns the glide of an actor's last step.
func (w *World) Glide(a *Actor) Glide { return a.glide }

// Lag returns where the pixel displays show an actor, from where it is.
func (w *World) Lag(a *Actor) grid.Vec {
	base := a.base(&w.actors) // what is held or carried goes with it
	lag := base.glide.Lag(w.tick).Add(base.lunge.offset(w.tick))
	if base != a {
		lag = lag.Add(a.glide.Lag(w.tick)).Add(a.lunge.offset(w.tick))
	}
	return lag
}
