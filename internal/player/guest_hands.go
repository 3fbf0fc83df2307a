package player

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/controls/keycaps"
)

// This file makes the input of a guest's tick from the player's hands. A tick gets one press at most,
// of a key or a button, together with its tap. So a press that opens a game's menu is never on the same
// tick as one that is meant for the menu, however fast they come.

// maxGestures is the most events and taps that wait for a tick. Later ones are dropped.
const maxGestures = 1024

// gesture is an event with its tap, or one of the two.
type gesture struct {
	event    input.Event
	hasEvent bool
	tap      input.Actions
}

// endsTick reports whether what follows has to wait for the next tick.
func (g gesture) endsTick() bool {
	return g.tap != 0 || g.event.Kind == input.KeyPress || g.event.Kind == input.MouseDown
}

type guestHands struct {
	waiting []gesture
	mouse   clicks
	events  []input.Event // the memory of what next returns
	taps    tapQueue      // the same
}

// next takes in what the player has done, and returns what the game is to see of it on this tick.
func (h *guestHands) next(in input.State, bindings input.Bindings) input.State {
	h.gather(in, bindings)
	count := slices.IndexFunc(h.waiting, gesture.endsTick) + 1
	due := h.waiting[:cmp.Or(count, len(h.waiting))]
	h.events = h.events[:0]
	var last gesture
	for _, last = range due {
		if last.hasEvent {
			h.events = append(h.events, last.event)
		}
	}
	h.waiting = slices.Delete(h.waiting, 0, len(due))

	h.mouse.follow(h.events)
	if last.event.Kind != input.KeyPress {
		h.mouse.press(last.event, last.tap)
	}
	in.Held |= h.mouse.held()
	in.Events = h.events
	in.Taps = h.taps.list(tap{actions: last.tap})
	return in
}

// gather adds a tick's events to those that wait, each with its tap. Input that knows nothing of
// taps, as in a test, gets those that its keys and its presses stand for.
func (h *guestHands) gather(in input.State, bindings input.Bindings) {
	unpaired := in.Taps
	untapped := in.Pressed
	for _, e := range in.Events {
		made := gesture{event: e, hasEvent: true}
		bound := boundActions(e, bindings)
		switch {
		case e.Kind != input.KeyPress || in.Taps == nil:
			made.tap = bound
		case bound != 0 && len(unpaired) > 0 && (!e.Repeat || unpaired[0] == bound):
			made.tap = unpaired[0]
			unpaired = unpaired[1:]
		}
		untapped &^= made.tap
		h.add(made)
	}
	for _, actions := range unpaired {
		h.add(gesture{tap: actions})
	}
	if in.Taps == nil && untapped != 0 {
		h.add(gesture{tap: untapped})
	}
}

// add lets a gesture wait, unless it is a repeat of one that waits already: a held key builds no backlog.
func (h *guestHands) add(made gesture) {
	isSame := func(other gesture) bool { return other.event == made.event }
	isPilingUp := made.event.Repeat && slices.ContainsFunc(h.waiting, isSame)
	if !isPilingUp && len(h.waiting) < maxGestures {
		h.waiting = append(h.waiting, made)
	}
}

func (h *guestHands) forgetWaiting() { h.waiting = h.waiting[:0] }

// boundActions returns the actions of the key, the button or the notch of the wheel that an event presses.
func boundActions(e input.Event, bindings input.Bindings) input.Actions {
	if e.Kind == input.MouseDown || e.Kind == input.Wheel {
		return binding.Actions(binding.MouseKey(e), bindings)
	}
	if e.Kind != input.KeyPress || e.Mod&^input.Shift != 0 {
		return 0
	}
	character := input.Key(keycaps.Character(rune(e.Key), rune(e.Base), e.Mod&input.Shift != 0))
	return cmp.Or(
		binding.Actions(character, bindings),
		binding.Actions(e.Base, bindings),
		binding.Actions(e.Key, bindings),
	)
}

// adoptBindings takes those that a game has given to Host.Bind for its own, in place of the rules'.
// The player's choices then lie over them, and the help lists them.
func (g *guest) adoptBindings(own input.Bindings) {
	p := g.player
	isSame := func(a, b input.Binding) bool { return a.Name == b.Name && slices.Equal(a.Keys, b.Keys) }
	if g.asked.bindings != nil && slices.EqualFunc(own, g.asked.bindings, isSame) {
		p.host.Bind(p.bindings)
		return
	}
	g.asked.bindings = slices.Clone(own)
	p.bind()
}

// ownBindings returns the actions of the game, with the keys that they have until the player chooses others.
func (p *Player) ownBindings() input.Bindings {
	if p.guest == nil || p.guest.asked.bindings == nil {
		return p.pack.Compiled.Bindings()
	}
	own := slices.Clone(p.guest.asked.bindings)
	for len(own) < int(input.Extra) { // the standard actions are always there, if only with no keys
		own = append(own, input.Binding{})
	}
	return own
}
