// Package halfcell is an ASCII game engine for the terminal: parallax layers that move
// between the cells, coloured light, and retro colour modes.
//
// A game is two methods, [Game.Tick] and [Game.Draw]. [Run] plays it in the terminal,
// [Headless] steps it in a test, and [Render] writes it to a file. A frame flows one way:
//
//	keys -> actions -> Tick -> Draw -> z-buffer -> light -> interface text -> colour mode -> display
//
// Package launch adds a title, menus and saves, and play makes a Game out of a pack of text files.
package halfcell

import (
	"errors"

	"github.com/halfcell/halfcell/input"
)

// Game is anything that the engine can run. Its methods are called from one goroutine.
type Game interface {
	// Tick advances the game by a sixtieth of a second, and is the only place where its
	// state changes. It returns Quit to end the game, or another error to fail.
	Tick(h *Host, in input.State) error
	// Draw describes the picture on an empty scene. It is skipped when the terminal is
	// slow, and may be called several times between ticks, or before the first.
	Draw(s *Scene)
}

// Hasher is a Game whose replays are checked. A recording holds its hash once a second, and a
// replay fails at the first that differs.
type Hasher interface {
	// Hash returns a digest of the game's state. Zero is not checked.
	Hash() uint64
}

// Quit is what Game.Tick returns to end the game without an error.
//
//lint:ignore ST1012 like io.EOF, it is a signal and not a failure
var Quit = errors.New("quit")
