package warden

import (
	"runtime"
	"slices"
	"testing"
	"time"
)

// machine is a clock and a heap that a test moves.
type machine struct {
	clock           time.Time
	allocated, held int64
}

func (m *machine) warden(limits Limits) *Warden {
	return newWarden(limits, gauges{
		now:       func() time.Time { return m.clock },
		allocated: func() int64 { return m.allocated },
		held:      func() int64 { return m.held },
		collect:   func() {},
	})
}

// work has a session take some time, and allocate megabytes that it keeps. It reports whether it is then held.
func (m *machine) work(a *Account, mayHoard bool, length time.Duration, megabytes int64) bool {
	work := a.Begin(mayHoard)
	m.clock = m.clock.Add(length)
	m.allocated += megabytes << 20
	m.held += megabytes << 20
	a.Finish(work)
	return a.IsHeld()
}

// sitOut moves the clock until a session is no longer held, and returns by how much.
func (m *machine) sitOut(a *Account) (waited time.Duration) {
	for ; a.IsHeld(); waited += time.Millisecond {
		m.clock = m.clock.Add(time.Millisecond)
	}
	return waited
}

func TestASessionThatNeverStopsWorkingGetsItsShare(t *testing.T) {
	start := time.Unix(1, 0)
	m := &machine{clock: start}
	busy := m.warden(Limits{Share: 25}).Open(nil)
	const pieces, piece = 10_000, 10 * time.Millisecond
	for range pieces {
		m.work(busy, false, piece, 0)
		m.sitOut(busy)
	}
	share := float64(pieces*piece-timeBurst) / float64(m.clock.Sub(start))
	if share < 0.24 || share > 0.26 {
		t.Errorf("its share was %.3f", share)
	}
}

func TestASessionWithinItsShareNeverWaits(t *testing.T) {
	m := &machine{clock: time.Unix(1, 0)}
	calm := m.warden(Limits{Share: 25}).Open(nil)
	hasWaited := m.work(calm, false, 2*time.Second, 0)
	for range 10_000 {
		hasWaited = m.work(calm, false, 4*time.Millisecond, 0) || hasWaited
		m.clock = m.clock.Add(12 * time.Millisecond)
	}
	if hasWaited {
		t.Error("it had to wait")
	}
}

func TestOneStallOfTheMachineHoldsNobodyAndNoHoldIsLong(t *testing.T) {
	m := &machine{clock: time.Unix(1, 0)}
	a := m.warden(Limits{Share: 1}).Open(nil)
	if m.work(a, false, time.Hour, 0) {
		t.Error("one long tick has had it held")
	}
	for range 100 {
		m.work(a, false, 2*time.Second, 0)
	}
	waited := m.sitOut(a)
	if waited != longestHold {
		t.Errorf("it was held for %v", waited)
	}
}

func TestAReprieveComesAtOnceButCannotBeLivedOn(t *testing.T) {
	m := &machine{clock: time.Unix(1, 0)}
	a := m.warden(Limits{Share: 25}).Open(nil)
	for !m.work(a, false, 2*time.Second, 0) {
	}
	if !a.Reprieve() || m.work(a, false, time.Millisecond, 0) {
		t.Fatal("a menu could not open")
	}
	start := m.clock
	var worked time.Duration
	for range 100_000 {
		if !a.IsHeld() || a.Reprieve() {
			m.work(a, false, 10*time.Millisecond, 0)
			worked += 10 * time.Millisecond
		} else {
			m.clock = m.clock.Add(10 * time.Millisecond)
		}
	}
	share := float64(worked) / float64(m.clock.Sub(start))
	if share > 0.26 {
		t.Errorf("with Esc held down its share was %.3f", share)
	}
}

func TestOnlyTheSessionThatHoardsMostIsEnded(t *testing.T) {
	m := &machine{held: 500 << 20}
	w := m.warden(Limits{Memory: 200 << 20})
	var ended []string
	open := func(name string) *Account { return w.Open(func() { ended = append(ended, name) }) }
	player, artist, hoarder := open("player"), open("artist"), open("hoarder")
	expect := func(want ...string) {
		t.Helper()
		if !slices.Equal(ended, want) {
			t.Fatalf("these were ended: %v, want %v", ended, want)
		}
	}
	m.work(player, false, 0, 900)
	m.held -= 900 << 20 // it was garbage
	m.work(hoarder, true, 0, 160)
	m.work(artist, true, 0, 40)
	expect()
	m.work(artist, true, 0, 20)
	expect("hoarder")
	m.work(artist, true, 0, 20) // while the hoarder is still saving
	m.held -= 160 << 20
	hoarder.Close()
	m.work(artist, true, 0, 20)
	expect("hoarder")
	m.work(artist, true, 0, 200)
	expect("hoarder", "artist")
}

func TestAStuckSessionDoesNotShieldTheNextHoarder(t *testing.T) {
	m := &machine{}
	w := m.warden(Limits{Memory: 200 << 20})
	isEnded := false
	stuck, next := w.Open(func() {}), w.Open(func() { isEnded = true })
	m.work(stuck, true, 0, 300)
	m.work(next, true, timeToEnd/2, 50)
	if isEnded {
		t.Fatal("the first had no time to end")
	}
	m.work(next, true, timeToEnd, 50)
	if !isEnded {
		t.Error("the second went on hoarding")
	}
}

func TestTheRealHeapIsMeasured(t *testing.T) {
	isEnded := false
	a := New(Limits{Memory: 1 << 20}).Open(func() { isEnded = true })
	work := a.Begin(true)
	hoard := make([]byte, 2*leastToBlame)
	runtime.GC()
	a.Finish(work)
	runtime.KeepAlive(hoard)
	if !isEnded {
		t.Error("the hoard was not noticed")
	}
}
