// Package debugger stops scripts at their lines, steps through them, and adds up what they cost.
// It draws nothing: package debugview is its screen.
//
// A script is stopped in the middle of a tick, deep in the calls of the simulation. So the whole tick
// runs as a coroutine, which is set aside at a stop and later goes on as if there had been none.
package debugger

import (
	"iter"

	"github.com/halfcell/halfcell/internal/debug/probe"
)

// Debugger implements probe.Watcher. The zero Debugger is ready, and has no breakpoints.
type Debugger struct {
	// Only, unless it is nil, is the one actor for which breakpoints stop.
	Only *probe.Owner

	lines   lineTable
	costs   costs
	running []running // the scripts that have begun and not ended, innermost last
	goal    goal
	isOff   bool

	phase          phase
	wouldStopFrame bool // a drawing has passed a line at which it could not be stopped

	stop  *Stop
	stops int
	// These three belong to the work that Run has started, until that has finished.
	pause  func(*Stop) bool
	resume func() (*Stop, bool)
	err    error
}

// phase is the part of the loop in which a script runs.
type phase uint8

const (
	ticking    phase = iota
	drawing          // a frame, which cannot be stopped
	rehearsing       // a frame that nobody sees, drawn so that it can be stopped
)

// running is a script between its Begin and its End.
type running struct {
	script probe.Script
	owner  probe.Owner
	role   probe.Role
	line   *line // the last that it has started or returned to, or nil
	spent  int   // before that line
	isBack bool  // it has returned to that line, so this run of the line has been counted
}

// Reason is why a script has been stopped.
type Reason uint8

// The reasons.
const (
	Stepped Reason = iota
	AtBreakpoint
	AtEnd // of a script that was being stepped through, or of a guard that holds
	AtFault
)

// Stop is a script that has been stopped.
type Stop struct {
	Reason  Reason
	Outcome probe.Outcome // at an end or a fault
	// Scripts has the one that is stopped, and then those that are waiting for it to end.
	// They can be asked only until the debugger resumes.
	Scripts []probe.Script
}

// Run does some work, such as a tick, in which scripts can be stopped. It returns the work's error,
// or nil as soon as a script is stopped. Resume must then be called until Stopped is nil.
func (d *Debugger) Run(work func() error) error {
	// The iterator is always pulled to its end, so it needs no stopping.
	d.resume, _ = iter.Pull(func(pause func(*Stop) bool) {
		d.pause = pause
		defer func() { d.pause = nil }()
		d.err = work()
	})
	return d.Resume()
}

// Resume goes on with the work that was stopped, if there is any, and returns as Run does.
func (d *Debugger) Resume() error {
	if d.resume == nil {
		return nil
	}
	d.stop = nil
	d.stop, _ = d.resume()
	if d.stop != nil {
		return nil
	}
	err := d.err
	d.resume = nil
	d.err = nil
	return err
}

// Stopped returns the script that is stopped, or nil.
func (d *Debugger) Stopped() *Stop { return d.stop }

// TurnOff has the debugger never stop a script again. One that is stopped still has to be resumed.
func (d *Debugger) TurnOff() { d.isOff = true }

// IsOff reports whether TurnOff has been called.
func (d *Debugger) IsOff() bool { return d.isOff }

// Frame calls draw, whose scripts are measured but cannot be stopped.
func (d *Debugger) Frame(draw func()) {
	d.phase = drawing
	draw()
	d.phase = ticking
	d.costs.clocks[drawing]++
}

// Rehearse calls draw if a drawing would have been stopped in the last Frame, and stops it now.
// Drawings change nothing, so this one more frame does not either. It is part of the work of Run.
func (d *Debugger) Rehearse(draw func()) {
	if !d.wouldStopFrame {
		return
	}
	d.wouldStopFrame = false
	d.phase = rehearsing
	draw()
	d.phase = ticking
}

// Begin implements probe.Watcher.
func (d *Debugger) Begin(script probe.Script) {
	d.running = append(d.running, running{script: script, owner: script.Owner(), role: script.Role()})
}

// Line implements probe.Watcher.
func (d *Debugger) Line(at probe.Place) {
	r := &d.running[len(d.running)-1]
	d.chargeLine(r)
	r.line = d.lines.at(at)
	r.isBack = false
	switch {
	case r.line.breakpoint == Always && d.minds(r.owner):
		d.stopHere(AtBreakpoint, probe.Outcome{})
	case d.goal.kind != noGoal && d.goal.isReachedBy(r, at, d.phase):
		d.stopHere(Stepped, probe.Outcome{})
	}
}

// Return implements probe.Watcher.
func (d *Debugger) Return(to probe.Place) {
	r := &d.running[len(d.running)-1]
	d.chargeLine(r)
	r.line = d.lines.at(to)
	r.isBack = true
}

// End implements probe.Watcher.
func (d *Debugger) End(outcome probe.Outcome) {
	r := &d.running[len(d.running)-1]
	d.chargeLine(r)
	d.chargeScript(r)
	holdsAtBreakpoint := outcome.Holds && d.lines.at(r.script.Start()).breakpoint == WhenItHolds
	switch {
	case outcome.Fault != nil && d.isNewFault(r):
		d.stopHere(AtFault, outcome)
	case holdsAtBreakpoint && d.minds(r.owner), !outcome.GoesOn && d.goal.follows(r.script):
		d.stopHere(AtEnd, outcome)
	}
	d.running[len(d.running)-1] = running{}
	d.running = d.running[:len(d.running)-1]
}

// Stops implements probe.Watcher.
func (d *Debugger) Stops() int { return d.stops }

func (d *Debugger) minds(owner probe.Owner) bool { return d.Only == nil || *d.Only == owner }

// stopHere stops the innermost script, if it can be stopped, and returns when it is resumed.
func (d *Debugger) stopHere(reason Reason, outcome probe.Outcome) {
	if d.phase == drawing {
		d.wouldStopFrame = true
		return
	}
	if d.isOff || d.pause == nil {
		return
	}
	stop := &Stop{Reason: reason, Outcome: outcome}
	for i := len(d.running) - 1; i >= 0; i-- {
		stop.Scripts = append(stop.Scripts, d.running[i].script)
	}
	d.goal = goal{}
	d.stops++
	d.pause(stop)
}
