package sim

import (
	"cmp"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
)

// This file is about a level's ambient light and its backdrop. A script changes either for good,
// and what shows then eases to that.

// maxEaseTicks is the longest that a colour can take to change: a day.
const maxEaseTicks = 24 * 60 * 60 * grid.TickRate

// skyInstructions returns the instructions that change the two colours.
func skyInstructions() []instruction {
	colour := duhasm.Num("colour")
	ticks := duhasm.Num("ticks").Optional()
	return []instruction{
		does("AMBIENT", "Ease the level's ambient light to a colour such as 0x405060, for good.",
			runAmbient, colour, ticks),
		does("BACKDROP", "Ease the level's backdrop to a colour, for good.", runBackdrop, colour, ticks),
	}
}

func runAmbient(w *World, _ *Actor, call *duhasm.Call) {
	w.memory.changesTo(w.level.Name).Ambient = w.surroundings.ambient.aim(call)
}

func runBackdrop(w *World, _ *Actor, call *duhasm.Call) {
	w.memory.changesTo(w.level.Name).Backdrop = w.surroundings.backdrop.aim(call)
}

// easing is a colour on its way to another.
type easing struct {
	now, from, goal grid.Color
	// ticks is how long the change takes. If it is 0, each channel moves by one in a tick.
	elapsed, ticks int32
}

func easingAt(colour grid.Color) easing { return easing{now: colour, goal: colour} }

// aim starts the change that the operands "colour [ticks]" ask for, and returns that colour.
// To ask again for a change that is under way does not start it over.
func (e *easing) aim(call *duhasm.Call) grid.Color {
	goal := grid.Hex(uint32(call.Num(0)))
	ticks := int32(min(max(call.NumOr(1, 0), 0), maxEaseTicks))
	isAtOnce := call.Len() > 1 && ticks == 0
	switch {
	case isAtOnce:
		*e = easingAt(goal)
	case goal != e.goal || ticks != e.ticks:
		*e = easing{now: e.now, from: e.now, goal: goal, ticks: ticks}
	}
	return goal
}

// advance takes the colour a tick nearer to its goal.
func (e *easing) advance() {
	if e.now == e.goal {
		return
	}
	e.elapsed++
	r, g, b := e.now.RGB()
	fromR, fromG, fromB := e.from.RGB()
	goalR, goalG, goalB := e.goal.RGB()
	e.now = grid.RGB(e.channel(r, fromR, goalR), e.channel(g, fromG, goalG), e.channel(b, fromB, goalB))
}

// channel returns the next value of one channel.
func (e *easing) channel(now, from, goal uint8) uint8 {
	if e.ticks == 0 {
		return uint8(int(now) + cmp.Compare(goal, now))
	}
	span := int64(goal) - int64(from)
	return uint8(int64(from) + span*int64(e.elapsed)/int64(e.ticks))
}

// Ambient returns the level's ambient light as it is now.
func (w *World) Ambient() grid.Color { return w.surroundings.ambient.now }

// Backdrop returns the level's background as it is now.
func (w *World) Backdrop() grid.Color { return w.surroundings.backdrop.now }
