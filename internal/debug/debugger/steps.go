package debugger

import "github.com/halfcell/halfcell/internal/debug/probe"

// goal is where the debugger is to stop next, besides at breakpoints.
type goal struct {
	kind   goalKind
	script probe.Script // being stepped through, whose end is a stop too; or nil
	depth  int
	owner  probe.Owner
	place  probe.Place
}

type goalKind uint8

const (
	noGoal        goalKind = iota
	anyLine                // of any script
	lineAtDepth            // of the goal's script, in a call that is no deeper
	lineOfOwner            // of any script that runs for the goal's owner
	lineOfProgram          // of any console's program
	lineAtPlace
)

// isReachedBy reports whether a line that is about to run is the goal. A step leads into drawings only
// from one, since they would otherwise come between every two ticks.
func (g *goal) isReachedBy(r *running, at probe.Place, during phase) bool {
	switch {
	case g.kind == lineAtPlace:
		return at == g.place
	case during == drawing:
		return false
	case g.kind == lineAtDepth:
		return r.script == g.script && r.script.Depth() <= g.depth
	case g.kind == lineOfOwner:
		return r.owner == g.owner
	case g.kind == lineOfProgram:
		return r.role == probe.Program
	}
	return true
}

func (g *goal) follows(script probe.Script) bool { return g.script == script }

// Step is a way to go on from a stop.
type Step uint8

// The steps.
const (
	In   Step = iota // to the next line that runs, wherever that is
	Over             // the same, but not into a call
	Out              // to the next line after the present call has returned
)

// Step sets where the stopped script is to stop once it is resumed. The end of the script is a stop
// too. From there, Over and Out lead to the script that started it, or else to its owner's next one.
func (d *Debugger) Step(step Step) {
	script := d.stop.Scripts[0]
	hasEnded := d.stop.Reason == AtEnd || d.stop.Reason == AtFault
	switch {
	case hasEnded && script.Role() == probe.Program && step != In:
		d.goal = goal{}
	case hasEnded && script.Role() == probe.Program:
		d.StopInProgram()
	case hasEnded && len(d.stop.Scripts) > 1:
		d.goal = stepFrom(d.stop.Scripts[1], min(step, Over))
	case hasEnded && step == In:
		d.goal = goal{kind: anyLine}
	case hasEnded:
		d.StopFor(script.Owner())
	default:
		d.goal = stepFrom(script, step)
	}
}

func stepFrom(script probe.Script, step Step) goal {
	g := goal{kind: lineAtDepth, script: script, depth: script.Depth()}
	if step == In {
		g.kind = anyLine
	} else if step == Out {
		g.depth--
	}
	return g
}

// StopFor has the next line that runs for an owner be a stop.
func (d *Debugger) StopFor(owner probe.Owner) { d.goal = goal{kind: lineOfOwner, owner: owner} }

// StopInProgram has the next line that a console's program runs be a stop.
func (d *Debugger) StopInProgram() { d.goal = goal{kind: lineOfProgram} }

// StopAt has a line be a stop, once.
func (d *Debugger) StopAt(place probe.Place) { d.goal = goal{kind: lineAtPlace, place: place} }

// StopSeeking leaves only breakpoints and faults to stop at.
func (d *Debugger) StopSeeking() { d.goal = goal{} }

// IsSeeking reports whether a step has yet to come to its stop.
func (d *Debugger) IsSeeking() bool { return d.goal.kind != noGoal }
