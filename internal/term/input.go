package term

import (
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/term/keys"
)

const (
	firstReplyWait = 250 * time.Millisecond // start-up waits this long for a sign of life
	probeWait      = 500 * time.Millisecond // and then this long for all the answers

	maxColumns, maxRows = 2048, 1024 // no screen is larger, whatever a remote one claims
)

// Poll implements backend.Controls. It takes in keys, replies and the size of the window.
func (s *Session) Poll() error {
	continued := s.process.continued()
	if continued { // something else stopped the process, and the shell has used the terminal since
		s.leave()
		s.resume()
	}
	s.receiveEarly()
	for range len(s.device.arrivals) {
		s.receive(<-s.device.arrivals)
	}
	if len(s.device.arrivals) == 0 {
		s.receive(arrival{at: time.Now()}) // tells the decoder of the silence, which ends a lone ESC
	}
	s.adjustModes()
	resized := s.measure()
	if resized {
		s.painter.damaged = true
		s.active = s.Now()
		s.write(s.probe.sizeQueries())
	}
	s.lose(s.device.failure())
	return s.err
}

// Input implements backend.Controls.
func (s *Session) Input(at time.Duration, keyMap backend.KeyMap) input.State {
	s.receiveUntil(at)
	s.keyboard.Bindings = keyMap.Bindings
	s.keyboard.Latch = keyMap.Latch
	s.keyboard.EightWay = keyMap.EightWay
	state := s.keyboard.Tick(at)
	for i := range state.Events {
		event := &state.Events[i]
		if event.Kind != input.KeyPress && event.Kind != input.Paste {
			event.At = s.look.Locate(event.At)
		}
	}
	return state
}

// receiveUntil takes in what has arrived by a time, for a tick that the loop has slept through.
func (s *Session) receiveUntil(at time.Duration) {
	for range len(s.device.arrivals) + 1 {
		if !s.hasEarly && len(s.device.arrivals) > 0 {
			s.early = <-s.device.arrivals
			s.hasEarly = true
		}
		if !s.hasEarly || s.early.at.Sub(s.start) > at {
			return
		}
		s.receiveEarly()
	}
}

// receiveEarly takes in the arrival that receiveUntil has left for later, if there is one.
func (s *Session) receiveEarly() {
	if s.hasEarly {
		s.hasEarly = false
		s.receive(s.early)
	}
}

// DroppedPaste implements backend.Controls.
func (s *Session) DroppedPaste() bool {
	dropped := s.longPaste
	s.longPaste = false
	return dropped
}

// measure reads the size of the window and reports whether it has changed. It does not rely
// on the signal alone, which tcell drops when two come close together.
func (s *Session) measure() bool {
	signalled := s.resized.Swap(false)
	size, err := s.device.Tty.WindowSize()
	if err != nil {
		return false
	}
	cells := grid.Pt(min(max(size.Width, 0), maxColumns), min(max(size.Height, 0), maxRows))
	pixels := grid.Pt(size.PixelWidth, size.PixelHeight)
	changed := signalled || cells != s.cells || pixels != s.pixels
	s.cells = cells
	s.pixels = pixels
	return changed
}

// receive decodes one read of the terminal. The keyboard keeps the input that is in it.
func (s *Session) receive(arrived arrival) {
	at := arrived.at.Sub(s.start)
	if len(arrived.data) > 0 {
		s.active = at
		// A network can split a sequence, and so can a read that fills its buffer.
		s.keyboard.ExpectWhole(s.pacer.near() && len(arrived.data) < readSize)
	}
	reports := s.keyboard.Feed(at, arrived.data)
	for _, report := range reports {
		switch report.Kind {
		case keys.LongPaste:
			s.longPaste = true
		case keys.Reply:
			s.hear(at, report.Text)
		}
	}
	s.lose(arrived.err)
}

// hear takes in a reply to a query.
func (s *Session) hear(at time.Duration, reply string) {
	if reply == keys.StatusOK {
		s.pacer.acknowledge(at)
		s.probe.Acknowledges = true
		return
	}
	queries := s.probe.hear(reply)
	if queries != "" {
		s.write(queries)
		s.painter.damaged = true // a terminal may print a query that it does not know
	}
	if s.probe.done() && !s.probe.SharedMemory {
		s.painter.kitty.Close() // frees the shared memory that the terminal was offered and did not take
	}
	if promisesReleases(reply) {
		s.keyboard.ExpectReleases()
	}
}

// awaitAnswers waits a moment for the terminal to show that it answers, and then up to limit for the rest.
func (s *Session) awaitAnswers(limit time.Duration) {
	s.await(firstReplyWait, func() bool { return s.probe.Answers })
	s.await(limit, func() bool { return !s.probe.Answers || s.probe.done() })
}
