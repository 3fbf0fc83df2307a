package uikit

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
)

// Placing is what only the engine's own screens ask of a ui.Menu.
type Placing struct {
	Area  grid.Rect  // the part of the view that it keeps to; all of it if this is empty
	Low   bool       // it is under the middle, to leave room for a picture
	Extra grid.Point // the size of some room under the items
	// DrawExtra, if set, draws in as much of that room as the view has space for.
	DrawExtra func(s *halfcell.Scene, room grid.Rect)
}

// MenuDoor is embedded in ui.Menu, and adds no name to the public API.
type MenuDoor struct{ inside Placing }

func (d *MenuDoor) placing() *Placing { return &d.inside }

// PlacingOf returns the placing of a ui.Menu, which the caller may change.
func PlacingOf(menu interface{ placing() *Placing }) *Placing { return menu.placing() }
