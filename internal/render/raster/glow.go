package raster

import (
	"github.com/halfcell/halfcell/grid"
)

// This file paints smooth backgrounds.

// A smooth background changes colour every second pixel, each way. The eye sees no steps in that, and
// it takes a quarter of the work and far fewer bytes than a colour for each pixel would.
const blocksAcross, blocksDown = cellWidth / 2, cellHeight / 2

// blocks are the values of a cell's blocks of 2x2 pixels.
type blocks[T any] [blocksDown][blocksAcross]T

// evenChannels keeps all of a colour but the lowest bit of each channel. A smooth background goes without
// that bit, which cannot be seen and would cost a quarter of a frame's bytes.
const evenChannels = 0xfffefefe

// interpolate gives each block some bits of the value at its middle.
func (c *corners) interpolate(result *blocks[uint32], kept uint32) {
	const weightBits = 7 // the weights across add up to 8, and those down to 16
	topLeft, topRight, bottomLeft, bottomRight := spread(c[0]), spread(c[1]), spread(c[2]), spread(c[3])
	for y := range result {
		down := lanes(2*y + 1)
		left := topLeft*(2*blocksDown-down) + bottomLeft*down
		right := topRight*(2*blocksDown-down) + bottomRight*down
		// A lane of step can be below zero, and borrow from the next. No lane of a sum is.
		step := 2 * (right - left)
		sum := 7*left + right + everyLane<<(weightBits-1)
		row := &result[y]
		row[0] = (sum >> weightBits).packed() & kept
		row[1] = ((sum + step) >> weightBits).packed() & kept
		row[2] = ((sum + 2*step) >> weightBits).packed() & kept
		row[3] = ((sum + 3*step) >> weightBits).packed() & kept
	}
}

// paintSmooth paints a cell whose corners have different colours.
func (c *canvas[Pixel]) paintSmooth(x, y int, colors *corners, pixel func(grid.Color) Pixel) {
	if c.blendPixels != nil && c.holds(x, y) {
		c.blendPixels(c, x, y, colors)
		return
	}
	var values blocks[uint32]
	var pixels blocks[Pixel]
	colors.interpolate(&values, evenChannels)
	last := values[0][0]
	converted := pixel(grid.Color(last))
	for row := range values {
		for column, value := range &values[row] {
			if value != last {
				last, converted = value, pixel(grid.Color(value))
			}
			pixels[row][column] = converted
		}
	}
	c.paintBlocks(x, y, &pixels)
}

// holds reports whether all of a cell is on the canvas.
func (c *canvas[Pixel]) holds(x, y int) bool {
	return x >= 0 && y >= 0 && x+cellWidth <= c.width && y+cellHeight <= c.height
}

// opaqueBlocks returns the blocks of a cell as pixels of a Patch. Those blend as colours do, so only
// the corners are converted.
func opaqueBlocks(colors *corners, pixels *blocks[uint32]) {
	var converted corners
	for i, color := range colors {
		converted[i] = opaque(grid.Color(color))
	}
	converted.interpolate(pixels, evenChannels)
}

// blendOpaque is the blendPixels of a patch.
func blendOpaque(c *canvas[uint32], x, y int, colors *corners) {
	var pixels blocks[uint32]
	opaqueBlocks(colors, &pixels)
	c.paintBlocks(x, y, &pixels)
}

func (c *canvas[Pixel]) paintBlocks(x, y int, pixels *blocks[Pixel]) {
	if !c.holds(x, y) {
		for row := max(y, 0); row < min(y+cellHeight, c.height); row++ {
			for column := max(x, 0); column < min(x+cellWidth, c.width); column++ {
				c.small[row*c.width+column] = pixels[(row-y)/2][(column-x)/2]
			}
		}
		return
	}
	start := y*c.width + x
	for i := range pixels {
		row := &pixels[i]
		upper := (*[cellWidth]Pixel)(c.small[start:])
		lower := (*[cellWidth]Pixel)(c.small[start+c.width:])
		upper[0], upper[1], lower[0], lower[1] = row[0], row[0], row[0], row[0]
		upper[2], upper[3], lower[2], lower[3] = row[1], row[1], row[1], row[1]
		upper[4], upper[5], lower[4], lower[5] = row[2], row[2], row[2], row[2]
		upper[6], upper[7], lower[6], lower[7] = row[3], row[3], row[3], row[3]
		start += 2 * c.width
	}
}
