package trial

import (
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// This file has the statements that expect a condition.

// watch is an expectation that is tied to ticks, and not to its place among the steps.
type watch struct {
	from, until int // the ticks after which it looks
	needs       int // the tick up to which the test must play, unless the watch is settled before
	// look returns the failure, or else whether the watch is settled and need not look again.
	look func(*sitting) (isSettled bool, failure error)
}

// failAt returns the failure of a fact that was to hold on a tick.
func (m *miss) failAt(tick int) error {
	if m.found == "" {
		return m.at.Errorf(syntax.Unmet, "at tick %d, expected %s", tick, m.written)
	}
	return m.at.Errorf(syntax.Unmet, "at tick %d, expected %s, but found %s", tick, m.written, m.found)
}

// failBy returns the failure of a fact that was to hold on a tick or before.
func (m *miss) failBy(tick int) error {
	if m.found == "" {
		return m.at.Errorf(syntax.Unmet, "by tick %d, expected %s", tick, m.written)
	}
	return m.at.Errorf(syntax.Unmet, "by tick %d, expected %s, but found %s", tick, m.written, m.found)
}

// demand fails unless the condition holds now.
func (c condition) demand(s *sitting) error {
	missed, err := c.firstMiss(s)
	if missed == nil {
		return err
	}
	return missed.failAt(s.tick)
}

// forbid fails if the condition holds now.
func (c condition) forbid(s *sitting) error {
	missed, err := c.firstMiss(s)
	if missed != nil || err != nil {
		return err
	}
	return c[0].at.Errorf(syntax.Unmet, "at tick %d, found what was never to be: %s", s.tick, c.String())
}

// await reports whether the condition holds now, and fails if it does not and the deadline has come.
func (c condition) await(s *sitting, deadline int) (bool, error) {
	missed, err := c.firstMiss(s)
	switch {
	case missed == nil:
		return err == nil, err
	case s.tick >= deadline:
		return false, missed.failBy(deadline)
	}
	return false, nil
}

// tickOf returns the number in words such as "tick 600".
func tickOf(words syntax.Value) int { return words.From(1).Int() }

// during returns the watch that does a check after each of some ticks.
func during(from, until int, check action) watch {
	look := func(s *sitting) (bool, error) { return false, check(s) }
	return watch{from: from, until: until, needs: until, look: look}
}

func (r *reader) expect(st *syntax.Statement) action { return r.condition(st).demand }

func (r *reader) at(st *syntax.Statement) {
	tick := tickOf(st.Get("tick"))
	r.addWatch(st, during(tick, tick, r.condition(st).demand))
}

// firstTick is the first after which a watch looks, unless it names another. Before it, a game written in
// Go has not been made.
const firstTick = 1

func (r *reader) by(st *syntax.Statement) {
	deadline := tickOf(st.Get("tick"))
	wanted := r.condition(st)
	look := func(s *sitting) (bool, error) { return wanted.await(s, deadline) }
	r.addWatch(st, watch{from: min(firstTick, deadline), until: deadline, needs: deadline, look: look})
}

// throughout is the meaning of "always" and of "never".
func (r *reader) throughout(st *syntax.Statement) {
	watched := r.condition(st)
	w := during(firstTick, scenario.MaxTicks, watched.demand)
	if st.Word == "never" {
		w = during(firstTick, scenario.MaxTicks, watched.forbid)
	}
	if st.Has("from") {
		w.from = tickOf(st.Get("from"))
	}
	w.needs = w.from
	if st.Has("until") {
		w.until = tickOf(st.Get("until"))
		w.needs = w.until
	}
	if w.until < w.from {
		st.Get("until").From(1).Fail(syntax.BadValue, "tick %d comes before tick %d", w.until, w.from)
	}
	r.addWatch(st, w)
}
