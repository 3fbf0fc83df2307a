// Package keys turns the bytes that a terminal sends into the input of each tick.
//
// A Decoder splits bytes into reports, a Tracker follows which keys are held, and a Keyboard
// joins the two. None of them reads a clock or a terminal: every call is given the time, as a
// duration since any fixed start.
package keys

import "github.com/halfcell/halfcell/input"

// Kind says which fields of a Report have meaning.
type Kind uint8

// The kinds of report.
const (
	Press     Kind = iota // Event, Place, Form
	Release               // Place, which is 0 for a key that games cannot use
	Other                 // Event: a paste, or the mouse in the terminal's own units
	Blur                  // the terminal lost the focus, so releases will go astray
	Reply                 // Text: an answer to a query, without its ESC and string terminator
	LongPaste             // a paste of more than MaxPaste bytes was dropped
)

// Form is what the encoding of a press says about its release.
type Form uint8

// The forms of a press.
const (
	Plain     Form = iota // no release follows
	Ambiguous             // terminals with and without releases both send this
	Paired                // a release follows
	Burst                 // came with more text than fingers can type: a paste without brackets
)

// Report is one thing that the terminal said.
type Report struct {
	Kind  Kind
	Event input.Event
	Place input.Key // the key's place on a US keyboard, the same for its press and its release
	Form  Form
	Text  string
}
