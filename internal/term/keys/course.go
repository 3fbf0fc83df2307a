package keys

import (
	"time"

	"github.com/halfcell/halfcell/input"
)

const (
	across     input.Actions = 1<<input.Left | 1<<input.Right
	along      input.Actions = 1<<input.Up | 1<<input.Down
	directions               = across | along
)

const (
	// chordTime is how soon after one direction a second counts as pressed with it.
	chordTime = 150 * time.Millisecond
	// presumedTime is how long a course outlasts the last report of a key that has silenced it. It is
	// longer than any keyboard's delay, so that it lasts for as long as that key is held.
	presumedTime = longestDelay + delaySlack
	// cautiousSpeed is the speed from rest, in percent, while a tap cannot be told from a hold.
	cautiousSpeed = 50
)

// course is the guess of where the player wants to go, in eight directions, in a terminal that
// reports no releases. Only the last key that was pressed repeats, so any other is held by presumption.
//
// A direction joins the one on the other axis only if that has just been heard. So the same fingers
// always give the same course, and a wrong guess is mended by pressing the keys again.
type course struct {
	held     input.Actions // the directions, or 0 at rest
	until    time.Duration // the time at which it ends, unless it latches
	latches  bool          // it goes on until the opposite key
	cautious bool          // it has set off from rest, and no key is known to be held

	last     input.Actions // the directions of the key that was heard last
	joinable time.Duration // the time until which another key makes a diagonal with that one
}

func (c *course) hasEnded(now time.Duration) bool { return !c.latches && now >= c.until }

// hear takes in a report of a key that has the given actions.
func (c *course) hear(now time.Duration, actions input.Actions, b beat, r *rhythm) {
	if c.hasEnded(now) {
		c.held = 0
	}
	pressed := actions & directions
	if pressed == 0 {
		c.until = now + presumedTime
		c.cautious = false
		return
	}
	isStillHeld := b != tap && c.held&pressed == pressed
	if !isStillHeld {
		c.turn(now, pressed)
	}
	c.last = pressed
	c.until = now + r.firstRepeat()
	c.joinable = now + chordTime
	if b == repeat {
		c.until = now + r.nextRepeat()
		c.joinable = now + r.nextRepeat()*2/3 // time for one repeat, so that a key that was let go does not join
	}
	c.cautious = c.cautious && b == tap
}

// turn takes in a new press of a direction.
func (c *course) turn(now time.Duration, pressed input.Actions) {
	sameAxis := axesOf(pressed)
	isOpposite := c.held&sameAxis&^pressed != 0
	switch {
	case c.latches && isOpposite:
		c.held = 0
	case c.held != 0 && now <= c.joinable:
		c.held = c.last&c.held&^sameAxis | pressed
	default:
		c.cautious = c.held == 0 && !c.latches
		c.held = pressed
	}
}

// axesOf returns both directions of each axis that some directions are on.
func axesOf(some input.Actions) (axes input.Actions) {
	for _, axis := range [...]input.Actions{across, along} {
		if some&axis != 0 {
			axes |= axis
		}
	}
	return axes
}

// speed returns the value of Buttons.Inferred.
func (c *course) speed() uint8 {
	if c.cautious {
		return cautiousSpeed
	}
	return fullSpeed
}
