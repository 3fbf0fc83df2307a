package trial

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/term/keys"
)

// This file has the statements that play the game.

// action is what a line does when its turn comes. Its error fails the test.
type action func(*sitting) error

// step is a line that is done in its turn.
type step struct {
	at syntax.Span // for a failure that has no place of its own
	do action
}

// repeated returns the action that does another a number of times.
func repeated(times int, do action) action {
	return func(s *sitting) error {
		for range times {
			err := do(s)
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// hold is the meaning of "hold", and of "wait", which holds nothing.
func (r *reader) hold(st *syntax.Statement) action {
	var held input.Actions
	if st.Has("actions") {
		held = r.actions(st.Get("actions"))
	}
	tick := func(s *sitting) error { return s.hold(held) }
	if st.Has("until") {
		return r.holdUntil(st, tick)
	}
	for _, value := range st.Values {
		if value.Field.Role == syntax.OptionRole {
			st.Report(value.KeywordSpan().Errorf(syntax.Missing, `write "until" before this`))
		}
	}
	if !st.Has("time") {
		st.FailLast(syntax.Missing, `a time such as 2s, or "until" and a condition, is missing here`)
	}
	length := st.Get("time")
	if length.Word() == "for" {
		length = length.From(1)
	}
	return repeated(length.Ticks(), tick)
}

func (r *reader) holdUntil(st *syntax.Statement, tick action) action {
	if st.Has("time") {
		problem := st.Get("time").Fail(syntax.Unexpected, `a time does not go with "until"`)
		problem.Advise(`to limit it, end the line with "within" and the time`)
	}
	wanted := r.condition(st)
	patience := st.Get("within").Ticks()
	return func(s *sitting) error {
		deadline := s.tick + patience
		for {
			// At least one tick is played, so that a line that holds something always presses it.
			err := tick(s)
			if err != nil {
				return err
			}
			holds, err := wanted.await(s, deadline)
			if holds || err != nil {
				return err
			}
		}
	}
}

func (r *reader) tap(st *syntax.Statement) action {
	tapped := input.State{Buttons: input.Buttons{Held: r.actions(st.Get("actions"))}}
	return repeated(st.Get("times").Int(), func(s *sitting) error { return s.strike(tapped, input.State{}) })
}

func (r *reader) key(st *syntax.Statement) action {
	word := st.Get("key")
	name := word.Word()
	var mods input.Mod
	for _, mod := range [...]input.Mod{input.Ctrl, input.Alt, input.Shift} {
		rest, hasMod := strings.CutPrefix(name, mod.String())
		if hasMod {
			name = rest
			mods |= mod
		}
	}
	key, err := input.ParseKey(name)
	if err != nil {
		word.Report(syntax.DiagnosticOf(err).At(word.Span()))
	}
	return repeated(st.Get("times").Int(), func(s *sitting) error { return s.press(key, mods) })
}

func (r *reader) typing(st *syntax.Statement) action {
	text := st.Get("text").Unquoted()
	return func(s *sitting) error {
		for _, character := range text {
			err := s.press(input.Key(character), 0)
			if err != nil {
				return err
			}
		}
		return nil
	}
}

// press presses a key of a US keyboard and lets it go, as a terminal that reports releases tells of that.
func (s *sitting) press(key input.Key, mods input.Mod) error {
	event := input.Press(key, mods)
	place, isShifted := keycaps.Unshifted(rune(key))
	if isShifted {
		event.Base = input.Key(place)
	}
	if event.Base != key {
		event.Mod |= input.Shift
	}
	tracker := keys.Tracker{Bindings: s.bindings()}
	tracker.ExpectReleases()
	tracker.Add(0, keys.Report{Kind: keys.Press, Event: event, Place: event.Base, Form: keys.Paired})
	return s.strike(tracker.Tick(0), input.State{})
}

// mouseState returns the input of a tick on which the mouse does one thing.
func mouseState(kind input.Kind, at grid.Point, button input.Button) input.State {
	return input.State{Events: []input.Event{{Kind: kind, At: at, Button: button}}}
}

func (r *reader) point(st *syntax.Statement) action {
	at := st.Get("at").Point()
	return func(s *sitting) error {
		_, err := s.part(grid.Area(at.X, at.Y, 1, 1)) // which draws the frame that has the hotspots
		if err != nil {
			return err
		}
		return s.play(mouseState(input.MouseMove, at, input.NoButton))
	}
}

func (r *reader) click(st *syntax.Statement) action {
	point := r.point(st)
	at := st.Get("at").Point()
	button := input.LeftButton
	if st.Has("right") {
		button = input.RightButton
	}
	return func(s *sitting) error {
		err := point(s)
		if err != nil {
			return err
		}
		s.screen()
		return s.strike(mouseState(input.MouseDown, at, button), mouseState(input.MouseUp, at, button))
	}
}

func (r *reader) set(st *syntax.Statement) action {
	r.needWorld(st.Get("counter"), st.Word)
	counter := r.counter(st.Get("counter"))
	value := r.value(st.Get("value"))
	return func(s *sitting) error {
		w, err := s.worldToChange()
		if err != nil {
			return err
		}
		w.SetCounter(counter, value)
		return nil
	}
}

func (r *reader) put(st *syntax.Statement) action {
	r.needWorld(st.Get("at"), st.Word)
	at := st.Get("at").Vec()
	return func(s *sitting) error {
		w, err := s.worldToChange()
		if err != nil {
			return err
		}
		size := w.Level().Size
		if !at.Cell().In(grid.Area(0, 0, size.X, size.Y+1)) { // feet can be on the bottom edge
			return syntax.Invalid("this place is outside the level, which is %dx%d", size.X, size.Y)
		}
		w.Warp(w.Hero(), at)
		return nil
	}
}
