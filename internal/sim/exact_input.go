package sim

import (
	"math"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// savedInput is the stored form of the last tick's input, and of what the world remembers of earlier input.
type savedInput struct {
	Held      []string              `json:"held,omitempty"`
	Pressed   []string              `json:"pressed,omitempty"`
	Released  []string              `json:"released,omitempty"`
	Inferred  uint8                 `json:"inferred,omitzero"`
	Steering  motion.StoredSteering `json:"steering,omitzero"`
	PressAges map[string]uint8      `json:"pressAges,omitempty"`

	Tapped     []string `json:"tapped,omitempty"`
	Mouse      [2]int64 `json:"mouse,omitzero"`
	MouseIn    bool     `json:"mouseIn,omitzero"`
	MouseMoved bool     `json:"mouseMoved,omitzero"`
}

func (l *labeller) saveInput(w *World) savedInput {
	buttons := w.space.Buttons
	saved := savedInput{
		Held:      l.actionNames(buttons.Held),
		Pressed:   l.actionNames(buttons.Pressed),
		Released:  l.actionNames(buttons.Released),
		Inferred:  buttons.Inferred,
		Steering:  w.space.Steering.Stored(),
		PressAges: map[string]uint8{},

		Tapped:     l.actionNames(w.gestures.tapped),
		Mouse:      [2]int64{w.gestures.mouseX, w.gestures.mouseY},
		MouseIn:    w.gestures.mouseInside,
		MouseMoved: w.gestures.mouseMove,
	}
	for action, name := range l.actions.names {
		age := w.space.Steering.PressAge(input.Action(action))
		if age < math.MaxUint8 {
			saved.PressAges[name] = uint8(age)
		}
	}
	return saved
}

func (l *labeller) restoreInput(w *World, saved savedInput) {
	w.space.Buttons = input.Buttons{
		Held:     l.actionSet(saved.Held),
		Pressed:  l.actionSet(saved.Pressed),
		Released: l.actionSet(saved.Released),
		Inferred: saved.Inferred,
	}
	w.gestures = gestures{
		tapped:      l.actionSet(saved.Tapped),
		mouseX:      saved.Mouse[0],
		mouseY:      saved.Mouse[1],
		mouseInside: saved.MouseIn,
		mouseMove:   saved.MouseMoved,
	}
	ages := map[input.Action]uint8{}
	for name, age := range saved.PressAges {
		action, ok := l.actions.indexes[name]
		if ok {
			ages[input.Action(action)] = age
		}
	}
	w.space.Steering.Restore(saved.Steering, ages)
}
