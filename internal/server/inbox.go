package server

import (
	"slices"

	"github.com/halfcell/halfcell/input"
)

const (
	maxWaitingEvents = 4096 // more are dropped
	eventsPerTick    = 256
)

// inbox holds back a flood of events, so that no one tick takes long and the warden gets its turn.
type inbox struct {
	waiting []input.Event
	given   int // the first of them, which the last tick has had
}

// pass takes a tick's events, and returns those that the game is to have now. One command of an editor
// can be much work, so that gets one at a time, with the moves of the mouse that lead up to it.
func (b *inbox) pass(arrived []input.Event, isEditing bool) []input.Event {
	b.waiting = slices.Delete(b.waiting, 0, b.given)
	if len(b.waiting) == 0 && cap(b.waiting) > eventsPerTick {
		b.waiting = nil
	}
	room := maxWaitingEvents - len(b.waiting)
	b.waiting = append(b.waiting, arrived[:min(len(arrived), room)]...)
	b.given = min(len(b.waiting), eventsPerTick)
	if isEditing {
		command := slices.IndexFunc(b.waiting[:b.given], func(e input.Event) bool { return e.Kind != input.MouseMove })
		if command >= 0 {
			b.given = command + 1
		}
	}
	return b.waiting[:b.given:b.given]
}
