// Package mosaic has the shapes of the characters that Unicode took from old computers to tile
// pictures with: sextants, octants, wedges, bars and diagonals. Few fonts have them, and they
// must fill their cells exactly, so they are worked out from their geometry.
package mosaic

import (
	"math/bits"

	"github.com/halfcell/halfcell/grid"
)

const width, height = grid.CellWidth, grid.CellHeight

// Shape is the pixels of a cell. The top bit of each row is its leftmost pixel.
type Shape [height]uint8

// Of returns the shape of r, if it is a character for tiling.
func Of(r rune) (Shape, bool) {
	for _, find := range []func(rune) (area, bool){tiles, bars, wedges, fills, diagonals} {
		inked, found := find(r)
		if found {
			return inked.shape(), true
		}
	}
	return Shape{}, false
}

// Cover returns the share of the cell that s inks, from 0 to 1.
func (s Shape) Cover() float64 {
	pixels := 0
	for _, row := range s {
		pixels += bits.OnesCount8(row)
	}
	return float64(pixels) / (width * height)
}

// area reports whether a pixel is inked.
type area func(x, y int) bool

func (a area) shape() (s Shape) {
	for y := range height {
		for x := range width {
			if a(x, y) {
				s[y] |= 0x80 >> x
			}
		}
	}
	return s
}

func (a area) inverse() area { return func(x, y int) bool { return !a(x, y) } }

func (a area) and(b area) area { return func(x, y int) bool { return a(x, y) && b(x, y) } }

func (a area) or(b area) area { return func(x, y int) bool { return a(x, y) || b(x, y) } }

func nowhere(int, int) bool { return false }
