package server

import (
	"slices"

	"github.com/halfcell/halfcell/input"
)

const (
	maxWaitingEvents = 4096 // more are dropped
	eventsPerTick    = 256
)

// inbox keeps the input that a screen cannot have yet: that of the ticks which it has skipped, and a flood
// of events, which would make one tick long.
type inbox struct {
	waiting []input.Event
	given   int // the first of them, which the screen's last tick has had

	ticks   int             // those taken since then
	pressed input.Actions   // on any of those
	taps    []input.Actions // likewise
	buttons input.Buttons   // of the screen's last tick
	isBegun bool            // a tick has been taken
}

// isInterrupt reports whether an event is one of the keys by which a player gets out of anything.
func isInterrupt(e input.Event) bool { return e.Is(input.KeyEsc, 0) || e.Is('c', input.Ctrl) }

// take takes in the input of one of the loop's ticks.
func (b *inbox) take(in input.State) {
	if !b.isBegun { // a key that is still down from the screen before is not pressed on this one
		b.buttons.Held = in.Held&^in.Pressed | in.Released
		b.isBegun = true
	}
	b.waiting = slices.Delete(b.waiting, 0, b.given)
	b.given = 0
	isOverflowing := len(b.waiting)+len(in.Events) > maxWaitingEvents
	if isOverflowing && slices.ContainsFunc(in.Events, isInterrupt) {
		b.waiting = nil
		in.Events = in.Events[slices.IndexFunc(in.Events, isInterrupt):]
	}
	if len(b.waiting) == 0 && cap(b.waiting) > eventsPerTick {
		b.waiting = nil
	}
	b.waiting = appendUpTo(b.waiting, in.Events, maxWaitingEvents)
	b.taps = appendUpTo(b.taps, in.Taps, eventsPerTick)
	b.pressed |= in.Pressed
	b.ticks++
}

// appendUpTo appends as many items as keep a list within a length.
func appendUpTo[T input.Event | input.Actions](list, items []T, length int) []T {
	return append(list, items[:min(len(items), length-len(list))]...)
}

func (b *inbox) hasInterrupt() bool { return slices.ContainsFunc(b.waiting, isInterrupt) }

// skipToInterrupt drops the events that wait before the first interrupt, as a terminal does for Ctrl+C.
func (b *inbox) skipToInterrupt() {
	b.waiting = slices.Delete(b.waiting, 0, slices.IndexFunc(b.waiting, isInterrupt))
}

// give returns the input for a tick of the screen, given the last that was taken. One command of an editor
// can be much work, so that gets one at a time, with the moves of the mouse that lead up to it.
func (b *inbox) give(latest input.State, isEditing bool) input.State {
	in := latest
	in.Buttons = b.buttons.Next(latest.Held | b.pressed)
	in.Inferred = latest.Inferred
	hasSkipped := b.ticks > 1
	if hasSkipped {
		in.Taps = append(latest.Taps[:0:0], b.taps...)
	}
	b.buttons = in.Buttons
	b.ticks, b.pressed, b.taps = 0, 0, b.taps[:0]

	b.given = min(len(b.waiting), eventsPerTick)
	if isEditing {
		command := slices.IndexFunc(b.waiting[:b.given], func(e input.Event) bool { return e.Kind != input.MouseMove })
		if command >= 0 {
			b.given = command + 1
		}
	}
	in.Events = b.waiting[:b.given:b.given]
	return in
}
