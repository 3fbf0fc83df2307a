package compositor

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/stylist"
	"github.com/halfcell/halfcell/layers"
)

// Cell is a cell of the text display on its way to the screen. Its glyph and its background can come
// from different art, so each has a coat of its own. The zero Cell is transparent.
//
// The assembly reads it as four words of 32 bits, as it does a grid.Cell.
type Cell struct {
	Glyph       rune
	FG, BG      grid.Color
	front, back coat // of the glyph and of the background
}

// coat is how a glyph or a background is to be lit and styled. From the lowest bit up, it has the share
// of the light that it takes, its role, and the flag withBackground.
type coat uint16

const (
	wholeShare = 1 << 11 // stands for grid.One
	shareMask  = 1<<roleShift - 1
	roleShift  = 12
	roleMask   = 7

	// withBackground marks a glyph that brought its background with it.
	withBackground coat = 1 << 15
)

// coatOf returns the coat for a role and a share of the light, which it rounds and keeps from 0 to 1.
func coatOf(share grid.Fixed, role layers.Role) coat {
	const step = grid.One / wholeShare
	steps := (min(max(share, 0), grid.One) + step/2) / step
	return coat(steps) | coat(role)<<roleShift
}

func (c coat) role() layers.Role { return layers.Role(c >> roleShift & roleMask) }

// roles returns what a stylist needs to know of the cell.
func (c *Cell) roles() stylist.Roles {
	return stylist.Roles{Glyph: c.front.role(), Background: c.back.role(), AreOfOneCell: c.front&withBackground != 0}
}
