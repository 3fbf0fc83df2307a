package raster

import (
	"math/rand/v2"

	"github.com/halfcell/halfcell/grid"
)

// This file paints dithered backgrounds.

// ditherSide is the size of the pattern of dots, which is fixed to the screen and so never crawls.
const ditherSide = 8

// thresholds holds, for each pixel of the pattern, the cover past which it has a dot. It is Bayer's
// matrix, which spreads any number of dots evenly.
var thresholds = func() (table [ditherSide][ditherSide]uint8) {
	for y := range ditherSide {
		for x := range ditherSide {
			rank := 0
			for bit := range 3 {
				rank = rank<<2 | (x^y)>>bit&1<<1 | y>>bit&1
			}
			table[y][x] = uint8(4*rank + 2)
		}
	}
	return table
}()

// sparseCover is the most cover at which only even rows and even columns have dots.
const sparseCover = 66

// paintDots puts the dots of a dithered background on a cell. y is in the canvas, which starts at a
// multiple of ditherSide on the screen.
//
// Each dot has the colour of one corner, and more likely of a near one, so two hues mingle where they meet.
func (c *canvas[Pixel]) paintDots(x, y int, dots *corners, pixel func(grid.Color) Pixel) {
	most := max(uint8(dots[0]), uint8(dots[1]), uint8(dots[2]), uint8(dots[3]))
	if most == 0 {
		return
	}
	var colors [len(dots)]Pixel
	for i, corner := range dots {
		if i > 0 && corner>>8 == dots[i-1]>>8 {
			colors[i] = colors[i-1]
			continue
		}
		colors[i] = pixel(grid.Hex(corner >> 8))
	}
	var covers blocks[uint32]
	dots.interpolate(&covers, 0xff)
	left, top, step := max(x, 0), max(y, 0), 1
	if most <= sparseCover {
		left, top, step = left+left%2, top+top%2, 2
	}
	for row := top; row < min(y+cellHeight, c.height); row += step {
		line, pattern, shares := c.small[row*c.width:], &thresholds[row%ditherSide], &covers[(row-y)/2]
		for column := left; column < min(x+cellWidth, c.width); column += step {
			if shares[(column-x)/2] > uint32(pattern[column%ditherSide]) {
				line[column] = colors[cornerOfDot[row-y][column-x]]
			}
		}
	}
}

// cornerOfDot holds, for each pixel of a cell, the corner whose colour its dot takes. It is the nearest
// once the pixel has been scattered by up to half a cell each way.
var cornerOfDot = func() (table [cellHeight][cellWidth]uint8) {
	scatter := rand.New(rand.NewPCG(1, 2))
	for y := range cellHeight {
		for x := range cellWidth {
			right := (x + scatter.IntN(cellWidth)) / cellWidth
			down := (y + scatter.IntN(cellHeight)) / cellHeight
			table[y][x] = uint8(2*down + right)
		}
	}
	return table
}()
