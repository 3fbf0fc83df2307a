// Package carve plans the ground of generated levels: caves, the regions that they fall into, and
// the tunnels that join those. It changes no tiles, but says which to change. Its results are the
// same on every machine, and replays and saves rely on them.
package carve

import (
	"math/rand/v2"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"
	"github.com/halfcell/halfcell/grid"
)

// Cave is a rectangle of wall and floor.
type Cave struct{ cells rl.Grid }

const (
	wall rl.Cell = iota
	floor
)

// NewCave scatters wall over a percentage of the cells, from 10 to 90, and smooths it in some passes.
// In each pass a cell becomes wall if five of the nine cells round it are, itself included.
func NewCave(size grid.Point, percent, passes int, random rand.Source) Cave {
	const (
		majority = 5
		noIsles  = 25 // turns off gruid's second rule, which puts wall in wide spaces
	)
	maker := rl.MapGen{Rand: rand.New(random), Grid: rl.NewGrid(size.X, size.Y)}
	rule := rl.CellularAutomataRule{WCutoff1: majority, WCutoff2: noIsles, WallsOutOfRange: true, Reps: passes}
	// The share is only compared with random numbers, so no machine can round it in another way.
	maker.CellularAutomataCave(wall, floor, float64(percent)/100, []rl.CellularAutomataRule{rule})
	return Cave{cells: maker.Grid}
}

// IsFloor reports whether a cell is open. None on the cave's rim is.
func (c Cave) IsFloor(cell grid.Point) bool {
	at := gruid.Point(cell)
	return at.In(c.cells.Range().Shift(1, 1, -1, -1)) && c.cells.At(at) == floor
}
