package level

import "github.com/halfcell/halfcell/internal/format/syntax"

// This file has the grammar and the meanings of "on" and "every".

// Routine is an action that a level or the rules run of their own accord, if its guard holds.
type Routine struct {
	Event         string // the word after "on", or "" for "every"
	Period        int    // of "every", in ticks
	Guard, Action syntax.Snippet
}

func routineRules() []syntax.Rule {
	events := syntax.Switch("event", "EVENT", "an event",
		syntax.Case{Word: "start", Help: "The hero enters this level for the first time in a game"},
		syntax.Case{Word: "enter", Help: "The hero enters this level, or respawns in it"},
	)
	return []syntax.Rule{
		{
			Word: "on",
			Help: "[Runs](living.md) whenever the event happens",
			Fields: []syntax.Field{
				events,
				syntax.Guard(),
				syntax.Do().Needed("write a colon and an instruction after the event"),
			},
		},
		syntax.EveryRule("[Runs](living.md) each time that long has passed since the hero entered"),
	}
}

func (p *parser) routine(st *syntax.Statement) {
	p.level.Routines = append(p.level.Routines, RoutineOf(st))
}

// RoutineOf returns the meaning of "on start", "on enter" or "every", in a level or in the rules.
func RoutineOf(st *syntax.Statement) Routine {
	routine := Routine{Guard: st.Guard(), Action: st.Action()}
	if st.Word == "every" {
		routine.Period = max(st.Get("time").Ticks(), 1)
	} else {
		routine.Event = st.Get("event").Word()
	}
	return routine
}
