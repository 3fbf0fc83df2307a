package sim

import (
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

type instruction = duhasm.Instruction[*World]

// builtinInstructions returns what scripts can do to the world. docs/scripts.md lists them.
func builtinInstructions(scope compiled.Scope) []instruction {
	return slices.Concat(
		selfInstructions(scope),
		actorInstructions(scope),
		cellInstructions(scope),
		peekInstructions(scope),
		arrayInstructions(),
		holdingInstructions(),
		levelInstructions(scope),
		skyInstructions(),
		carvingInstructions(scope),
		storyInstructions(scope),
		soundInstructions(scope),
		drawingInstructions(scope),
		flourishInstructions(scope),
		menuInstructions(scope),
		logInstructions(),
		turnInstructions(),
		sightInstructions(),
		wayInstructions(),
	)
}

// effect is the work of an instruction that cannot fail. self is the actor whose script is running.
type effect func(w *World, self *Actor, call *duhasm.Call)

// effectOnOther is the work of an instruction whose first operand is another actor.
type effectOnOther func(w *World, self, other *Actor, call *duhasm.Call)

// does returns an instruction that cannot fail.
func does(name, help string, run effect, operands ...duhasm.Operand) instruction {
	return instruction{Name: name, Help: help, Operands: operands, Run: func(w *World, call *duhasm.Call) error {
		run(w, w.scripts.self, call)
		return nil
	}}
}

// reads is does for an instruction that changes nothing, and so can be used in guards and drawings.
func reads(name, help string, run effect, operands ...duhasm.Operand) instruction {
	in := does(name, help, run, operands...)
	in.Effect = duhasm.Reads
	return in
}

// doesTo returns an instruction that takes an actor ahead of the given operands, and that does
// nothing if that actor is gone.
func doesTo(name, help string, run effectOnOther, operands ...duhasm.Operand) instruction {
	ifAlive := func(w *World, self *Actor, call *duhasm.Call) {
		other := w.actors.find(ID(call.Num(0)))
		if other != nil {
			run(w, self, other, call)
		}
	}
	return does(name, help, ifAlive, slices.Insert(operands, 0, duhasm.Num("who"))...)
}

// thingsPerStep is how many actors or tiles an instruction can look at for the price of one.
const thingsPerStep = 64

// bounded turns a script's number into a length or a speed from -limit to limit.
func bounded(n, limit int64) grid.Fixed { return grid.Int(int(min(max(n, -limit), limit))) }

// asSpeed turns a script's number into cells a second.
func asSpeed(n int64) grid.Fixed { return bounded(n, gridkit.MaxSpeed) }

// asCoordinate turns a script's number into a column or a row.
func asCoordinate(n int64) grid.Fixed { return bounded(n, syntax.MaxCoordinate) }
