package sim

import "github.com/halfcell/halfcell/grid"

// Report describes an actor to a person.
type Report struct {
	Kind, State, Anim string
	Name              string // that the level gives it, or ""
	StateTicks        int
	Faulty            bool
	Vars              []Var
	History           []Change // newest first
	Boxes             []GroupBox
	Probes            []grid.Vec // the points at which it tests for floors, ladders and water
}

// Var is one of an actor's variables.
type Var struct {
	Name  string
	Value int64
}

// Change is a transition that an actor took.
type Change struct {
	Tick     int
	From, To string
	Cause    string // the start of its line in the behaviour, such as "on hurt stomp"
}

// GroupBox is a hitting or taking box that is switched on.
type GroupBox struct {
	Box   Box
	Group string
	Hits  bool
}

// StateName returns the name of the state that an actor is in.
func (w *World) StateName(a *Actor) string { return w.kindOf(a).states.names[a.state] }

// Inspect describes an actor.
func (w *World) Inspect(a *Actor) Report {
	k, body := w.kindOf(a), w.Body(a)
	r := Report{Kind: k.name, State: w.StateName(a), StateTicks: int(a.stateTicks), Faulty: a.faulty}
	if k.sprite != nil {
		r.Anim = k.pose(a).Anim.Name
	}
	if a.placement >= 0 {
		r.Name = w.stage().placements[a.placement].Name.Text
	}
	for i, name := range k.unit.Vars() {
		r.Vars = append(r.Vars, Var{Name: name, Value: a.vars[i]})
	}
	for _, h := range a.history {
		if h.transition > 0 {
			t := k.transitions[h.transition-1]
			r.History = append(r.History, Change{Tick: int(h.tick), From: k.states.names[h.from], To: k.states.names[t.to], Cause: t.cause})
		}
	}
	for _, rule := range w.stateOf(a).boxes {
		box, on := w.boxOf(a, rule)
		if holds, _ := w.evaluate(a, rule.guard); on && holds {
			r.Boxes = append(r.Boxes, GroupBox{Box: box, Group: w.game.symbols.names[rule.group], Hits: rule.hits})
		}
	}
	if w.stateOf(a).controller != nil && !k.ghost {
		r.Probes = []grid.Vec{{X: body.Min.X, Y: body.Max.Y}, {X: body.Max.X - 1, Y: body.Max.Y}, body.centre()}
	}
	return r
}

// Census returns the number of actors in the level, of those that are awake, and of particles.
func (w *World) Census() (actors, awake, particles int) {
	for range w.Actors() {
		awake++
	}
	return len(w.actors) - len(w.free) - len(w.freed), awake, len(w.particles)
}

// Named returns the actor that the level gives a name, or nil.
func (w *World) Named(name string) *Actor {
	i, _ := w.game.symbols.find(name)
	return w.Actor(w.named[symbol(i)])
}
