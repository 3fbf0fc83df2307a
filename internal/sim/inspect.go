package sim

import (
	"iter"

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
func (w *World) StateName(a *Actor) string { return a.stateName() }

// Inspect describes an actor.
func (w *World) Inspect(a *Actor) Report {
	r := Report{
		Kind:       a.kind.Name,
		State:      a.stateName(),
		StateTicks: int(a.stateTicks),
		Faulty:     a.faulty,
		History:    a.reportHistory(),
		Boxes:      a.reportBoxes(w),
	}
	if a.kind.Sprite != nil {
		r.Anim = a.pose().Anim.Name
	}
	if a.placement >= 0 {
		r.Name = w.level.Placements[a.placement].Source.Name.Text
	}
	for i, name := range a.kind.Script.Vars() {
		r.Vars = append(r.Vars, Var{Name: name, Value: a.vars[i]})
	}
	if a.state.Controller != nil && !a.kind.Ghost {
		box := a.Box()
		leftFoot := grid.Vec{X: box.Min.X, Y: box.Max.Y}
		rightFoot := grid.Vec{X: box.Max.X - 1, Y: box.Max.Y}
		r.Probes = []grid.Vec{leftFoot, rightFoot, box.Centre()}
	}
	return r
}

func (a *Actor) reportHistory() []Change {
	var changes []Change
	states := a.kind.States.Names
	for _, past := range a.history {
		if past.transition == 0 {
			continue
		}
		t := a.kind.Transitions[past.transition-1]
		change := Change{Tick: int(past.tick), From: states[past.from], To: states[t.To], Cause: t.Cause}
		changes = append(changes, change)
	}
	return changes
}

func (a *Actor) reportBoxes(w *World) []GroupBox {
	var boxes []GroupBox
	for _, rule := range a.state.Boxes {
		box, exists := a.boxFor(rule)
		holds, _ := w.scripts.evaluate(a, rule.Guard) // a fault is reported when a tick meets it
		if exists && holds {
			boxes = append(boxes, GroupBox{Box: box, Group: w.pack.Symbols.Names[rule.Group], Hits: rule.Hits})
		}
	}
	return boxes
}

// Census returns the number of actors in the level, of those that are awake, and of particles.
func (w *World) Census() (actors, awake, particles int) {
	for range w.Actors() {
		awake++
	}
	return w.actors.count(), awake, len(w.particles.live)
}

// ActorsOf yields the live actors of a kind in the hero's level, also those that are asleep.
func (w *World) ActorsOf(kind *compiled.Kind) iter.Seq[*Actor] {
	return func(yield func(*Actor) bool) {
		for _, a := range w.actors.slots {
			if a.isAlive() && a.kind == kind && !yield(a) {
				return
			}
		}
	}
}
