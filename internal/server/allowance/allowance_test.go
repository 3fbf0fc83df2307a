package allowance_test

import (
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/server/allowance"
)

// session wants a number of instructions on each tick.
type session struct {
	*allowance.Allowance
	wants, got int
}

// server is a pool, and a clock that only run moves.
type server struct {
	*allowance.Pool
	now time.Time
}

func newServer() *server {
	s := new(server)
	s.Pool = allowance.NewPool(allowance.DefaultLimits(), func() time.Time { return s.now })
	return s
}

// run ticks the sessions, and leaves in each what it got in a second.
func (s *server) run(seconds int, sessions ...*session) {
	for _, each := range sessions {
		each.got = 0
	}
	for range seconds * grid.TickRate {
		s.now = s.now.Add(time.Second / grid.TickRate)
		for _, each := range sessions {
			each.Refill()
			spent := max(min(each.Left(), each.wants), 0)
			each.Spend(spent)
			each.got += spent
		}
	}
	for _, each := range sessions {
		each.got /= seconds
	}
}

func isNear(got, want int) bool { return got > want*98/100 && got < want*102/100 }

func TestEndlessLoopsShareOnePoolAndSlowNoOneElse(t *testing.T) {
	limits := allowance.DefaultLimits()
	s := newServer()
	modest := &session{Allowance: s.Join(2 * time.Second), wants: limits.Session / grid.TickRate * 9 / 10}
	everyone := []*session{modest}
	for range 50 {
		everyone = append(everyone, &session{Allowance: s.Join(2 * time.Second), wants: console.TickBudget})
	}
	s.run(2, everyone...)
	s.run(10, everyone...)
	if modest.got != modest.wants*grid.TickRate {
		t.Errorf("a program within its rate got %d a second", modest.got)
	}
	for _, loop := range everyone[1:] {
		if !isNear(loop.got, limits.Greedy/50) {
			t.Fatalf("one of 50 loops got %d a second", loop.got)
		}
	}

	broken := everyone[2]
	broken.Relent()
	broken.wants = 0
	s.run(2, everyone...)
	if broken.Left() < 2*limits.Session*99/100 {
		t.Errorf("two seconds after its loop was broken, a session has %d", broken.Left())
	}

	last := everyone[1]
	for _, gone := range everyone[2:] {
		gone.Relent()
	}
	s.run(1, last)
	s.run(5, last)
	if !isNear(last.got, limits.Session) {
		t.Errorf("once the others had left, a loop got %d a second", last.got)
	}
}

func TestADebtIsPaidAndAnIdleSessionSavesOnlySoMuch(t *testing.T) {
	rate := allowance.DefaultLimits().Session
	s := newServer()
	bucket := s.Join(2 * time.Second)
	idle := &session{Allowance: bucket}
	s.run(60, idle)
	if bucket.Left() != 2*rate {
		t.Errorf("after a minute it holds %d", bucket.Left())
	}
	bucket.Spend(5 * rate)
	s.run(1, idle)
	if bucket.Left() != -2*rate {
		t.Errorf("a second after an overrun it holds %d", bucket.Left())
	}
}

func TestSlowInstructionsCountByTheirTime(t *testing.T) {
	for took, want := range map[time.Duration]int{time.Microsecond: 1000, 40 * time.Microsecond: 5000, time.Hour: 12_000} {
		s := newServer()
		bucket := s.Join(2 * time.Second)
		full := bucket.Left()
		s.now = s.now.Add(took)
		bucket.Spend(1000)
		if full-bucket.Left() != want {
			t.Errorf("1,000 instructions in %v count as %d", took, full-bucket.Left())
		}
	}
}

// A server that is short of time at first, as the loops spend what they have saved, must recover.
func TestLoopsOfSlowInstructionsTakeAtMostAQuarterOfTheTime(t *testing.T) {
	const step, slowness = 20_000, 70 * time.Nanosecond
	s := newServer()
	var buckets []*allowance.Allowance
	for range 500 {
		buckets = append(buckets, s.Join(time.Second/2))
	}
	busyShare := func(length time.Duration) float64 {
		start := s.now
		var busy time.Duration
		for s.now.Sub(start) < length {
			tickStart := s.now
			for _, bucket := range buckets {
				bucket.Refill()
				for spent := 0; spent < console.TickBudget && bucket.Left() > 0; spent += step {
					s.now = s.now.Add(step * slowness)
					busy += step * slowness
					bucket.Spend(step)
				}
			}
			s.now = s.now.Add(max(time.Second/grid.TickRate-s.now.Sub(tickStart), 0))
		}
		return busy.Seconds() / s.now.Sub(start).Seconds()
	}
	busyShare(time.Minute)
	share := busyShare(2 * time.Minute)
	if share < 0.15 || share > 0.27 {
		t.Errorf("they take %.2f of it", share)
	}
}
