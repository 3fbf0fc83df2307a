package player

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/binding"
	"github.com/halfcell/halfcell/internal/controls/mouse"
)

// clicks is the mouse of a run, with the actions that its buttons do.
type clicks struct {
	mouse.Tracker
	holds   [input.RightButton + 1]input.Actions // what each button did as it last went down
	pressed input.Actions                        // by the clicks and the wheel of this tick
}

// follow begins a tick, and takes in its events.
func (c *clicks) follow(events []input.Event) {
	c.Follow(events)
	c.pressed = 0
	for _, e := range events {
		c.press(e, 0) // a click that a menu takes holds nothing
	}
}

// press has the button or the wheel of an event do some actions, for this tick at least.
func (c *clicks) press(e input.Event, actions input.Actions) {
	c.pressed |= actions
	if e.Kind == input.MouseDown && int(e.Button) < len(c.holds) {
		c.holds[e.Button] = actions
	}
}

// held returns the actions that the mouse holds on this tick.
func (c *clicks) held() input.Actions {
	held := c.pressed
	for button, actions := range c.holds {
		if c.IsDown(input.Button(button)) {
			held |= actions
		}
	}
	return held
}

// click turns the clicks and the wheel among a tick's events into the actions that they are bound to.
func (r *run) click(events []input.Event) {
	for _, e := range events {
		if e.Kind != input.MouseDown && e.Kind != input.Wheel {
			continue
		}
		actions := r.actionsOfClick(e)
		r.mouse.press(e, actions)
		r.taps.add(tap{actions: actions, isMouse: true, at: e.At})
	}
}

// actionsOfClick returns what a click or a notch of the wheel does. A hotspot takes the left button.
func (r *run) actionsOfClick(e input.Event) input.Actions {
	key := binding.MouseKey(e)
	action, isOnHotspot := r.painter.HotspotAt(e.At)
	if isOnHotspot && key == binding.LeftClick {
		return input.SetOf(action)
	}
	return binding.Actions(key, r.player.bindings)
}

// pointer returns the mouse on a tick that has the given tap, in cells of the open console or else of
// the level. It is zero where nothing reads it, so that a recording leaves it out.
func (r *run) pointer(t tap) input.Pointer {
	if r.console != nil {
		return r.console.Pointer(&r.mouse.Tracker, r.player.host.Size())
	}
	if !r.mouse.IsSeen() || !r.world.Pack().Rules.ReadsMouse {
		return input.Pointer{}
	}
	inView := r.mouse.Pointer(grid.Rect{})
	if t.isMouse {
		inView.At = t.at // a click acts where it was made, even if the mouse has gone on since
	}
	cell, inside := r.cellUnder(inView.At, r.player.host)
	return input.Pointer{At: cell, Inside: inside, Moved: inView.Moved}
}
