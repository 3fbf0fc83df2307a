package term

import "time"

// Now implements backend.Clock.
func (s *Session) Now() time.Duration { return time.Since(s.start) }

// Still implements backend.Clock.
func (s *Session) Still() time.Duration { return s.Now() - s.active }

// Sleep implements backend.Clock.
func (s *Session) Sleep(until time.Duration) {
	s.timer.Reset(until - s.Now())
	<-s.timer.C
}

// Doze implements backend.Clock.
func (s *Session) Doze(limit time.Duration, cancel <-chan struct{}) {
	s.settle()
	s.timer.Reset(limit)
	select {
	case <-s.device.stirred:
	case <-cancel:
	case <-s.timer.C:
	}
}

// await takes in input until done reports true, for a limited time.
func (s *Session) await(limit time.Duration, done func() bool) {
	s.receiveEarly()
	s.timer.Reset(limit)
	for !done() && s.err == nil {
		select {
		case arrived := <-s.device.arrivals:
			s.receive(arrived)
		case <-s.timer.C:
			return
		}
	}
}
