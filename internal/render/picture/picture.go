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

	Halftone bool  // only every other pixel of the glyph is drawn
	Shape    Shape // of the background

	// If Dithered, BG is the colour of dots on the picture's Back, which take Cover/255 of the pixels.
	Dithered bool
	Cover    uint8
	// Surface, unless it is None, is the background as it was before the light. The background, or its
	// Cover, blends into that of the marks a whole cell away whose Surface is of a like colour.
	// A Dithered mark has one, and a mark that has one has a BG.
	Surface grid.Color
}

// Shape is the form of a mark's background. Marks that follow each other, with one BG and any Shape but
// Cell, are a figure: all their backgrounds are painted before any of their glyphs.
type Shape uint8

// The shapes.
const (
	Cell       Shape = iota
	Silhouette       // each row of pixels from ink to ink, across the marks that stand side by side, and a margin
	Badge            // the cell, and a margin
)

// ShapeMargin is the margin of a shape, in font pixels.
const ShapeMargin = 2

// Equal reports whether p and q show the same.
func (p *Picture) Equal(q *Picture) bool {
	return p.Size == q.Size && p.Back == q.Back && slices.Equal(p.Marks, q.Marks)
}

// CopyFrom makes p a copy of q, reusing p's memory.
func (p *Picture) CopyFrom(q *Picture) {
	p.Size = q.Size
	p.Back = q.Back
	p.Marks = append(p.Marks[:0], q.Marks...)
}

// SetText makes p show a frame of the text display, reusing p's memory.
func (p *Picture) SetText(frame grid.Grid) {
	p.Size = frame.Size()
	p.Back = frame.At(0, 0).BG
	p.Marks = p.Marks[:0]
	for y := range p.Size.Y {
		for x, c := range frame.Row(y) {
			if c.BG == p.Back {
				c.BG = grid.None
			}
			if c.Glyph <= ' ' && c.BG == grid.None {
				continue
			}
			p.Marks = append(p.Marks, Mark{
				X:     int32(x * grid.CellWidth),
				Y:     int32(y * grid.CellHeight),
				Glyph: max(c.Glyph, ' '),
				FG:    c.FG,
				BG:    c.BG,
			})
			// The background of a wide glyph's right half must be painted before the glyph.
			last := len(p.Marks) - 1
			if c.Glyph == grid.Tail && last > 0 {
				p.Marks[last-1], p.Marks[last] = p.Marks[last], p.Marks[last-1]
			}
		}
	}
}
