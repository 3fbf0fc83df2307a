// Package backend is the seam between the game loop and the place where a game is played. A back
// end gives the loop a clock and the player's input, and takes its frames.
//
// Each turn of the loop, in halfcell.Run, calls a Backend in this order:
//
//	Poll                        take in what has happened
//	Arrange                     choose a display, and fit the view to it
//	Input                       once for each tick that is due
//	AwaitReady, then a Show     if a frame is due
//	Sleep or Doze               until there is more to do
//
// To play a game on a back end, give halfcell.Run a context from WithPlatform.
package backend

import (
	"errors"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// ErrGone is what Poll returns, perhaps wrapped, once the player's window or connection has closed.
var ErrGone = errors.New("the player has gone")

// Backend is one player's screen and controls, for one run of a game. One goroutine makes every
// call. Back ends share nothing, so a process can have any number of them. The calls of a turn
// should not allocate.
type Backend interface {
	Clock
	Controls
	Screen
	Clipboard

	// Suspend sets the game aside, as Ctrl+Z does, and returns when the player is back. It does
	// nothing where there is no such thing.
	Suspend()
	// Close gives back all that was taken over. It is the last call.
	Close()
}

// Clock is the loop's only source of game time, and its only way to wait. A time is a duration
// since the back end was opened.
type Clock interface {
	Now() time.Duration
	// Sleep waits until the given time, when the next tick is due. A back end whose screen sets
	// the pace may return at the screen's next refresh instead, be that earlier or later.
	Sleep(until time.Duration)
	// Doze waits for the given length of time, or until there is something for Poll to take in,
	// or cancel is closed. It may return early.
	Doze(limit time.Duration, cancel <-chan struct{})
	// Still returns how long it is since input came, the window changed, or a changed frame was shown.
	Still() time.Duration
}

// Controls is the input side of a Backend.
type Controls interface {
	// Poll takes in what has happened since the last call, and does not wait. An error ends the game.
	Poll() error
	// Input returns the input of the tick at the given time. Each event that Poll has taken in is
	// returned once, with the mouse in cells of the view. The caller may change the slices, which
	// are valid until the next call. It may take in events that came by that time, as Poll does.
	Input(at time.Duration, keys KeyMap) input.State
	// DroppedPaste reports whether a paste has been too long to take since the last call.
	DroppedPaste() bool
}

// MaxCopy is the most bytes that a Clipboard is given. Terminals drop or cut much longer texts.
const MaxCopy = 256 << 10

// Clipboard is that of the player's system. Neither call waits, and the system may ignore either.
type Clipboard interface {
	// Copy puts text on it.
	Copy(text string)
	// AskForPaste asks for its text, which comes later as a paste.
	AskForPaste()
}

// KeyMap says how keys become actions.
type KeyMap struct {
	Bindings input.Bindings
	// Latch makes one press of Left or Right run until another key stops it. It has no effect
	// where key releases are known.
	Latch bool
	// EightWay has the four directions guessed as one course, with diagonals. Latch then holds for all four.
	EightWay bool
}

// Screen is the output side of a Backend. A Show method must not wait or keep its frame, and
// returns the bytes that the frame took: none if it was showing already. Its palette is the colour
// mode's entries, or nil if the mode has no fixed set.
type Screen interface {
	// Arrange returns the layout that comes closest to a request in the window as it is. That
	// layout holds for Input and for the frames until the next call.
	Arrange(request Request) Layout
	// Displays lists the displays that the last Arrange found room for, best first. The slice is
	// valid until the next Arrange.
	Displays() []Display
	// AwaitReady reports whether another frame can be shown, and waits for that until the given
	// time at most. If it reports false, the loop drops the frame.
	AwaitReady(until time.Duration) bool
	// ShowText shows a frame of the Text display. The frame is the size of the layout's Window.
	ShowText(frame grid.Grid, palette []grid.Color) int
	// ShowPicture shows a frame of any other display. The frame is the size of the layout's View,
	// and is to be drawn in its Style.
	ShowPicture(frame *picture.Picture, palette []grid.Color) int
}
