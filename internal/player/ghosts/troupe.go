package ghosts

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

const (
	// easeTicks sets how quickly a ghost catches up: by one part in so many on each tick.
	easeTicks = 3
	// leap is the distance, in columns, past which a ghost has not run but been put somewhere else.
	leap = 12
	// arrived is how near a ghost comes before it is put in its place, so that a still picture follows.
	arrived = grid.One / 16
)

// Troupe is the ghosts that one player sees. Games are not in step, so another's hero is seen to
// move by fits and starts. A Troupe eases each ghost towards its hero, which makes that smooth.
type Troupe struct {
	shown []Ghost
	spare []Ghost // memory for the next of those
	ticks int     // since Follow was last called
}

// Tick counts a tick of the player's own game.
func (t *Troupe) Tick() { t.ticks = min(t.ticks+1, grid.TickRate) }

// Follow returns the ghosts as they are to be drawn now. They are valid until the next call.
func (t *Troupe) Follow(company Company) []Ghost {
	next := company.Near(t.spare[:0])
	for i := range next {
		ghost := &next[i]
		before := slices.IndexFunc(t.shown, func(g Ghost) bool { return g.ID == ghost.ID })
		if before >= 0 {
			ghost.At = ease(t.shown[before].At, ghost.At, t.ticks)
		}
	}
	t.spare = t.shown
	t.shown = next
	t.ticks = 0
	return t.shown
}

// ease returns where a ghost is after following its hero for some ticks.
func ease(from, to grid.Vec, ticks int) grid.Vec {
	behind := from.Sub(to)
	if columns(behind) > grid.Int(leap) {
		return to
	}
	for range ticks {
		behind.X -= behind.X / easeTicks
		behind.Y -= behind.Y / easeTicks
	}
	if columns(behind) < arrived {
		return to
	}
	return to.Add(behind)
}

// columns returns the longer side of a displacement. A row counts as two columns.
func columns(v grid.Vec) grid.Fixed { return max(v.X.Abs(), v.Y.Abs()*2) }
