package warden

import (
	"context"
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
		sleep:     func(_ context.Context, length time.Duration) { m.clock = m.clock.Add(length) },
		allocated: func() int64 { return m.allocated },
		held:      func() int64 { return m.held },
		collect:   func() {},
	})
}

// work has a session take some time, and allocate megabytes that it keeps. It reports whether it had to wait.
func (m *machine) work(a *Account, mayHoard bool, length time.Duration, megabytes int64) bool {
	work := a.Begin(mayHoard)
	m.clock = m.clock.Add(length)
	m.allocated += megabytes << 20
	m.held += megabytes << 20
	a.Finish(work)
	return a.Wait(context.Background())
}

func TestASessionThatNeverStopsWorkingGetsItsShare(t *testing.T) {
	start := time.Unix(1, 0)
	m := &machine{clock: start}
	busy := m.warden(Limits{Share: 25}).Open(nil)
	const pieces, piece = 10_000, 10 * time.Millisecond
	for range pieces {
		m.work(busy, false, piece, 0)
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
