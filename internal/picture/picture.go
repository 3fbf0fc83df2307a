// Package picture is the frame that the compositor hands to the pixel displays.
//
// The text display's frame is a plain grid.Grid in which every cell has a glyph, a colour
// and a background, and every wide glyph is followed by its grid.Tail.
package picture

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// Picture is a frame as glyphs at pixel positions. Its colours are final: light and the
// colour mode have been applied.
type Picture struct {
	Size  grid.Point // in cells; marks that reach outside are clipped
	Back  grid.Color // what shows where nothing is painted, margins included
	Marks []Mark     // in painting order, back to front
}

// Mark is one cell's share of a picture: a background, a glyph over it, or both.
// A wide glyph is one mark, whose background covers only its left cell.
type Mark struct {
	X, Y   int32 // the top-left font pixel, which may be negative
	Glyph  rune  // a space if the cell shows only its background
	FG, BG grid.Color
	Depth  int32 // larger is nearer
	UI     bool  // interface text, not scenery
}

// Equal reports whether p and q show the same.
func (p *Picture) Equal(q *Picture) bool {
	return p.Size == q.Size && p.Back == q.Back && slices.Equal(p.Marks, q.Marks)
}

// CopyFrom makes p a copy of q, reusing p's memory.
func (p *Picture) CopyFrom(q *Picture) {
	p.Size, p.Back, p.Marks = q.Size, q.Back, append(p.Marks[:0], q.Marks...)
}
