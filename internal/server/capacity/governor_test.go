package capacity

import (
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/backend"
)

const (
	textFrame  = 400 * time.Microsecond
	pixelFrame = 10 * textFrame
	tickCost   = 40 * time.Microsecond
)

// machine is a model of a server: games are late whenever they want more than its processors have.
type machine struct {
	*Governor
	now        time.Duration
	processors float64
	games      map[*Seat]time.Duration // the cost of each one's frames
	changes    []bool                  // what OnFull has been told
}

func newMachine() *machine {
	m := &machine{processors: 1, games: map[*Seat]time.Duration{}}
	m.Governor = New(Config{
		FPS:    30,
		Now:    func() time.Duration { return m.now },
		OnFull: func(r Report) { m.changes = append(m.changes, r.IsFull) },
	})
	return m
}

func (m *machine) add(count int, frame time.Duration) (last *Seat) {
	for range count {
		last = m.Sit()
		m.games[last] = frame
	}
	return last
}

func (m *machine) keepOnly(count int) {
	for seat := range m.games {
		if len(m.games) > count {
			seat.Leave()
			delete(m.games, seat)
		}
	}
}

// load returns the share of the processors that the games want.
func (m *machine) load() float64 {
	var wanted time.Duration
	for seat, frame := range m.games {
		wanted += 60*tickCost + time.Duration(seat.Allowance().FPS)*frame
	}
	return wanted.Seconds() / m.processors
}

// run returns the mean load over some seconds.
func (m *machine) run(seconds int) (mean float64) {
	for range seconds * 2 {
		load := m.load()
		mean += load / float64(seconds*2)
		var late time.Duration
		if load > 1 {
			late = 2 * tooLate
		}
		for seat, frame := range m.games {
			frames := seat.Allowance().FPS / 2
			for turn := range 30 {
				spent := backend.Turn{Late: late, Ticking: tickCost}
				if turn < frames {
					spent.Drawing = frame
				}
				seat.Spend(spent)
			}
		}
		m.now += reviewEvery
		m.Report()
	}
	return mean
}

func TestFrameRatesFallAndThenTheDoorsCloseAndBothRecover(t *testing.T) {
	m := newMachine()
	m.add(60, textFrame)
	m.run(5)
	if m.Report().FPS != 30 || m.IsFull() {
		t.Fatalf("within its capacity: %+v", m.Report())
	}

	m.add(20, textFrame)
	m.run(2)
	load := m.run(20)
	if load > 1 || load < 0.8 || len(m.changes) > 0 {
		t.Fatalf("a little past its capacity the load is %.2f, the doors have been %v: %+v", load, m.changes, m.Report())
	}

	m.add(100, textFrame)
	m.run(3)
	load = m.run(20)
	if load > 1 || !m.IsFull() || m.Report().FPS > 10 {
		t.Fatalf("far past its capacity the load is %.2f: %+v", load, m.Report())
	}

	m.keepOnly(40)
	m.run(4)
	if m.Report().FPS != 30 || len(m.changes) != 2 || m.changes[1] {
		t.Errorf("after the rush the doors have been %v: %+v", m.changes, m.Report())
	}
}

func TestLettingPlayersInUntilItIsFullLeavesThemAPlayableGame(t *testing.T) {
	m := newMachine()
	for !m.IsFull() && len(m.games) < 300 {
		m.add(4, textFrame)
		m.run(1)
	}
	if len(m.games) < 80 || len(m.games) > 130 || m.Report().FPS < 10 {
		t.Errorf("it let in %d: %+v", len(m.games), m.Report())
	}
}

func TestCostlyFramesAreCutFirst(t *testing.T) {
	m := newMachine()
	text := m.add(30, textFrame)
	pixels := m.add(10, pixelFrame)
	m.run(10)
	if text.Allowance().FPS != 30 || text.Allowance().IsScarce || m.IsFull() {
		t.Errorf("a text display has %+v: %+v", text.Allowance(), m.Report())
	}
	if pixels.Allowance().FPS > 15 || !pixels.Allowance().IsScarce {
		t.Errorf("a pixel display has %+v", pixels.Allowance())
	}
}

func TestNoGameFallsBelowTheLeastRate(t *testing.T) {
	m := newMachine()
	seat := m.add(500, textFrame)
	m.run(10)
	if seat.Allowance().FPS != leastFPS || !m.IsFull() {
		t.Errorf("a game has %+v: %+v", seat.Allowance(), m.Report())
	}
}

func TestStarvedGamesCountThoughTheyHaveFewTurns(t *testing.T) {
	m := newMachine()
	served, starved := m.Sit(), m.Sit()
	m.Report()
	for range 30 {
		served.Spend(backend.Turn{Ticking: tickCost})
	}
	starved.Spend(backend.Turn{Late: reviewEvery, Ticking: tickCost})
	m.now += reviewEvery
	if m.Report().Late != 0.5 {
		t.Errorf("%+v", m.Report())
	}
}

func TestAFewGamesAreNotBlamedForABusyMachine(t *testing.T) {
	m := newMachine()
	m.processors = 0.01
	m.add(8, textFrame)
	m.run(10)
	if m.Report().FPS != 30 || m.Report().Late != 1 || m.IsFull() {
		t.Errorf("%+v", m.Report())
	}
}

func TestAFullServerOpensWhenAllItsGamesRest(t *testing.T) {
	m := newMachine()
	m.add(200, textFrame)
	m.run(5)
	if !m.IsFull() {
		t.Fatalf("%+v", m.Report())
	}
	for seat := range m.games {
		seat.SetResting(true)
	}
	m.now += time.Minute
	got, want := m.Report(), Report{Resting: 200, FPS: 30}
	if got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestOneInterruptedFrameDoesNotMakeAGameCostly(t *testing.T) {
	seat := newMachine().Sit()
	seat.Spend(backend.Turn{Drawing: textFrame})
	seat.Spend(backend.Turn{Drawing: time.Second})
	if seat.frameCost() > 2*textFrame {
		t.Errorf("a frame costs %v", seat.frameCost())
	}
}
