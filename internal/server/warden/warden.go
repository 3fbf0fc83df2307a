// Package warden keeps one session from taking the time or the memory that the others need.
//
// Time is simple: a session whose ticks take more than its share is made to wait, so its own game slows.
//
// Go cannot say who holds memory. Plain play holds a bounded amount, but an editor's undo has no limit,
// and a mod can ask for much. So the warden notes what is allocated while a session does such things,
// and when the process holds too much, it ends the one that has allocated most. No other is ever ended.
package warden

import (
	"context"
	"runtime"
	"runtime/metrics"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// timeBurst is how long a session may work without a break, as when it loads a level or compiles a mod.
	timeBurst = 3 * time.Second
	// longestWork is the most that one piece of work is charged. The machine may have slept through a longer one.
	longestWork = 5 * timeBurst
	// sessionMemory is what each session may hold, in bytes, that does not count against Limits.Memory.
	sessionMemory = 3 << 20
	// leastToBlame is what a session must have allocated to be ended, in bytes.
	leastToBlame = 32 << 20
)

// Limits are what a Warden keeps to.
type Limits struct {
	Share  int   // the percent of a core that one session's ticks may take; 0 is any
	Memory int64 // the bytes that all sessions' editors and mods may hold; 0 is any
}

// Warden has an account for each session. It is safe for use from several goroutines.
type Warden struct {
	limits Limits
	gauges gauges

	mu       sync.Mutex
	baseline int64 // the bytes that were held before any session
	accounts map[*Account]bool
	ending   *Account // has been told to end, and has not yet
}

// gauges are the clock and the heap, which a test replaces.
type gauges struct {
	now       func() time.Time
	sleep     func(context.Context, time.Duration)
	allocated func() int64 // bytes, since the process began
	held      func() int64 // bytes, as the last collection found
	collect   func()
}

var system = gauges{
	now:       time.Now,
	sleep:     sleep,
	allocated: func() int64 { return readMetric("/gc/heap/allocs:bytes") },
	held:      func() int64 { return readMetric("/gc/heap/live:bytes") },
	collect:   runtime.GC,
}

func readMetric(name string) int64 {
	sample := [1]metrics.Sample{{Name: name}}
	metrics.Read(sample[:])
	return int64(sample[0].Value.Uint64())
}

func sleep(ctx context.Context, length time.Duration) {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
}

// New returns a Warden. What the process holds by now, such as its packs, is not counted.
func New(limits Limits) *Warden { return newWarden(limits, system) }

func newWarden(limits Limits, from gauges) *Warden {
	from.collect()
	return &Warden{limits: limits, gauges: from, baseline: from.held(), accounts: map[*Account]bool{}}
}

// Account is what one session has used. It is for that session's goroutine.
type Account struct {
	warden    *Warden
	end       func()
	time      *rate.Limiter // in microseconds; nil if there is no limit
	debt      time.Duration // how long it has to wait
	allocated int64         // guarded by the warden's mutex
}

// Open returns the account of a new session. The warden calls end, which must not wait, to have it ended.
func (w *Warden) Open(end func()) *Account {
	a := &Account{warden: w, end: end}
	if w.limits.Share > 0 {
		perSecond := time.Second.Microseconds() * int64(w.limits.Share) / 100
		a.time = rate.NewLimiter(rate.Limit(perSecond), int(timeBurst.Microseconds()))
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.accounts[a] = true
	return a
}

// Close closes the account. Call it once the session has let go of its game.
func (a *Account) Close() {
	w := a.warden
	w.mu.Lock()
	wasEnded := w.ending == a
	delete(w.accounts, a)
	w.mu.Unlock()
	if !wasEnded {
		return
	}
	w.gauges.collect() // or the next to allocate would be ended for the same memory
	w.mu.Lock()
	defer w.mu.Unlock()
	w.ending = nil
}

// Work is a piece of a session's work that has begun.
type Work struct {
	start     time.Time
	mayHoard  bool
	allocated int64
}

// Begin starts a piece of work. mayHoard says that it runs an editor or a mod.
func (a *Account) Begin(mayHoard bool) Work {
	w := a.warden
	work := Work{start: w.gauges.now(), mayHoard: mayHoard && w.limits.Memory > 0}
	if work.mayHoard {
		work.allocated = w.gauges.allocated()
	}
	return work
}

// Finish charges a piece of work.
func (a *Account) Finish(work Work) {
	w := a.warden
	now := w.gauges.now()
	if work.mayHoard {
		w.chargeMemory(a, w.gauges.allocated()-work.allocated)
	}
	if a.time == nil {
		return
	}
	// The limiter takes no more than a burst at a time.
	for left := min(now.Sub(work.start), longestWork); left > 0; left -= timeBurst {
		a.debt = a.time.ReserveN(now, int(min(left, timeBurst).Microseconds())).DelayFrom(now)
	}
}

// Wait waits until the session is within its share of time again, or ctx ends. It reports whether it had to.
func (a *Account) Wait(ctx context.Context) bool {
	if a.debt == 0 {
		return false
	}
	a.warden.gauges.sleep(ctx, a.debt)
	a.debt = 0
	return true
}

// chargeMemory notes an allocation, and ends the session that is most to blame if too much is held.
func (w *Warden) chargeMemory(a *Account, bytes int64) {
	if bytes == 0 {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	a.allocated += bytes
	if w.ending != nil || a.allocated < leastToBlame {
		return
	}
	allowed := w.baseline + w.limits.Memory + int64(len(w.accounts))*sessionMemory
	if w.gauges.held() <= allowed {
		return
	}
	w.ending = a
	for other := range w.accounts {
		if other.allocated > w.ending.allocated {
			w.ending = other
		}
	}
	w.ending.end()
}
