package compile

import (
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// This file has the meanings of a behaviour's "on", "after", "every" and "when".

// events holds the meaning of each word after "on".
var events = map[string]compiled.Event{
	"wall":     compiled.Wall,
	"ledge":    compiled.Ledge,
	"ceiling":  compiled.Ceiling,
	"crush":    compiled.Crushed,
	"apex":     compiled.Apex,
	"arrive":   compiled.Arrived,
	"land":     compiled.Landed,
	"fall":     compiled.Fell,
	"turn":     compiled.Turned,
	"wet":      compiled.GotWet,
	"dry":      compiled.GotDry,
	"damage":   compiled.Damaged,
	"lost":     compiled.Lost,
	"grabbed":  compiled.Grabbed,
	"released": compiled.Released,
	"hit":      compiled.Hit,
	"hurt":     compiled.Hurt,
	"signal":   compiled.Signalled,
	"end":      compiled.AnimEnded,
	"press":    compiled.Pressed,
	"tap":      compiled.Pressed,
	"release":  compiled.LetUp,
	"act":      compiled.Acted,
	"bump":     compiled.Bumped,
	"step":     compiled.Stepped,
}

func (r *behaviourReader) on(st *syntax.Statement) {
	t := &compiled.Transition{Event: events[st.Get("event").Word()]}
	switch t.Event {
	case compiled.Hit:
		t.Arg = r.await(st.Get("group"), hitting)
	case compiled.Hurt:
		t.Arg = r.await(st.Get("group"), taking)
	case compiled.Signalled:
		t.Arg = r.symbol(st.Get("signal").Word())
	case compiled.Pressed:
		t.Action = r.findAction(st.Get("button"))
		t.Hint = r.textKey(st.Get("as").Name())
		t.OnTap = st.Get("event").Word() == "tap"
		if t.OnTap {
			r.Rules.ReadsTaps = true
		} else {
			t.Ticks = int32(min(st.Get("within").Ticks(), compiled.MaxPressAge-1))
		}
	case compiled.Acted:
		r.suspicions.acts = append(r.suspicions.acts, st.Whole())
	case compiled.LetUp:
		t.Action = r.findAction(st.Get("button"))
	}
	r.addTransition(st, t)
}

func (r *behaviourReader) timer(st *syntax.Statement, event compiled.Event) {
	r.addTransition(st, &compiled.Transition{Event: event, Ticks: int32(st.Get("time").Ticks())})
}

// await returns the symbol of a group that a transition waits for one of the actor's boxes to meet.
func (r *behaviourReader) await(group syntax.Value, s side) compiled.Symbol {
	name := group.Name()
	r.awaited.add(s, name)
	return r.symbol(name.Text)
}

// addTransition completes a transition with what follows its event, and adds it to the section.
func (r *behaviourReader) addTransition(st *syntax.Statement, t *compiled.Transition) {
	for group := range st.All("touching") {
		t.Touching = r.await(group, hitting)
	}
	t.Cause = st.WrittenBefore("target", syntax.ActionField)
	t.Guard = r.script.add(asGuard, st.Guard())
	t.Run = r.script.add(asAction, st.Action())
	t.To = -1
	if st.Has("target") {
		r.targets = append(r.targets, pendingTarget{t, st.Get("target").Name()})
	} else if t.Run == 0 && !st.Rest().More() {
		st.FailLast(syntax.Missing, `add "-> STATE", or a colon and an instruction, or both`)
	}
	t.Index = int32(len(r.kind.Transitions))
	r.kind.Listens |= 1 << t.Event
	r.kind.Transitions = append(r.kind.Transitions, t)
	r.current.Transitions = append(r.current.Transitions, t)
}
