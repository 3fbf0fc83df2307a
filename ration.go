package halfcell

import (
	"slices"
	"sync"
	"time"

	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/guest/hatch"
)

// This file is what the loop does when its game is one of many on a server.

// forever is the length of a doze that no timer ends.
const forever = 100 * 365 * 24 * time.Hour

// mostTicksATurn bounds a sleep, so that a slow frame rate leaves most of maxLateness for a busy machine.
const mostTicksATurn = 4

// rationing is a loop's dealings with its Ration. With none, the game has no limit and never rests.
type rationing struct {
	ration    backend.Ration
	allowance backend.Allowance
	turn      backend.Turn // so far
	scratch   *sync.Pool   // of composers, or nil

	lastActive  time.Duration // when the player last did anything, on the back end's clock
	isResting   bool
	isRestShown bool   // a frame has been drawn since it began to rest, and the picture is held at that
	restNotice  string // that tells the player so, or ""
}

// borrowComposer gives the loop a composer for one frame or, if there is no pool, for good.
func (l *loop) borrowComposer() {
	if l.scratch != nil {
		l.composer, _ = l.scratch.Get().(*composer)
	}
	if l.composer == nil {
		l.composer = &composer{}
	}
}

func (l *loop) returnComposer() {
	if l.scratch != nil {
		l.scratch.Put(l.composer)
		l.composer = nil
	}
}

// frameRate returns the frames a second that the game is to have. Zero is one for every tick.
func (l *loop) frameRate() int {
	wanted := l.host.options.FPS
	if l.ration == nil || wanted > 0 && wanted < l.allowance.FPS {
		return wanted
	}
	return l.allowance.FPS
}

// obeyRation takes the allowance for the tick at a time, in which the player may have done something.
func (l *loop) obeyRation(at time.Duration, hasInput bool) {
	if l.ration == nil {
		return
	}
	l.allowance = l.ration.Allowance()
	if l.allowance.IsScarce {
		l.giveUpPixels()
	}
	inside := hatch.OfHost(l.host)
	if l.ration.WasRoused() || hasInput || inside.StaysAwake {
		l.lastActive = at
	}
	inside.StaysAwake = false
	l.setResting(l.allowance.RestAfter > 0 && at-l.lastActive >= l.allowance.RestAfter)
}

// giveUpPixels changes to the text display, until the player asks for another.
func (l *loop) giveUpPixels() {
	host := l.host
	if host.tooCostly || host.showing == TextDisplay || !slices.Contains(host.displays, TextDisplay) {
		return
	}
	host.tooCostly = true
	host.options.Log.Info("too busy for pixels")
	host.Notify(host.catalog().Text("terminal.too_busy"))
}

// setResting stops or restarts the game's ticks. A picture that has been moving gets a notice that says why.
func (l *loop) setResting(isResting bool) {
	if isResting == l.isResting {
		return
	}
	l.isResting = isResting
	l.isRestShown = false
	l.ration.SetResting(isResting)
	l.host.withdraw(l.restNotice)
	l.restNotice = ""
	if isResting && l.backend.Still() < dozeAfter {
		l.restNotice = l.host.catalog().Text("terminal.resting")
		l.host.Notify(l.restNotice)
	}
}

// park waits for the player of a resting game. The ticks of that time are never run.
func (l *loop) park(stop <-chan struct{}) {
	l.backend.Doze(forever, stop)
	l.nextTick = l.backend.Now()
}

// sleep waits for the next tick. On a server it sleeps on until a frame is due, since each waking costs
// about as much as a tick, and tells the ration what the turn has cost.
func (l *loop) sleep() error {
	if l.ration == nil {
		l.backend.Sleep(l.nextTick)
		return nil
	}
	slept := min(l.meter.ticksToFrame(l.frameRate()), mostTicksATurn) - 1
	until := l.nextTick + time.Duration(slept)*tickLength
	l.backend.Sleep(until)
	now := l.backend.Now()
	l.turn.Late = max(now-until-l.turn.Ticking-l.turn.Drawing, 0)
	l.ration.Spend(l.turn)
	l.turn = backend.Turn{}
	// All but the last of the ticks run before the next Poll, so that each key acts on the tick when it came.
	return l.tickUntil(now, now-tickLength)
}
