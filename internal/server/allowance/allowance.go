// Package allowance shares out the time that a server gives to the programs on its consoles. It counts
// instructions, as the consoles do, and counts one as several if it takes long.
//
// A session draws on a bucket that fills at a steady rate. A program that empties it is greedy, and all the greedy
// sessions of a server fill theirs from one pool. So any number of endless loops cost no more than that pool,
// and take nothing from a program that stays within its own rate.
package allowance

import (
	"sync"
	"time"
)

// Limits bound the consoles' programs.
type Limits struct {
	Session int // instructions a second, for one session
	Greedy  int // instructions a second, for all the sessions together that want more than their own
	Numbers int // alive in one program
}

// DefaultLimits returns the limits of a server that is given none.
func DefaultLimits() Limits {
	return Limits{Session: 6_000_000, Greedy: 30_000_000, Numbers: 1_000_000}
}

const (
	// depth is how long a bucket takes to fill. What it holds lets a program start at full speed.
	depth = 2 * time.Second
	// period is how often the greedy sessions are counted.
	period = 250 * time.Millisecond

	// instructionTime is the time that one instruction stands for. Most take less, and some take ten times as long.
	instructionTime = 8 * time.Nanosecond
	// maxWeight is the most that one instruction counts as. The clock also runs while a session waits for
	// a processor or for the database, and a program that does little must not pay much for that.
	maxWeight = 12
)

// Pool is the time of one server. It is safe for use from several goroutines.
type Pool struct {
	limits Limits
	now    func() time.Time
	start  time.Time

	mutex    sync.Mutex
	round    int64 // the number of the present period
	current  int   // sessions that have been greedy in it
	previous int   // and in the one before
}

// NewPool returns a pool that reads a clock.
func NewPool(limits Limits, now func() time.Time) *Pool {
	return &Pool{limits: limits, now: now, start: now()}
}

// roundAt returns the number of the period that a time is in, from 1.
func (p *Pool) roundAt(now time.Time) int64 { return 1 + int64(now.Sub(p.start)/period) }

// greedyRate returns the instructions a second of a greedy session, and counts the session if it is new to the round.
func (p *Pool) greedyRate(round int64, isNew bool) float64 {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if round > p.round {
		p.round = round
		p.previous = p.current
		p.current = 0
	}
	if isNew {
		p.current++
	}
	greedy := max(p.previous, p.current, 1)
	return min(float64(p.limits.Session), float64(p.limits.Greedy)/float64(greedy))
}

// Allowance is the bucket of one session, and implements console.Allowance. It needs no closing.
type Allowance struct {
	pool     *Pool
	level    float64   // in instructions
	filled   time.Time // when it was last brought up to date
	isGreedy bool      // it has been emptied, and has not been half full since
	counted  int64     // the last round in which the pool has counted it
}

// Join returns a full bucket.
func (p *Pool) Join() *Allowance { return &Allowance{pool: p, level: p.capacity(), filled: p.now()} }

func (p *Pool) capacity() float64 { return float64(p.limits.Session) * depth.Seconds() }

// Left implements console.Allowance.
func (a *Allowance) Left() int {
	now := a.pool.now()
	rate := float64(a.pool.limits.Session)
	hasRested := now.Sub(a.filled) > period // a program that is held back asks on every tick
	if a.isGreedy && !hasRested {
		round := a.pool.roundAt(now)
		rate = a.pool.greedyRate(round, round != a.counted)
		a.counted = round
	}
	a.level = min(a.level+rate*now.Sub(a.filled).Seconds(), a.pool.capacity())
	a.filled = now
	if a.level > a.pool.capacity()/2 {
		a.isGreedy = false
	}
	return int(a.level)
}

// Spend implements console.Allowance. The instructions have taken the time since Left was called.
func (a *Allowance) Spend(instructions int) {
	byTime := float64(a.pool.now().Sub(a.filled) / instructionTime)
	a.level -= min(max(byTime, float64(instructions)), maxWeight*float64(instructions))
	if a.level < 1 {
		a.isGreedy = true
	}
}

// Numbers implements console.Allowance.
func (a *Allowance) Numbers() int { return a.pool.limits.Numbers }
