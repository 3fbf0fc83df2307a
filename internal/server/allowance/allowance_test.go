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
	modest := &session{Allowance: s.Join(), wants: limits.Session / grid.TickRate * 9 / 10}
	everyone := []*session{modest}
	for range 50 {
		everyone = append(everyone, &session{Allowance: s.Join(), wants: console.TickBudget})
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
	s.run(2, everyone[3:]...)
	if broken.Left() < 2*limits.Session*99/100 {
		t.Errorf("two seconds after its loop was broken, a session has %d", broken.Left())
	}

	last := everyone[1]
	s.run(1, last)
	s.run(5, last)
	if !isNear(last.got, limits.Session) {
		t.Errorf("once the others had left, a loop got %d a second", last.got)
	}
}

func TestADebtIsPaidAndAnIdleSessionSavesOnlySoMuch(t *testing.T) {
	rate := allowance.DefaultLimits().Session
	s := newServer()
	bucket := s.Join()
	s.now = s.now.Add(time.Hour)
	if bucket.Left() != 2*rate {
		t.Errorf("after an hour it holds %d", bucket.Left())
	}
	bucket.Spend(5 * rate)
	s.now = s.now.Add(time.Second)
	if bucket.Left() != -2*rate {
		t.Errorf("a second after an overrun it holds %d", bucket.Left())
	}
}

func TestSlowInstructionsCountByTheirTime(t *testing.T) {
	for took, want := range map[time.Duration]int{time.Microsecond: 1000, 40 * time.Microsecond: 5000, time.Hour: 12_000} {
		s := newServer()
		bucket := s.Join()
		start, full := s.now, bucket.Left()
		s.now = start.Add(took)
		bucket.Spend(1000)
		s.now = start // so that nothing flows back in
		if full-bucket.Left() != want {
			t.Errorf("1,000 instructions in %v count as %d", took, full-bucket.Left())
		}
	}
}
