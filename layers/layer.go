// Package layers describes the planes that art is drawn on, at any number of depths, and the
// camera against which they move in parallax. halfcell.Scene draws on them.
//
// Inside a piece of art every glyph sits on that piece's own grid; pieces move against each
// other by font pixels. A glyph is hidden when a nearer opaque cell covers more than half of
// its width and more than half of its height. In pixels, with dx and dy its position less
// the nearer cell's, that is when -4 <= dx < 4 and -8 <= dy < 8. A hidden cell still hides
// those behind it. At equal depth the piece added later is nearer. The rule is for glyphs
// only: backgrounds are painted back to front.
package layers

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lag"
)

// Layer is a plane that art is drawn on. The zero Layer is fixed to the screen and unlit.
//
// Positions are composed for a view of 80x25, in which the layer's point p shows at
//
//	p + Offset + Drift*seconds - camera*Parallax
//
// A view of another size sees more or less around the same centre.
type Layer struct {
	Depth    int        // larger is nearer
	Parallax grid.Vec   // the share of the camera's movement, for each axis
	Offset   grid.Vec   // in cells
	Drift    grid.Vec   // in cells a second
	Repeat   grid.Point // the period at which the layer's art repeats on each axis; 0 is never
	Light    grid.Fixed // how much light the layer takes, from 0 (its own colours) to 1
	Role     Role       // what its art is to the player
}

// Playfield returns a fully lit layer that moves with the camera, so that its positions
// are level positions.
func Playfield(depth int) Layer {
	return Layer{Depth: depth, Parallax: grid.At(1, 1), Light: grid.One}
}

// The size of view that layers are laid out for.
const composedWidth, composedHeight = 80, 25

// Origin returns where the layer's (0, 0) shows in a view of some size: in cells for the text
// display, and in pixels for the others. Both come from the camera's own stepped positions, so
// that a far layer moves only on the ticks when the playfield does.
func (l Layer) Origin(camera Camera, view grid.Point, tick int) (cell, pixel grid.Point) {
	across := layerAxis{parallax: l.Parallax.X, offset: l.Offset.X, drift: l.Drift.X}
	down := layerAxis{parallax: l.Parallax.Y, offset: l.Offset.Y, drift: l.Drift.Y}
	lagging := camera.Pixel()
	camera.x.pixel, camera.y.pixel = lagging.X, lagging.Y
	cell.X, pixel.X = across.origin(camera.x, (view.X-composedWidth)/2, tick, grid.CellWidth)
	cell.Y, pixel.Y = down.origin(camera.y, (view.Y-composedHeight)/2, tick, grid.CellHeight)
	return cell, pixel
}

// layerAxis is how a layer moves from left to right, or from top to bottom.
type layerAxis struct{ parallax, offset, drift grid.Fixed }

// origin is Layer.Origin on one axis. Margin is how many cells the view has on each side beyond
// the composed size.
func (a layerAxis) origin(camera axis, margin, tick, pixelsPerCell int) (cell, pixel int) {
	// The sums are in 48.16 fixed point, since a drifting layer leaves grid.Fixed's range within hours.
	const one = int64(grid.One)
	parallax := int64(a.parallax)
	drifted := int64(a.drift) * int64(tick) / grid.TickRate
	centring := int64(margin) * (one - parallax)
	shift := int64(a.offset) + drifted + centring

	followed := int64(camera.cell) * parallax
	if a.drift != 0 {
		// A stepped camera against a steady drift would rock to and fro.
		followed = int64(camera.pos) * parallax / one
	}
	cell = roundWide(shift - followed)
	pixel = roundWide(shift*int64(pixelsPerCell) - int64(camera.pixel)*parallax)
	return cell, pixel
}

// roundWide is grid.Fixed.Round for a number in 48.16 fixed point.
func roundWide(n int64) int { return int((n + int64(grid.One/2)) >> 16) }

// Spot is a place on a layer. For something that rides on nothing, only At is needed.
type Spot struct {
	At grid.Vec
	// Carrier is the At of what this rides on, if anything. The two are then rounded
	// together, so that neither moves against the other.
	Carrier grid.Vec
	lagDoor //lint:ignore U1000 lag.Of opens it
}

// Cell returns the spot on the text display's grid.
func (s Spot) Cell() grid.Point { return s.Carrier.Cell().Add(s.At.Sub(s.Carrier).Cell()) }

// Pixel returns the spot in font pixels.
func (s Spot) Pixel() grid.Point {
	return s.Carrier.Pixel().Add(s.At.Sub(s.Carrier).Pixel()).Add(lag.Of(&s).Pixel())
}
