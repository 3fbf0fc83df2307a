// Package warden keeps one session from taking the time or the memory that the others need.
//
// A session whose ticks take more than its share of time is held: it skips ticks until it is within its
// share again, so its own game slows. A player who wants out of that game can be given a reprieve.
//
// Go cannot say who holds memory. Plain play holds a bounded amount, but an editor's undo has no limit,
// and a mod can ask for much. So the warden notes what is allocated while a session does such things,
// and when the process holds too much, it ends the one that has allocated most. No other is ever ended.
package warden

import (
	"runtime"
	"runtime/metrics"
	"sync"
	"time"
)

const (
	// timeBurst is how long a session may work without a break, as when it loads a level or compiles a mod.
	timeBurst = 3 * time.Second
	// longestHold is the most that a session can owe.
	longestHold = 10 * time.Second
	// reprieveWork is how long a session may work on one reprieve. That is thousands of a menu's ticks.
	reprieveWork = 250 * time.Millisecond
	// reprieveGap is the time from the last work on one reprieve until the next is given.
	reprieveGap = time.Second
	// sessionMemory is what each session may hold, in bytes, that does not count against Limits.Memory.
	sessionMemory = 3 << 20
	// leastToBlame is what a session must have allocated to be ended, in bytes.
	leastToBlame = 32 << 20
	// timeToEnd is how long the warden waits for a session to end, before it takes it to be stuck.
	timeToEnd = 30 * time.Second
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
	endBy    time.Time
}

// gauges are the clock and the heap, which a test replaces.
type gauges struct {
	now       func() time.Time
	allocated func() int64 // bytes, since the process began
	held      func() int64 // bytes, as the last collection found
	collect   func()
}

var system = gauges{
	now:       time.Now,
	allocated: func() int64 { return readMetric("/gc/heap/allocs:bytes") },
	held:      func() int64 { return readMetric("/gc/heap/live:bytes") },
	collect:   runtime.GC,
}

func readMetric(name string) int64 {
	sample := [1]metrics.Sample{{Name: name}}
	metrics.Read(sample[:])
	return int64(sample[0].Value.Uint64())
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
	allocated int64 // guarded by the warden's mutex

	heldUntil    time.Time     // when its share will have paid for its work; earlier than now if it has saved up
	reprieve     time.Duration // the work that it may still do while it is held
	nextReprieve time.Time     // none is given before then
}

// Open returns the account of a new session. The warden calls end, which must not wait, to have it ended.
func (w *Warden) Open(end func()) *Account {
	a := &Account{warden: w, end: end}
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
	if w.limits.Share > 0 {
		a.chargeTime(work.start, now)
	}
}

// chargeTime charges work that has run between two times. The clock also runs while a session waits for
// a processor or for the database, so no one piece is charged more than a session can save up.
func (a *Account) chargeTime(start, end time.Time) {
	length := min(end.Sub(start), timeBurst)
	if a.heldUntil.After(start) {
		a.reprieve -= length
		a.nextReprieve = end.Add(reprieveGap)
	} else {
		a.reprieve = 0
	}
	timeToEarn := func(work time.Duration) time.Duration { return work * 100 / time.Duration(a.warden.limits.Share) }
	ahead := max(a.heldUntil.Sub(start), -timeToEarn(timeBurst)) + timeToEarn(length)
	a.heldUntil = start.Add(min(ahead, end.Sub(start)+longestHold))
}

// IsHeld reports whether the session has had more than its share of time, and must not work for now.
func (a *Account) IsHeld() bool { return a.reprieve <= 0 && a.heldUntil.After(a.warden.gauges.now()) }

// Reprieve lets a session that is held work a little, which it pays for later. It reports false if the
// last reprieve was too recent.
func (a *Account) Reprieve() bool {
	if a.nextReprieve.After(a.warden.gauges.now()) {
		return false
	}
	a.reprieve = reprieveWork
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
	now := w.gauges.now()
	if w.ending != nil && now.After(w.endBy) {
		delete(w.accounts, w.ending)
		w.ending = nil
	}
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
	w.endBy = now.Add(timeToEnd)
	w.ending.end()
}
