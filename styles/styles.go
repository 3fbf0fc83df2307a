// Package styles says how each role of art shows in a colour mode. A mode is only a function from
// one colour to another, so it cannot tell the hero from a wall. A Sheet can.
//
// A style acts after the light and before the mode. Brightness is grid.Color.Luma, from 0 to 255.
package styles

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

// Style is how one role of art shows. The zero Style changes nothing. Its colours show as the nearest
// that the mode has, even in one that normalises, so they can be the palette's own.
type Style struct {
	// These are for glyphs, and act in this order.
	Dark     uint8      // a glyph that is less bright than this is left out
	Faint    uint8      // one that is less bright than this is faint
	Least    uint8      // one that is not faint, but is less bright than this, is brightened to it
	Dim      grid.Fixed // the share of its brightness that a glyph then loses, from 0 to 1
	Ink      grid.Color // takes the place of a glyph's colour
	FaintInk grid.Color // takes the place of a faint glyph's colour, and of Ink
	Halftone bool       // a faint glyph has every other pixel; as text, scenery's straight lines are dotted

	// These are for backgrounds. Only Paper changes that of a cell that glows.
	//
	// Paper is a background for each cell that is not transparent and has none, or whose own is left out.
	// On the pixel displays it takes the shape of the glyphs.
	Paper grid.Color
	Quell grid.Fixed // the share by which a background sinks into the backdrop; 1 leaves it out
	// Smooth has the pixel displays blend a background into those beside it that were of a like colour
	// before the light. It does nothing in a mode with a palette.
	Smooth bool
	// Dither has the pixel displays show a background as dots of one of the palette's colours, and the
	// text display leave it out. It does nothing in a mode with no palette.
	Dither bool
}

// Sheet has a style for each role. The zero Sheet changes nothing.
type Sheet struct {
	Far, Scenery, Ground, Map, Thing, Danger, Hero Style
}

// Of returns the style of a role, which may be changed, or nil for layers.Plain.
func (s *Sheet) Of(role layers.Role) *Style {
	switch role {
	case layers.Far:
		return &s.Far
	case layers.Scenery:
		return &s.Scenery
	case layers.Ground:
		return &s.Ground
	case layers.Map:
		return &s.Map
	case layers.Thing:
		return &s.Thing
	case layers.Danger:
		return &s.Danger
	case layers.Hero:
		return &s.Hero
	}
	return nil
}
