package web

import (
	"time"

	"github.com/halfcell/halfcell/grid"
)

const (
	tickLength = time.Second / grid.TickRate
	// earliness is how long before its time a tick may run. A screen's refreshes so stay well clear of
	// the moment at which a tick falls due, be they 60, 120 or 30 a second.
	earliness = tickLength / 4
	// maxSlip is the most that a tick is stretched or shortened to keep in step with the screen.
	maxSlip = tickLength / 200
)

// frameClock turns the times of a screen's refreshes into game time. It moves by whole ticks, and
// locks on to a screen whose rate is near a multiple of theirs. Otherwise the jitter of a refresh that
// falls close to a tick would give one frame no tick and the next two, and motion would stutter.
type frameClock struct {
	now       time.Duration // a whole number of ticks
	origin    time.Duration // the screen's time at game time 0
	isRunning bool
}

// refresh takes in the time of a refresh.
func (c *frameClock) refresh(at time.Duration) {
	if !c.isRunning {
		c.isRunning = true
		c.origin = at - c.now - tickLength
	}
	lag := at - c.origin - c.now
	ticks := (lag + earliness) / tickLength
	if ticks <= 0 {
		return
	}
	c.now += ticks * tickLength
	lag -= ticks * tickLength
	c.origin += min(max(lag, -maxSlip), maxSlip)
}

// stop makes the time until the next refresh count as one tick, however long it is.
func (c *frameClock) stop() { c.isRunning = false }
