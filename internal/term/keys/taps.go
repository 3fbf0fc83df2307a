package keys

import (
	"slices"

	"github.com/halfcell/halfcell/input"
)

// tapList gathers State.Taps between two ticks.
type tapList struct {
	waiting []input.Actions
	spare   []input.Actions // what the last tick was given
}

// add notes a press or a repeat of a key that has the given actions. Repeats that pile up while the
// game is busy count as one, so that the hero stops when the key is let go.
func (t *tapList) add(actions input.Actions, isRepeat bool) {
	if actions == 0 || isRepeat && slices.Contains(t.waiting, actions) {
		return
	}
	t.waiting = append(t.waiting, actions)
}

// take returns the taps since the last call, which are valid until the next. They are never nil.
func (t *tapList) take() []input.Actions {
	t.waiting, t.spare = t.spare[:0], t.waiting
	if t.spare == nil {
		return []input.Actions{}
	}
	return t.spare
}

func (t *tapList) clone() tapList { return tapList{waiting: slices.Clone(t.waiting)} }
