package player

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// maxTaps is the most taps that wait for a tick. Later ones are dropped.
const maxTaps = 64

// tap is a press or a repeat of a key, a click, or a notch of the wheel.
type tap struct {
	actions input.Actions
	isMouse bool
	at      grid.Point // where the mouse was then, in the view
}

// tapQueue hands a world one tap a tick, in the order in which they were made.
type tapQueue struct {
	waiting []tap
	current [1]input.Actions // the memory of what list returns
}

func (q *tapQueue) add(t tap) {
	if t.actions != 0 && len(q.waiting) < maxTaps {
		q.waiting = append(q.waiting, t)
	}
}

// addKeys adds the taps of a tick's input.
func (q *tapQueue) addKeys(in input.State) {
	if in.Taps == nil {
		q.add(tap{actions: in.Pressed})
	}
	for _, actions := range in.Taps {
		q.add(tap{actions: actions})
	}
}

// next takes the oldest tap from the queue. It has no actions if the queue is empty.
func (q *tapQueue) next() tap {
	if len(q.waiting) == 0 {
		return tap{}
	}
	oldest := q.waiting[0]
	q.waiting = slices.Delete(q.waiting, 0, 1)
	return oldest
}

func (q *tapQueue) clear() { q.waiting = q.waiting[:0] }

// list returns one tap, or none, as State.Taps holds them. It is valid until the next call.
func (q *tapQueue) list(t tap) []input.Actions {
	if t.actions == 0 {
		return q.current[:0]
	}
	q.current[0] = t.actions
	return q.current[:]
}
