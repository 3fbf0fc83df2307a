// Package allowance shares out the time that a server gives to the programs on its consoles. It counts
// instructions, as the consoles do, and counts one as several if it takes long.
//
// A session draws on a bucket that fills at a steady rate. A program that empties it is greedy, and all the greedy
// sessions of a server fill theirs from one pool. So any number of endless loops cost no more than that pool,
// and take nothing from a program that stays within its own rate.
package allowance

import (
	"sync/atomic"
	"time"

	"github.com/halfcell/halfcell/grid"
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
	greedy atomic.Int64 // buckets
}

// NewPool returns a pool that reads a clock.
func NewPool(limits Limits, now func() time.Time) *Pool { return &Pool{limits: limits, now: now} }

// Allowance is a bucket of one session, and implements console.Allowance.
type Allowance struct {
	pool     *Pool
	capacity float64   // in instructions
	level    float64   // the same
	asked    time.Time // when Left was last called
	isGreedy bool      // it has been emptied, and has not been half full since
}

// Join returns a full bucket, which holds what a session is given in a length of time. That lets a program
// start at full speed. Call Relent when the session has done with it.
func (p *Pool) Join(depth time.Duration) *Allowance {
	capacity := float64(p.limits.Session) * depth.Seconds()
	return &Allowance{pool: p, capacity: capacity, level: capacity}
}

// rate returns how fast the bucket fills, in instructions a second.
func (a *Allowance) rate() float64 {
	limits := a.pool.limits
	if !a.isGreedy {
		return float64(limits.Session)
	}
	return min(float64(limits.Session), float64(limits.Greedy)/float64(a.pool.greedy.Load()))
}

// Refill implements console.Allowance. It goes by ticks and not by the clock: on a server that loops have
// slowed, the clock would give each of them back all that it had spent.
func (a *Allowance) Refill() {
	a.level = min(a.level+a.rate()/grid.TickRate, a.capacity)
	if a.level > a.capacity/2 {
		a.Relent()
	}
}

// Left implements console.Allowance.
func (a *Allowance) Left() int {
	a.asked = a.pool.now()
	return int(a.level)
}

// Spend implements console.Allowance. The instructions have taken the time since Left was called.
func (a *Allowance) Spend(instructions int) {
	byTime := float64(a.pool.now().Sub(a.asked) / instructionTime)
	a.level -= min(max(byTime, float64(instructions)), maxWeight*float64(instructions))
	if a.level < 1 && !a.isGreedy {
		a.isGreedy = true
		a.pool.greedy.Add(1)
	}
}

// Relent implements console.Allowance. The bucket is no longer greedy, until it is emptied again.
func (a *Allowance) Relent() {
	if a.isGreedy {
		a.isGreedy = false
		a.pool.greedy.Add(-1)
	}
}

// Numbers implements console.Allowance.
func (a *Allowance) Numbers() int { return a.pool.limits.Numbers }
