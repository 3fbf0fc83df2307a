package sim

import (
	"io"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// Input is all that the player gives a world on one tick. It is plain data.
type Input struct {
	input.Buttons
	Tapped  input.Actions // the actions of the one tap that this tick has, if it has any
	Pointer input.Pointer // in cells of the level
}

// gestures is the part of a tick's Input that only some packs ask for. In the others it stays zero.
type gestures struct {
	tapped                 input.Actions
	mouseX, mouseY         int64
	mouseInside, mouseMove bool
}

// Tick is Play for a player with no mouse, each of whose presses is one tap.
func (w *World) Tick(in input.Buttons) { w.Play(Input{Buttons: in, Tapped: in.Pressed}) }

// gesturesOf returns as much of an input as the scripts of a pack read.
func gesturesOf(in Input, rules *compiled.Rules) gestures {
	var g gestures
	if rules.ReadsTaps {
		g.tapped = in.Tapped
	}
	if rules.ReadsMouse {
		g.mouseX = int64(in.Pointer.At.X)
		g.mouseY = int64(in.Pointer.At.Y)
		g.mouseInside = in.Pointer.Inside
		g.mouseMove = in.Pointer.Moved
	}
	return g
}

// hash writes nothing in a pack that reads no gestures, and so leaves its hashes alone.
func (g gestures) hash(h io.Writer) {
	if g != (gestures{}) {
		put(h, g)
	}
}

// gestureVariables returns the $variables of taps and the mouse. docs/input.md lists them.
func gestureVariables() map[string]variable {
	return map[string]variable{
		"tapped":      truth(func(w *World, _ *Actor) bool { return w.gestures.tapped != 0 }),
		"mouse_x":     number(func(w *World, _ *Actor) int64 { return w.gestures.mouseX }),
		"mouse_y":     number(func(w *World, _ *Actor) int64 { return w.gestures.mouseY }),
		"mouse_in":    truth(func(w *World, _ *Actor) bool { return w.gestures.mouseInside }),
		"mouse_moved": truth(func(w *World, _ *Actor) bool { return w.gestures.mouseMove }),
	}
}

// noteGestureRead marks the rules of a pack that is being compiled, if a built-in $variable that one
// of its scripts names is of taps or of the mouse.
func noteGestureRead(name string, rules *compiled.Rules) {
	switch name {
	case "tapped":
		rules.ReadsTaps = true
		rules.Heeded = ^input.Actions(0)
	case "mouse_x", "mouse_y", "mouse_in", "mouse_moved":
		rules.ReadsMouse = true
	}
}
