// Package input describes the player's hands as a game sees them on one tick: actions for
// play, and keys, pastes and the mouse for menus and editors. It also reads and writes replays.
package input

import "slices"

// Action is something that the player can do, apart from the key that does it.
type Action uint8

// The actions that every game has. A game numbers its own from Extra up to MaxActions-1.
const (
	Left Action = iota
	Right
	Up
	Down
	Jump
	Fire
	Use
	Extra

	MaxActions = 32
)

// Actions is a set of actions.
type Actions uint32

// SetOf returns the set that holds the given actions.
func SetOf(actions ...Action) Actions {
	var set Actions
	for _, a := range actions {
		set |= 1 << a
	}
	return set
}

// Has reports whether a is in the set.
func (s Actions) Has(a Action) bool { return s&(1<<a) != 0 }

// Buttons is the part of a tick's input that moves a simulation. It is plain data.
type Buttons struct {
	Held     Actions // down on this tick; a tap shorter than a tick is held for one
	Pressed  Actions // held on this tick and not on the one before
	Released Actions // held on the tick before and not on this one

	// Inferred is 0 where the terminal reports key releases. Elsewhere Held is a guess made
	// from key repeats, and Inferred is the share of full speed, from 1 to 100 percent, at
	// which to obey Left and Right: low while a tap cannot yet be told from a hold. A game
	// should then also give every jump its full arc, and keep the direction until landing,
	// because pressing a second key stops the repeats of the first.
	Inferred uint8
}

// Next returns the buttons of the tick after b, on which the given actions are held.
func (b Buttons) Next(held Actions) Buttons {
	return Buttons{Held: held, Pressed: held &^ b.Held, Released: b.Held &^ held, Inferred: b.Inferred}
}

// Horizontal returns -1 while Left is held, 1 while Right is, and 0 for neither or both.
func (b Buttons) Horizontal() int { return b.axis(Left, Right) }

// Vertical returns -1 while Up is held, 1 while Down is, and 0 for neither or both.
func (b Buttons) Vertical() int { return b.axis(Up, Down) }

func (b Buttons) axis(negative, positive Action) int {
	direction := 0
	if b.Held.Has(positive) {
		direction++
	}
	if b.Held.Has(negative) {
		direction--
	}
	return direction
}

// State is all the input of one tick. Its slices are valid only during that tick.
type State struct {
	Buttons
	Events []Event // what happened since the last tick, oldest first

	// Down has the keys that are held, each as its Event.Base. After those come the capitals and
	// shifted symbols that they were pressed as, such as 'G' or '>'. It is a guess if Inferred is not 0.
	Down []Key

	// Taps has an entry for each press of a bound key since the last tick, and for each auto-repeat of
	// one: the actions of that key, oldest first. It is exact in every terminal, so use it where one
	// press must be one step. It is nil if nothing is known of keys, and Pressed then counts as one tap.
	Taps []Actions

	// Pointer is the mouse in the game's own cells. Packages launch and play work it out from the
	// camera of the last frame. Run alone leaves it zero: there a game works it out from Events before
	// it calls Replay.Record, and gets it back from Replay.State.
	Pointer Pointer
}

// Tapped reports whether one of the tick's Taps has an action. Under packages launch and play a tick
// has one tap at most, so this sees every press.
func (s State) Tapped(a Action) bool {
	if s.Taps == nil {
		return s.Pressed.Has(a)
	}
	return slices.ContainsFunc(s.Taps, func(tap Actions) bool { return tap.Has(a) })
}
