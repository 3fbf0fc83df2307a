// Package lighting describes coloured lights. A halfcell.Scene adds any number of them to its
// ambient light.
//
// Distances are in columns, and a row counts as two. At distance d a light of radius r adds
//
//	Color * Power * flicker * (1 - d*d/(r*r))^2 * cone * shadow
//
// to each channel, and a lit colour is its own times the light, clamped to 24 bits.
package lighting

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lag"
)

// MaxRadius is the furthest that a light reaches, in columns.
const MaxRadius = 256

// Light is a source of light.
type Light struct {
	Pos    grid.Vec   // in level cells; the centre of cell (3, 4) is (3.5, 4.5)
	Radius grid.Fixed // in columns
	Color  grid.Color
	Power  grid.Fixed // brightness at the centre; 0 means 1

	// A Spread from 1 to 359 narrows the light to a cone that many degrees wide, about a
	// Direction in degrees clockwise from the right: 90 points down.
	Direction, Spread int

	Flicker grid.Fixed // the share of its brightness that the light can lose, from 0 to 1
	Seed    uint32     // lights with different seeds flicker out of step
	Shadows bool       // walls stop the light

	lagDoor //lint:ignore U1000 lag.Of opens it
}

// The alias keeps the embedded field unexported.
type lagDoor = lag.Door

// Mirror returns the light reflected about the vertical line at x.
func (l Light) Mirror(x grid.Fixed) Light {
	l.Pos.X = 2*x - l.Pos.X
	l.Direction = 180 - l.Direction
	return l
}

// Reach returns the cells whose centres the light can touch.
func (l Light) Reach() grid.Rect {
	r := min(l.Radius, grid.Int(MaxRadius))
	return grid.Rect{
		Min: grid.Pt((l.Pos.X - r).Round(), (l.Pos.Y - r/2).Round()),
		Max: grid.Pt((l.Pos.X + r).Round(), (l.Pos.Y + r/2).Round()),
	}
}

// Walls says which cells of a level cast shadows.
type Walls interface {
	Solid(x, y int) bool
}
