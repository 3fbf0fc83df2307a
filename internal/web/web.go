// Package web is the back end that plays in a browser. It is one half of a pair: the other is the
// script in package page, which owns the document. The two call each other by name, through bridge_js.go.
//
// The files that end in _js.go talk to the script. The others only calculate, so that they are tested
// on any system. docs/web.md describes what the player gets.
package web

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/backend"
)

// canvasDisplay is the page's one display.
const canvasDisplay backend.Display = "canvas"

// The names of the parts that a page may carry beside its runtime.
const (
	PackPart   = "pack"   // the pack's zip; a game that is written in Go has its files inside it
	GlyphsPart = "glyphs" // the glyphs that are not the engine's own
	ReplayPart = "replay" // a replay, which plays in place of the player until it ends
)

// Status is what a page says of its game, as JSON, when it is asked halfcell.ask("status").
type Status struct {
	halfcell.Status
	Ticks, Frames int    // since the game was opened
	Hash          uint64 `json:",string"` // of the world's state; 0 if there is no world
}
