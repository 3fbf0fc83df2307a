package keys

import (
	"slices"
	"time"

	"github.com/halfcell/halfcell/input"
)

const (
	// Keyboards wait between these times before the first repeat, unless set very oddly.
	shortestDelay = 180 * time.Millisecond
	usualLongest  = 660 * time.Millisecond
	longestDelay  = 1200 * time.Millisecond

	delaySlack = 60 * time.Millisecond  // how far a first repeat strays from the delay
	hiccup     = 300 * time.Millisecond // a link can hold up a train of repeats this long

	shortestInterval = 5 * time.Millisecond // no keyboard repeats faster
	steadyCount      = 4                    // this many even gaps make a train worth learning from
)

// How long the next repeat is waited for.
const (
	unlearntWait  = 110 * time.Millisecond // while the interval is not known
	intervalSlack = 30 * time.Millisecond  // after that, two intervals and this much
	leastWait     = 90 * time.Millisecond
	mostWait      = 150 * time.Millisecond
)

// beat is what a report from a terminal without releases seems to be.
type beat uint8

const (
	tap      beat = iota // a finger came down
	doubtful             // a tap or the first repeat: what follows will tell
	repeat               // the key is being held
)

// rhythm tells taps from repeats by their timing, and learns the keyboard's. Only the last
// key pressed repeats, so one train of reports is all that there is to follow.
type rhythm struct {
	delay    time.Duration // from a press to its first repeat; 0 until learnt
	interval time.Duration // between repeats; 0 until learnt

	place   input.Key
	last    time.Duration   // when place was last reported
	lead    time.Duration   // the pause before the present run of quick reports
	quick   []time.Duration // the first gaps of that run
	spaced  int             // how many of all its gaps are no shorter than a keyboard makes them
	resumed bool            // that pause came straight after another run
}

// firstRepeat returns how long after a press its first repeat can come.
func (r *rhythm) firstRepeat() time.Duration {
	if r.delay == 0 {
		return usualLongest + delaySlack
	}
	return r.delay + delaySlack
}

// nextRepeat returns how long after a repeat the next can come.
func (r *rhythm) nextRepeat() time.Duration {
	if r.interval == 0 {
		return unlearntWait
	}
	return min(max(2*r.interval+intervalSlack, leastWait), mostWait)
}

// holding reports whether the present run began as a held key's does, with a pause.
func (r *rhythm) holding() bool { return len(r.quick) > 0 && r.lead > 0 && r.lead <= longestDelay }

// repeating reports whether the present run is surely that of a held key. Presses that a link or a
// program has sent all at once can follow a pause too, but they have no time between them.
func (r *rhythm) repeating() bool {
	return r.lead >= shortestDelay && r.holding() && r.spaced >= steadyCount
}

// hear classifies a report of the key at place.
func (r *rhythm) hear(now time.Duration, place input.Key) beat {
	gap := now - r.last
	r.last = now
	if place != r.place {
		r.place = place
		r.lead = 0
		r.spaced = 0
		r.quick = r.quick[:0]
		return tap
	}
	if gap <= r.nextRepeat() {
		if gap >= shortestInterval {
			r.spaced++
		}
		if len(r.quick) < steadyCount {
			r.quick = append(r.quick, gap)
			r.learn()
		}
		return repeat
	}
	r.lead = gap
	r.spaced = 0
	r.resumed = len(r.quick) > 0
	r.quick = r.quick[:0]
	likeHiccup := r.resumed && gap < hiccup
	likeFirstRepeat := gap >= max(shortestDelay, r.delay-delaySlack) && gap <= r.firstRepeat()
	if likeHiccup || likeFirstRepeat {
		return doubtful
	}
	return tap
}

// learn takes the timing from a pause followed by even gaps. Fingers and bursts are uneven.
func (r *rhythm) learn() {
	if len(r.quick) < steadyCount || r.resumed || r.lead < shortestDelay || r.lead > longestDelay {
		return
	}
	shortest, longest := slices.Min(r.quick), slices.Max(r.quick)
	if shortest >= shortestInterval && longest-shortest <= longest/4 {
		r.delay = r.lead
		r.interval = (shortest + longest) / 2
	}
}
