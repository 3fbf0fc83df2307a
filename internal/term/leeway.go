package term

import (
	"time"

	"github.com/halfcell/halfcell/internal/render/ansi"
)

const (
	reviewPeriod  = 100 * time.Millisecond
	behindAfter   = 25 * time.Millisecond  // a link is behind once a frame is overdue by this much
	hopelessAfter = 600 * time.Millisecond // a link that stays behind for this long at the widest leeway is too slow

	// If the link falls behind this soon after the leeway has narrowed, that is not tried again for a while.
	trialLength = time.Second
	waryLength  = 5 * time.Second
)

// A load is the time that the link needs for a period's frames, as a percentage of the period.
const (
	lightLoad = 45 // there is room for frames that are twice as large
	easyLoad  = 70 // there is room for one step less of leeway
	fullLoad  = 85 // a queue would be slow to drain

	loadPerStep = 30 // what a step of leeway takes off an overload, at best
)

// easer gives the colours of the text display more leeway while the link falls behind, and takes
// that back once there is room. It goes by small steps, quickly up and slowly down, so that the
// picture does not pump between rough and fine.
type easer struct {
	leeway    ansi.Leeway
	load      int           // a mean of the last few periods
	calm      time.Duration // when the link was last behind, or the leeway last narrowed
	stuck     time.Duration // for how long it has been behind at the widest
	narrowed  time.Duration // when the leeway last narrowed, or 0
	waryUntil time.Duration // only a light load narrows it before then

	// These are of the period since the last review.
	start      time.Duration
	bytes      int
	isBehind   bool
	hasDropped bool // a frame was dropped while the link was behind
}

// observe notes how overdue the link was when a frame was due, and whether that had to be dropped.
func (e *easer) observe(overdue time.Duration, isDropped bool) {
	if overdue >= behindAfter {
		e.isBehind = true
		e.hasDropped = e.hasDropped || isDropped
	}
}

// review sets the leeway for the next frame.
func (e *easer) review(now time.Duration, link *gauge) {
	period := now - e.start
	if period < reviewPeriod {
		return
	}
	needed, isKnown := link.timeFor(e.bytes)
	load := int(100 * needed / period)
	if !isKnown && e.bytes > 0 {
		load = easyLoad
	}
	e.load = (2*e.load + min(load, 100)) / 3
	if e.isBehind {
		e.widen(now, e.widening(load, period))
	} else {
		e.stuck = 0
		e.narrow(now)
	}
	e.start, e.bytes, e.isBehind, e.hasDropped = now, 0, false, false
}

// widen is the review of a period in which the link was behind.
func (e *easer) widen(now time.Duration, steps ansi.Leeway) {
	if e.leeway == ansi.MaxLeeway {
		e.stuck += now - e.start
	}
	if steps > 0 && e.narrowed > 0 && now-e.narrowed < trialLength {
		e.waryUntil = now + waryLength
	}
	e.leeway = min(e.leeway+steps, ansi.MaxLeeway)
	e.calm = now
}

// narrow is the review of a period in which it kept up.
func (e *easer) narrow(now time.Duration) {
	isWary := now < e.waryUntil && e.load >= lightLoad
	if e.leeway > 0 && !isWary && now-e.calm >= patience(e.load) {
		e.leeway--
		e.calm, e.narrowed = now, now
	}
}

// isHopeless reports whether no leeway is enough for the link to carry every frame.
func (e *easer) isHopeless() bool { return e.stuck >= hopelessAfter }

// widening returns the steps to add on a link that is behind. It is none if the link is catching up already.
func (e *easer) widening(load int, period time.Duration) ansi.Leeway {
	const mostSteps = 3
	steps := 0
	if load >= fullLoad {
		steps = 1 + (load-fullLoad)/loadPerStep
	}
	// Dropped frames are missing from the load, and have put off the review. Under a light load,
	// though, the link has only stalled, and smaller frames would not have helped.
	if e.hasDropped && load >= lightLoad {
		steps = max(steps, int(period/reviewPeriod))
	}
	return ansi.Leeway(min(steps, mostSteps))
}

// patience returns how long the link must keep up under a load for the leeway to narrow by a step.
// Even a full link gets a try in the end, since a terminal that is late to answer looks like one.
func patience(load int) time.Duration {
	switch {
	case load < lightLoad:
		return reviewPeriod
	case load < easyLoad:
		return 400 * time.Millisecond
	case load < fullLoad:
		return 2 * time.Second
	}
	return 5 * time.Second
}
