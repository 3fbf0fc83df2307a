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
)

// pacer bounds the frames that are on their way to the screen. Without it, the buffers of a
// slow link would hold seconds of them.
type pacer struct {
	sent     []time.Duration // when each frame in flight was sent, oldest first
	progress time.Duration   // when a frame was last sent or acknowledged
	fastest  time.Duration   // the quickest round trip so far
	latest   time.Duration   // the last one

	// needsRest leaves the terminal idle after each frame. xterm reads no key while it has
	// output to draw, so with the next frame always waiting it would read none at all.
	needsRest bool

	isThrifty bool // it asks for few acknowledgements while the link keeps up
	// What has been sent since an acknowledgement was last asked for.
	unaskedFrames, unaskedBytes int
}

// batches reports whether an acknowledgement may stand for several frames just now.
func (p *pacer) batches() bool {
	return p.isThrifty && !p.needsRest && p.fastest > 0 && p.latest <= p.fastest+batchDelay
}

// asksAfter counts a frame of some bytes, and reports whether the terminal is to acknowledge it.
func (p *pacer) asksAfter(bytes int) bool {
	p.unaskedFrames++
	p.unaskedBytes += bytes
	if p.batches() && p.unaskedFrames < batchFrames && p.unaskedBytes < batchBytes {
		return false
	}
	p.unaskedFrames, p.unaskedBytes = 0, 0
	return true
}

// send notes that a frame has been sent, with a request to acknowledge it.
func (p *pacer) send(now time.Duration) {
	p.sent = append(p.sent, now)
	p.progress = now
}

// acknowledge notes that the terminal has read the oldest frame in flight.
func (p *pacer) acknowledge(now time.Duration) {
	if len(p.sent) == 0 {
		return
	}
	p.latest = max(now-p.sent[0], 1)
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
