// Package capacity keeps a server's games at their full speed when it has more players than it can
// draw for. It lowers frame rates, the costliest games' first, and then has newcomers turned away.
//
// The Governor needs no figure for the machine. Each game reports how long it had to wait for a
// processor. While many wait, the time that is spent on frames is cut, and while few do it grows again.
// So a processor quota, or another program on the machine, counts just as more players do.
package capacity

import (
	"cmp"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/halfcell/halfcell/grid"
)

const (
	reviewEvery = 500 * time.Millisecond

	// A turn is late if it waited for this long.
	tooLate = time.Second / grid.TickRate
	// The budget is cut while more than one share of turns are late, and raised while fewer than the other are.
	strained, easy = 0.2, 0.05
	cut, raise     = 0.75, 1.06

	// leastWork is how busy the games must be, in processors, before they are blamed for any lateness.
	leastWork = 0.25
	// leastToFill is the fewest games in play that make a server full.
	leastToFill = 4
)

// Config is what the operator has chosen.
type Config struct {
	FPS       int           // the most frames a second, up to 60; zero is 60
	RestAfter time.Duration // how long a game runs with no input; zero is for ever
	// OnFull, if set, is told when the server becomes full, and when it has room again.
	OnFull func(report Report)
	// Now is a clock for tests. Nil is the real one.
	Now func() time.Duration
}

// Report is how a server stood over the last half second.
type Report struct {
	Playing int     // games whose ticks and frames were running
	Resting int     // games that wait for a key
	FPS     int     // that the median game in play is allowed
	Late    float64 // the share of turns that were late, each of which counts once for every tick that it waited
	Work    float64 // the processors that ticks and frames kept busy
	IsFull  bool

	// Lost is the game time that has been skipped since the server started, summed over its games.
	// It stays at zero while they all keep their speed.
	Lost time.Duration
}

// Governor shares a server's processors among its games. It is safe for concurrent use. It has no
// goroutine: whoever calls it when a review is due does that review.
type Governor struct {
	config     Config
	nextReview atomic.Int64 // a time on the clock

	mu         sync.Mutex
	seats      map[*Seat]struct{}
	lastReview time.Duration
	budget     float64      // the processors that frames may take; infinite while nobody is held back
	costs      frameCosts   // of the games in play
	share      atomic.Int64 // the nanoseconds in a second that one game's frames may take
	report     Report
}

// New returns a governor with no games.
func New(config Config) *Governor {
	if config.Now == nil {
		start := time.Now()
		config.Now = func() time.Duration { return time.Since(start) }
	}
	config.FPS = cmp.Or(config.FPS, grid.TickRate)
	g := &Governor{config: config, seats: map[*Seat]struct{}{}, budget: math.Inf(1)}
	g.share.Store(int64(unlimited))
	g.report.FPS = config.FPS
	return g
}

// Report returns how the server stands.
func (g *Governor) Report() Report {
	g.reviewIfDue()
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.report
}

// IsFull reports whether newcomers should be turned away.
func (g *Governor) IsFull() bool { return g.Report().IsFull }

func (g *Governor) reviewIfDue() {
	now, due := g.config.Now(), g.nextReview.Load()
	isMine := int64(now) >= due && g.nextReview.CompareAndSwap(due, int64(now+reviewEvery))
	if !isMine {
		return
	}
	g.mu.Lock()
	wasFull := g.report.IsFull
	g.review(now)
	report := g.report
	g.mu.Unlock()
	if report.IsFull != wasFull && g.config.OnFull != nil {
		g.config.OnFull(report)
	}
}

// review sets each game's share from what has happened since the last one.
func (g *Governor) review(now time.Duration) {
	wasFull := g.report.IsFull
	g.gather(max(now-g.lastReview, reviewEvery))
	g.lastReview = now
	g.adjustBudget()

	most := g.config.FPS
	share := g.costs.shareWithin(g.budget, most)
	g.share.Store(int64(share))
	report := &g.report
	report.FPS = g.costs.medianRate(share, most)

	// The doors close at half the frames, or at the fewest, and open again at two thirds.
	isHeldBack := share != unlimited && report.Playing >= leastToFill
	isShort := report.FPS <= max(most/2, leastFPS) || wasFull && report.FPS < most*2/3
	report.IsFull = isHeldBack && isShort
}

// gather takes the seats' tallies, which cover some length of time, into the report and the costs.
func (g *Governor) gather(length time.Duration) {
	var all tally
	g.report = Report{Lost: g.report.Lost}
	g.costs = g.costs[:0]
	for seat := range g.seats {
		own := seat.takeTally()
		all.turns += own.turns
		all.lateTurns += own.lateTurns
		all.work += own.work
		g.report.Lost += own.lost
		if seat.isResting.Load() {
			g.report.Resting++
		} else if own.turns > 0 {
			g.costs = append(g.costs, seat.frameCost())
		}
	}
	g.report.Playing = len(g.costs)
	g.report.Late = float64(all.lateTurns) / float64(max(all.turns, 1))
	g.report.Work = float64(all.work) / float64(length)
}

func (g *Governor) adjustBudget() {
	wanted := g.costs.spending(unlimited, g.config.FPS)
	least := g.costs.spending(0, g.config.FPS)
	isToBlame := g.report.Work >= leastWork
	switch {
	case g.report.Late > strained && isToBlame:
		g.budget = min(g.budget, wanted) * cut
		return
	case g.report.Late < easy || !isToBlame:
		g.budget = max(g.budget, least) * raise
	}
	if g.budget >= wanted {
		g.budget = math.Inf(1)
	}
}
