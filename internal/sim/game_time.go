package sim

import (
	"cmp"
	"io"
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file is the time of a turn-based game, which passes only when a script says PASS.

const (
	// turnCost is the time that a whole turn takes, and the pace of an actor that acts once in each.
	turnCost = 100
	// actEnergy is what an actor needs in order to act. It gains its pace for each unit of time.
	actEnergy = turnCost * turnCost
	// maxOwed is the most time that can wait to pass, and the most that passes at one go.
	maxOwed = 100 * turnCost
	// maxRounds is the most times that an actor acts in one turn.
	maxRounds = 16
	// maxActs is the number of acts after which the turns that are still owed wait for the next tick.
	maxActs = MaxActors
)

// gameTime is how much time has passed, and how much is about to.
type gameTime struct {
	passed, owed int64
}

// gait is what an actor has to do with steps and turns.
type gait struct {
	energy  int32 // below zero after a costly act
	haste   int32 // its pace, less that of its kind
	stepped bool  // its last STEP moved it
}

// acting is the work of letting time pass. No later tick depends on it.
type acting struct {
	queue  []*Actor // those that have the energy to act, oldest first
	actor  *Actor   // whose act this is, or nil
	cost   int64    // of that act, if priced
	priced bool
	acts   int // since time began to pass
}

// Turn returns the number of whole turns that have passed.
func (w *World) Turn() int64 { return w.time.passed / turnCost }

// Time returns the sum of the costs that have passed: 100 for each turn.
func (w *World) Time() int64 { return w.time.passed }

func (a *Actor) pace() int32 { return min(max(a.kind.Pace+a.gait.haste, 0), compiled.MaxPace) }

// byAge orders actors from the oldest, since an ID begins with a serial number.
func byAge(a, b *Actor) int { return cmp.Compare(a.ID(), b.ID()) }

// pass notes a cost: that of an actor's act if it is in one, or else that of the hero's turn.
func (w *World) pass(self *Actor, cost int64) {
	cost = min(max(cost, 0), maxOwed)
	if self == w.acting.actor {
		w.acting.cost = min(w.acting.cost+cost, maxOwed)
		w.acting.priced = true
	} else {
		w.time.owed = min(w.time.owed+cost, maxOwed)
	}
}

// passTime lets the time that is owed pass, up to the end of one turn at a go, so that the actors
// and the rules take it in turns. It must not be called while a script runs.
func (w *World) passTime() {
	if w.time.owed == 0 {
		return
	}
	w.log.lastTurn = w.tick
	w.acting.acts = 0
	end := w.time.passed + maxOwed
	for w.time.owed > 0 && w.time.passed < end && w.acting.acts < maxActs {
		restOfTurn := turnCost - w.time.passed%turnCost
		span := min(w.time.owed, restOfTurn)
		w.time.owed -= span
		w.time.passed += span
		w.acting.giveEnergy(w, int32(span))
		w.acting.playRounds(w)
		if span == restOfTurn {
			runEach(w, w.pack.Rules.Script, w.pack.Rules.Routines.Act)
		}
	}
}

// runChosen runs an action of a menu or a talk, between ticks, and lets the time that it takes pass.
func (w *World) runChosen(script compiled.Script, action duhasm.Entry) {
	w.searches.cells.forget()
	w.scripts.runAsHero(script, action)
	w.passTime()
}

// giveEnergy lets some time pass for the actors that act, and queues those that now can.
func (t *acting) giveEnergy(w *World, span int32) {
	t.queue = t.queue[:0]
	if w.travel.fade.leaving {
		return // nothing strikes a hero who has taken the stairs
	}
	for _, a := range w.actors.slots {
		if !a.takesTurns() {
			continue
		}
		a.gait.energy = min(a.gait.energy+a.pace()*span, maxRounds*actEnergy)
		if a.gait.energy >= actEnergy {
			t.queue = append(t.queue, a)
		}
	}
	slices.SortFunc(t.queue, byAge)
}

func (a *Actor) takesTurns() bool { return a.canAct() && a.state.Listens.Has(compiled.Acted) }

// playRounds has each actor in the queue act once, and then again those that still can.
func (t *acting) playRounds(w *World) {
	isDone := func(a *Actor) bool { return !a.takesTurns() || a.gait.energy < actEnergy }
	for round := 0; round < maxRounds && len(t.queue) > 0; round++ {
		for _, a := range t.queue {
			if !isDone(a) && !w.travel.fade.leaving {
				t.act(w, a)
			}
		}
		t.queue = slices.DeleteFunc(t.queue, isDone)
	}
}

// act has an actor act, with all that follows from that, and takes the cost from its energy.
func (t *acting) act(w *World, a *Actor) {
	t.actor = a
	t.cost = 0
	t.priced = false
	t.acts++
	a.fire(w, compiled.Acted, 0, a.other)
	w.messages.deliver(w)
	t.actor = nil
	if !t.priced {
		t.cost = turnCost
	}
	a.gait.energy -= int32(t.cost * turnCost)
}

func (t gameTime) hash(h io.Writer) {
	if t != (gameTime{}) {
		put(h, t)
	}
}
