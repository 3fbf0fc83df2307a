package compositor

import "github.com/halfcell/halfcell/grid"

// ArtShader colours art cell by cell in place of the formula, as for a fog of war.
type ArtShader interface {
	// Shade returns how a cell of art looks at a cell of the level, or the zero Cell to hide it.
	// share is how much light the art's layer takes. No light is applied to the result.
	Shade(art grid.Cell, at grid.Point, share grid.Fixed, light Meter) grid.Cell
}

// Meter reads the light of a frame.
type Meter interface {
	// At returns the light at the middle of a cell that is in view. 1 leaves a channel as it is.
	At(cell grid.Point) (r, g, b float32)
}
