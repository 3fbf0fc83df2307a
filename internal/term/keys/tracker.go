package keys

import (
	"slices"
	"time"

	"github.com/halfcell/halfcell/input"
)

// trust is the evidence that the terminal reports releases.
type trust uint8

const (
	none     trust = iota
	promised       // it said so, which a multiplexer can do falsely
	proven         // it sent one
)

// promiseWait is how long a key may stay down on a promise alone, with no repeat or release.
const promiseWait = time.Second

// maxQueued is the most presses of one action that wait for a tick. More would act long after they were made.
const maxQueued = 2

// heldKey is a key whose release is expected.
type heldKey struct {
	stroke
	since time.Duration
	form  Form
}

// Tracker turns reports into the input of each tick. Where releases are reported it follows
// them; elsewhere it guesses from repeats. The zero Tracker has no bindings.
type Tracker struct {
	Bindings input.Bindings
	Latch    bool // without releases, run on until another key says otherwise
	EightWay bool // without releases, the four directions are guessed together, as a course

	trust   trust
	exact   bool // the last key that acted is one whose release is reported
	held    []heldKey
	guesses []guess
	course  course
	rhythm  rhythm

	presses [input.MaxActions]uint8 // presses that no tick has shown yet
	tapped  []stroke                // keys that went down since the last tick
	taps    tapList
	events  []input.Event
	state   input.State
}

// ExpectReleases notes that the terminal claims to report releases.
func (t *Tracker) ExpectReleases() {
	if t.trust == none {
		t.trust = promised
		t.exact = true
	}
}

// Releases reports whether held keys are known rather than guessed.
func (t *Tracker) Releases() bool { return t.exact }

// ReleaseAll lets go of every key.
func (t *Tracker) ReleaseAll() {
	t.held = t.held[:0]
	t.guesses = t.guesses[:0]
	t.course = course{}
}

// Add takes in a report that arrived at the given time.
func (t *Tracker) Add(now time.Duration, r Report) {
	switch r.Kind {
	case Press:
		t.press(now, r)
	case Release:
		if t.trust != proven {
			t.trust = proven
			t.exact = true
		}
		t.held = slices.DeleteFunc(t.held, func(k heldKey) bool { return k.place == r.Place })
		t.forget(r.Place)
	case Other:
		t.events = append(t.events, r.Event)
	case Blur:
		t.ReleaseAll()
	}
}

// press takes in a press or a repeat.
func (t *Tracker) press(now time.Duration, r Report) {
	held := slices.IndexFunc(t.held, func(k heldKey) bool { return k.place == r.Place })
	if t.trust == promised && (r.Form == Plain || r.Form == Ambiguous && held >= 0) {
		t.breakPromise() // a plain key, or a repeat that is not marked as one
	}
	switch {
	case r.Form == Burst || r.Event.Mod&(input.Ctrl|input.Alt) != 0: // text or a shortcut, with no action
	case r.Form == Plain || r.Form == Ambiguous && t.trust == none: // no release will follow
		s := strokeOf(r, t.Bindings)
		r.Event.Repeat = t.guess(now, s)
		t.taps.add(s.actions, t.rhythm.repeating())
	case held >= 0: // a repeat of a key that is down
		t.held[held].form = r.Form
		r.Event.Repeat = r.Event.Repeat || r.Form == Paired
		t.taps.add(t.held[held].actions, r.Event.Repeat)
	default:
		s := strokeOf(r, t.Bindings)
		t.queue(s.actions &^ t.level(now))
		t.taps.add(s.actions, r.Event.Repeat)
		t.forget(r.Place)
		t.held = append(t.held, heldKey{stroke: s, since: now, form: r.Form})
		t.tapped = append(t.tapped, s)
		t.exact = t.exact || s.actions != 0
	}
	t.events = append(t.events, r.Event)
}

// breakPromise goes back to guessing, since the terminal has not kept its promise of releases.
func (t *Tracker) breakPromise() {
	t.trust = none
	t.exact = false
	t.held = slices.DeleteFunc(t.held, func(k heldKey) bool { return k.form != Paired })
}

// forget drops the guess about a key.
func (t *Tracker) forget(place input.Key) {
	t.guesses = slices.DeleteFunc(t.guesses, func(g guess) bool { return g.place == place })
}

// guess takes in a key that will send no release, and reports whether it is surely held.
func (t *Tracker) guess(now time.Duration, s stroke) bool {
	b := t.rhythm.hear(now, s.place)
	t.exact = t.exact && s.actions == 0
	if t.EightWay {
		t.course.hear(now, s.actions, b, &t.rhythm)
		s.actions &^= directions
	}
	place, actions := s.place, s.actions
	t.guesses = slices.DeleteFunc(t.guesses, func(g guess) bool {
		if g.place == place {
			hasRunOut := !g.latched && now > g.acts+tick
			return hasRunOut || g.actions != actions // so this is a new press
		}
		// Another direction or Down stops a run; so does a menu key, or it would never end.
		stops := actions&(running|1<<input.Down) != 0 || g.latched && actions == 0
		return g.actions&running != 0 && stops
	})
	t.endDoubtOfRun(place)
	i := slices.IndexFunc(t.guesses, func(g guess) bool { return g.place == place })
	fresh := i < 0
	if fresh {
		i = len(t.guesses)
		t.guesses = append(t.guesses, guess{})
	}
	g := &t.guesses[i]
	g.stroke = s
	doubtfulTwice := b == doubtful && g.decide != 0 // so the first of the two was a tap
	if !g.latched && (fresh || b == tap || doubtfulTwice) {
		t.queue(actions)
	}
	g.extend(now, b, &t.rhythm)
	g.latched = t.Latch && actions&running != 0
	if b == doubtful && !fresh && !g.latched {
		g.decide = now + t.rhythm.nextRepeat()
	}
	t.tapped = append(t.tapped, s)
	return t.rhythm.holding()
}

// endDoubtOfRun takes a doubtful report of Left or Right for a repeat, once the key at place has
// been pressed. That press ends any repeats, so their absence no longer shows that it was a tap.
func (t *Tracker) endDoubtOfRun(place input.Key) {
	for i, g := range t.guesses {
		if g.place != place && g.actions&running != 0 {
			t.guesses[i].decide = 0
		}
	}
}

// queue notes a press of each action, for a tick to show.
func (t *Tracker) queue(actions input.Actions) {
	for a := range t.presses {
		if actions.Has(input.Action(a)) {
			t.presses[a] = min(t.presses[a]+1, maxQueued)
		}
	}
}

// level returns the actions whose keys are down, or are thought to be.
func (t *Tracker) level(now time.Duration) input.Actions {
	actions := t.course.held
	for _, k := range t.held {
		actions |= k.actions
	}
	for _, g := range t.guesses {
		if g.latched || now < g.acts {
			actions |= g.actions
		}
	}
	return actions
}

// Tick returns the input of the tick at the given time. Its slices are valid until the next call.
func (t *Tracker) Tick(now time.Duration) input.State {
	t.expire(now)
	held := t.level(now)
	for a := range t.presses {
		bit := input.SetOf(input.Action(a))
		switch {
		case t.presses[a] == 0:
		case t.state.Held&bit != 0:
			held &^= bit // a new press needs a tick without the action first
		default:
			held |= bit
			t.presses[a]--
		}
	}
	t.state.Buttons = t.state.Next(held)
	t.state.Inferred = t.speed(now, held)
	t.state.Events, t.events = t.events, t.state.Events[:0] // the two buffers take turns
	t.state.Taps = t.taps.take()
	t.listDown(now)
	return t.state
}

// expire settles whatever has waited long enough: a promise, a doubtful report or a guess.
func (t *Tracker) expire(now time.Duration) {
	overdue := func(k heldKey) bool { return k.form != Paired && now-k.since > promiseWait }
	if t.trust == promised && slices.ContainsFunc(t.held, overdue) {
		t.breakPromise()
	}
	t.course.latches = t.Latch
	if !t.EightWay || t.course.hasEnded(now) {
		t.course = course{latches: t.Latch}
	}
	for i := range t.guesses {
		g := &t.guesses[i]
		g.latched = g.latched && t.Latch
		if g.decide != 0 && now > g.decide {
			g.decide = 0
			t.queue(g.actions)
		}
	}
	t.guesses = slices.DeleteFunc(t.guesses, func(g guess) bool { return !g.latched && now >= g.acts })
}

// speed returns the value of Buttons.Inferred.
func (t *Tracker) speed(now time.Duration, held input.Actions) uint8 {
	if t.course.held != 0 {
		return t.course.speed()
	}
	for i := range t.guesses {
		g := &t.guesses[i]
		if g.actions&running&held != 0 {
			return g.speed(now)
		}
	}
	if t.exact {
		return 0
	}
	return fullSpeed
}

// listDown sets State.Down. A key that went down and up since the last tick is in it too.
func (t *Tracker) listDown(now time.Duration) {
	down := t.tapped
	for _, k := range t.held {
		down = append(down, k.stroke)
	}
	for _, g := range t.guesses {
		if now < g.down {
			down = append(down, g.stroke)
		}
	}
	t.state.Down = appendDown(t.state.Down[:0], down)
	t.tapped = down[:0]
}
