package sim

import "github.com/halfcell/halfcell/internal/pack/compiled"

// This file runs "on start", "on enter" and "every", of the rules and of the level. A timer has no
// state of its own: it goes by the world's tick.

// runStart runs the rules' "on start", if the game is new.
func runStart(w *World) {
	if w.isNewGame {
		w.isNewGame = false
		runEach(w, w.pack.Rules.Script, w.pack.Rules.Routines.Start)
	}
}

// runEnter runs the rules' "on enter", the level's "on start" if it has yet to run in this game,
// and the level's "on enter".
func runEnter(w *World) {
	runEach(w, w.pack.Rules.Script, w.pack.Rules.Routines.Enter)
	routines := &w.level.Routines
	if len(routines.Start) > 0 {
		key := w.level.Name + "/on start" // no name in a level has a space
		if !w.memory.things[key].Gone {
			w.memory.markGone(key)
			runEach(w, w.level.Script, routines.Start)
		}
	}
	runEach(w, w.level.Script, routines.Enter)
}

func runEach(w *World, script compiled.Script, routines []compiled.Routine) {
	for _, routine := range routines {
		runRoutine(w, script, routine)
	}
}

func runRoutine(w *World, script compiled.Script, routine compiled.Routine) {
	if w.scripts.holdsForHero(script, routine.Guard) {
		w.scripts.runAsHero(script, routine.Action)
	}
}

// runGameTimers runs those of the rules' timers that are due. It is for every tick, even in a fade,
// so that a door cannot make the game miss one.
func runGameTimers(w *World) {
	runTimers(w, w.pack.Rules.Script, w.pack.Rules.Routines.Timers, w.tick)
}

// runLevelTimers runs those of the level's timers that are due.
func runLevelTimers(w *World) {
	runTimers(w, w.level.Script, w.level.Routines.Timers, w.tick-w.travel.arrived)
}

func runTimers(w *World, script compiled.Script, timers []compiled.Routine, elapsed int64) {
	for _, timer := range timers {
		if elapsed%timer.Period == 0 {
			runRoutine(w, script, timer)
		}
	}
}
