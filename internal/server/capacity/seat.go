package capacity

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/halfcell/halfcell/internal/backend"
)

// costPerByte is about what it takes to encrypt and send a frame, which its game does not see.
const costPerByte = 3 * time.Nanosecond

// Seat is one session's backend.Ration.
type Seat struct {
	governor  *Governor
	cost      atomic.Int64 // of a frame, in nanoseconds; 0 before the first
	isResting atomic.Bool
	isRoused  atomic.Bool

	mu    sync.Mutex
	tally tally
}

// tally is what has been spent since the last review.
type tally struct {
	turns, lateTurns int
	work, lost       time.Duration
}

var _ backend.Ration = (*Seat)(nil)

// Sit gives a session a seat, even if the server is full. Call Leave when the session ends.
func (g *Governor) Sit() *Seat {
	seat := &Seat{governor: g}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.seats[seat] = struct{}{}
	return seat
}

// Leave gives the seat up.
func (s *Seat) Leave() {
	s.governor.mu.Lock()
	defer s.governor.mu.Unlock()
	delete(s.governor.seats, s)
}

// Allowance implements backend.Ration.
func (s *Seat) Allowance() backend.Allowance {
	config := &s.governor.config
	rate := rateOf(time.Duration(s.governor.share.Load()), s.frameCost(), config.FPS)
	return backend.Allowance{FPS: rate, IsScarce: rate < config.FPS*2/3, RestAfter: config.RestAfter}
}

// Spend implements backend.Ration.
func (s *Seat) Spend(turn backend.Turn) {
	frame := turn.Drawing + time.Duration(turn.Bytes)*costPerByte
	if frame > 0 {
		s.noteFrame(frame)
	}
	// A starved game has few turns, so a late one counts for each tick that it has waited.
	missed := int(min(turn.Late, reviewEvery) / tooLate)
	s.mu.Lock()
	s.tally.turns += max(missed, 1)
	s.tally.lateTurns += missed
	s.tally.lost += turn.Lost
	s.tally.work += turn.Ticking + frame
	s.mu.Unlock()
	s.governor.reviewIfDue()
}

// noteFrame moves the cost of a frame towards that of the latest. One that was interrupted can
// seem to take any time, so no frame counts as more than twice the cost so far.
func (s *Seat) noteFrame(latest time.Duration) {
	const weight = 4 // the latest frame is one part in so many
	cost := s.frameCost()
	if cost == 0 {
		cost = latest
	}
	cost += (min(latest, 2*cost) - cost) / weight
	s.cost.Store(int64(cost))
}

func (s *Seat) frameCost() time.Duration { return time.Duration(s.cost.Load()) }

func (s *Seat) takeTally() tally {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.tally
	s.tally = tally{}
	return taken
}

// SetResting implements backend.Ration.
func (s *Seat) SetResting(isResting bool) { s.isResting.Store(isResting) }

// Rouse has the game wake if it is resting, once its back end's Doze has ended. Any goroutine may call it.
func (s *Seat) Rouse() { s.isRoused.Store(true) }

// WasRoused implements backend.Ration.
func (s *Seat) WasRoused() bool { return s.isRoused.Swap(false) }
