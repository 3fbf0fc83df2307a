package term

import (
	"time"

	"github.com/halfcell/halfcell/grid"
)

const (
	maxInFlight = 7                      // package kitty keeps shared memory for one more
	congestion  = 150 * time.Millisecond // a round trip that is longer than the best by this much has queued
	ackWait     = 3 * time.Second        // an acknowledgement that takes this long is given up for lost
	nearTrip    = 2 * time.Millisecond   // no network has a round trip as short as this

	// A thrifty pacer has one acknowledgement stand for so many frames, unless they take more bytes
	// than this, or the last round trip was longer than the best by this much.
	batchFrames = 3
	batchBytes  = 24 << 10
	batchDelay  = 20 * time.Millisecond
	maxBatches  = 4 // in flight

	// While frames can still be made smaller, none is dropped until those in flight would take the
	// link this long, or are this many.
	maxQueue       = 90 * time.Millisecond
	maxQueueFrames = 16
)

// flight is the frames that one acknowledgement stands for.
type flight struct {
	at            time.Duration // when the last was sent
	frames, bytes int
}

// pacer bounds the frames that are on their way to the screen. Without it, the buffers of a
// slow link would hold seconds of them.
type pacer struct {
	sent     []flight      // those that are not acknowledged yet, oldest first
	progress time.Duration // when a frame was last sent or acknowledged
	fastest  time.Duration // the quickest round trip so far
	latest   time.Duration // the last one
	gauge    gauge

	// needsRest leaves the terminal idle after each frame. xterm reads no key while it has
	// output to draw, so with the next frame always waiting it would read none at all.
	needsRest bool

	isThrifty  bool   // it asks for few acknowledgements while the link keeps up
	isWatchful bool   // but not just now, since the link has lately been behind
	unasked    flight // what has been sent since one was last asked for
}

// batches reports whether an acknowledgement may stand for several frames just now.
func (p *pacer) batches() bool {
	return p.isThrifty && !p.isWatchful && !p.needsRest && p.fastest > 0 && p.latest <= p.fastest+batchDelay
}

// asksAfter counts a frame of some bytes, and reports whether the terminal is to acknowledge it.
func (p *pacer) asksAfter(bytes int) bool {
	p.unasked.frames++
	p.unasked.bytes += bytes
	return !p.batches() || p.unasked.frames >= batchFrames || p.unasked.bytes >= batchBytes
}

// send notes that a frame has been sent, with a request to acknowledge it.
func (p *pacer) send(now time.Duration) {
	p.unasked.at = now
	p.sent = append(p.sent, p.unasked)
	p.unasked = flight{}
	p.progress = now
}

// acknowledge notes that the terminal has read the oldest frame in flight.
func (p *pacer) acknowledge(now time.Duration) {
	if len(p.sent) == 0 {
		return
	}
	p.gauge.measure(p.sent[0], now)
	p.latest = max(now-p.sent[0].at, 1)
	if p.fastest == 0 || p.latest < p.fastest {
		p.fastest = p.latest
	}
	p.sent = append(p.sent[:0], p.sent[1:]...)
	p.progress = now
}

// near reports whether the terminal answers so quickly that no network can lie between.
func (p *pacer) near() bool { return p.fastest > 0 && p.fastest < nearTrip }

// ready reports whether another frame may be sent. Two may be in flight, and as many more as
// fit in the round trip of a distant terminal, but only one while frames are queueing.
func (p *pacer) ready(now time.Duration) bool {
	if now-p.progress > ackWait {
		p.sent = p.sent[:0]
	}
	if p.latest > p.fastest+congestion {
		return len(p.sent) == 0
	}
	window := 2 + int(p.fastest*grid.TickRate/time.Second)
	if p.needsRest {
		window--
	}
	most := maxInFlight
	if p.batches() {
		most = maxBatches
	}
	return len(p.sent) < min(window, most)
}

// canQueue reports whether the link has so little to carry that one more frame may wait behind it.
func (p *pacer) canQueue(now time.Duration) bool {
	if p.needsRest || p.batches() || len(p.sent) >= maxQueueFrames || p.latest > p.fastest+congestion {
		return false
	}
	bytes := 0
	for _, f := range p.sent {
		bytes += f.bytes
	}
	needed, isKnown := p.gauge.timeFor(bytes)
	return isKnown && needed < p.fastest+maxQueue && p.overdue(now) < maxQueue
}

// overdue returns how long ago an idle link would have acknowledged the oldest frame in flight, or 0.
func (p *pacer) overdue(now time.Duration) time.Duration {
	if len(p.sent) == 0 {
		return 0
	}
	return max(now-p.sent[0].at-p.gauge.delay, 0)
}
