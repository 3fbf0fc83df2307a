package term

import "time"

const (
	gaugeMemory = 16  // acknowledgements after which one counts about a third as much towards the speed
	tripEra     = 256 // acknowledgements after which the link may be found to have a longer route
	smallFrame  = 400 // bytes that add little to a round trip
)

// gauge measures a link by the acknowledgements of frames. A terminal that is slow to read counts as a slow link.
type gauge struct {
	delay time.Duration // the round trip when nothing is queueing, or 0 if that is not known

	// The link has lately carried so many bytes in so much time, not counting the time when it was idle.
	bytes int
	busy  time.Duration
	last  time.Duration // when the latest acknowledgement came

	era era
}

// era is some round trips in a row.
type era struct {
	trips    int
	quickest time.Duration
	bytes    int // that the quickest carried
}

// measure takes in the acknowledgement of a flight.
func (g *gauge) measure(f flight, now time.Duration) {
	bytes := f.bytes / max(f.frames, 1) // of frames that share an acknowledgement, only the last is timed
	g.measureDelay(max(now-f.at, 1), bytes)

	// The link started on a frame when that reached it, or when it had finished the one before.
	started := max(f.at+g.delay, g.last)
	g.busy += max(now-started, 0) - g.busy/gaugeMemory
	g.bytes += bytes - g.bytes/gaugeMemory
	g.last = now
}

// measureDelay lowers the delay at once. It raises it only to the quickest trip of a whole era, and
// only if the bytes of that trip are unlikely to be what made it longer.
func (g *gauge) measureDelay(trip time.Duration, bytes int) {
	if g.delay == 0 || trip < g.delay {
		g.delay = trip
	}
	if g.era.trips == 0 || trip < g.era.quickest {
		g.era.quickest, g.era.bytes = trip, bytes
	}
	g.era.trips++
	if g.era.trips < tripEra {
		return
	}
	if g.era.bytes <= smallFrame || g.era.quickest >= g.delay+behindAfter {
		g.delay = g.era.quickest
	}
	g.era = era{}
}

// timeFor returns how long the link takes to carry some bytes, and whether that is known.
func (g *gauge) timeFor(bytes int) (time.Duration, bool) {
	if g.bytes == 0 {
		return 0, false
	}
	return time.Duration(float64(g.busy) * float64(bytes) / float64(g.bytes)), true
}
