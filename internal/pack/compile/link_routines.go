package compile

import (
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// routine is the meaning of "on start", "on enter" and "every" in the rules.
func (r *rulesReader) routine(st *syntax.Statement) {
	r.script.addRoutine(&r.Rules.Routines, level.RoutineOf(st))
}

func linkRoutines(l *compiled.Level, code *script) {
	for _, routine := range l.Source.Routines {
		code.addRoutine(&l.Routines, routine)
	}
}

// addRoutine adds a routine's code to the script, and the routine to the list for its event.
func (s *script) addRoutine(to *compiled.Routines, source level.Routine) {
	routine := compiled.Routine{Period: int64(source.Period)}
	routine.Guard = s.add(asGuard, source.Guard)
	routine.Action = s.add(asAction, source.Action)
	switch source.Event {
	case "start":
		to.Start = append(to.Start, routine)
	case "enter":
		to.Enter = append(to.Enter, routine)
	case "act":
		to.Act = append(to.Act, routine)
	default:
		to.Timers = append(to.Timers, routine)
	}
}
