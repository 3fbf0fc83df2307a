package keys

import (
	"time"

	"github.com/halfcell/halfcell/input"
)

const (
	tick = time.Second / 60

	fullSpeed = 100 // percent

	// tapStride is how far a tap moves, in percent of full speed times ticks: ten ticks at
	// 24 columns a second are 4 columns.
	tapStride = 10 * fullSpeed

	tapHold = 150 * time.Millisecond // how long a tap counts as held, where nothing else decides
)

// Sets of actions that are guessed in their own way.
const (
	// These creep while a tap cannot be told from a hold.
	running input.Actions = 1<<input.Left | 1<<input.Right
	// These stay held until the first repeat is overdue, so that holding one is one press.
	once input.Actions = 1<<input.Jump | 1<<input.Use
)

// guess is a key that is thought to be held, in a terminal that reports no releases.
type guess struct {
	stroke
	down   time.Duration // the time until which the key counts as down
	acts   time.Duration // the time until which its actions count as held
	decide time.Duration // the time at which a doubtful report becomes a press unless it repeats; 0 if there is none

	// Left and Right go at full speed until the time sprint. Then they creep, spreading what is
	// left of stride over the time until acts.
	sprint  time.Duration
	stride  int  // in the unit of tapStride
	latched bool // it runs until another key stops it
}

// extend takes in a report of g's key, and sets how much longer the key counts as held.
func (g *guess) extend(now time.Duration, b beat, r *rhythm) {
	g.decide = 0
	g.down = now + tapHold
	if b == repeat {
		g.down = now + r.nextRepeat()
	}
	switch {
	case g.actions&(running|once) == 0: // an ordinary action is held for as long as its key
		g.acts = g.down
	case b != repeat: // the key may be held, with its first repeat still to come
		g.acts = now + r.firstRepeat()
	case g.actions&running == 0: // a late repeat must not look like a second press
		g.acts = now + hiccup
	default: // a run stops soon after its repeats do
		g.acts = g.down
	}
	if b != tap {
		g.sprint = now + r.nextRepeat()
	}
	if b != repeat {
		g.stride += tapStride
	}
}

// speed returns the share of full speed for this tick, and takes it off the stride.
func (g *guess) speed(now time.Duration) uint8 {
	speed := fullSpeed
	if !g.latched && now >= g.sprint {
		ticksLeft := int((g.acts-now)/tick) + 1
		speed = min(max(g.stride/ticksLeft, 1), fullSpeed)
	}
	g.stride = max(g.stride-speed, 0)
	return uint8(speed)
}
