package sim

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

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
func (w *World) StateName(a *Actor) string { return w.kindOf(a).States.Names[a.state] }

// Inspect describes an actor.
func (w *World) Inspect(a *Actor) Report {
	k, body := w.kindOf(a), w.Body(a)
	r := Report{Kind: k.Name, State: w.StateName(a), StateTicks: int(a.stateTicks), Faulty: a.faulty}
	if k.Sprite != nil {
		r.Anim = pose(k, a).Anim.Name
	}
	if a.placement >= 0 {
		r.Name = w.stage().Placements[a.placement].Source.Name.Text
	}
	for i, name := range k.Script.Vars() {
		r.Vars = append(r.Vars, Var{Name: name, Value: a.vars[i]})
	}
	for _, h := range a.history {
		if h.transition > 0 {
			t := k.Transitions[h.transition-1]
			r.History = append(r.History, Change{Tick: int(h.tick), From: k.States.Names[h.from], To: k.States.Names[t.To], Cause: t.Cause})
		}
	}
	for _, rule := range w.stateOf(a).Boxes {
		box, on := w.boxOf(a, rule)
		if holds, _ := w.evaluate(a, rule.Guard); on && holds {
			r.Boxes = append(r.Boxes, GroupBox{Box: box, Group: w.pack.Symbols.Names[rule.Group], Hits: rule.Hits})
		}
	}
	if w.stateOf(a).Controller != nil && !k.Ghost {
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
	i, _ := w.pack.Symbols.Find(name)
	return w.Actor(w.named[compiled.Symbol(i)])
}
