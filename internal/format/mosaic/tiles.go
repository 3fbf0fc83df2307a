package mosaic

import "slices"

// tiles has the characters that divide the cell into equal tiles, and ink some of them.
func tiles(r rune) (area, bool) {
	switch {
	case r >= 0x1fb00 && r <= 0x1fb3b:
		return tiled(2, 3, nthPattern(int(r-0x1fb00), olderSextants)), true
	case r >= 0x1cd00 && r <= 0x1cde5:
		return tiled(2, 4, nthPattern(int(r-0x1cd00), olderOctants)), true
	case r >= 0x1ce90 && r <= 0x1ce9f: // one sixteenth each
		return tiled(4, 4, 1<<(r-0x1ce90)), true
	case r >= 0x1cc21 && r <= 0x1cc2f:
		return separated(2, int(r-0x1cc20)), true
	case r >= 0x1ce51 && r <= 0x1ce8f:
		return separated(3, int(r-0x1ce50)), true
	case r == 0x1fbce: // the left two thirds
		return tiled(3, 1, 0b011), true
	case r == 0x1fbcf: // the left third
		return tiled(3, 1, 0b001), true
	}
	return nil, false
}

// Unicode gives sextants and octants their codes in the order of their patterns. It passes over
// these patterns, for which it has other characters, such as ▌ and ▚.
var (
	olderSextants = []int{0b000000, 0b010101, 0b101010, 0b111111}
	olderOctants  = []int{
		0x00, 0x05, 0x0a, 0x0f, 0x50, 0x55, 0x5a, 0x5f, 0xa0, 0xa5, 0xaa, 0xaf, 0xf0, 0xf5, 0xfa, 0xff, // quadrants
		0x01, 0x02, 0x40, 0x80, // a corner
		0x03, 0x3f, 0xc0, 0xfc, // one or three quarters of the height
		0x14, 0x28, // the middle of a side
	}
)

// nthPattern returns the pattern at an index, counting from 0 and leaving some out.
func nthPattern(index int, leftOut []int) int {
	pattern := -1
	for index >= 0 {
		pattern++
		if !slices.Contains(leftOut, pattern) {
			index--
		}
	}
	return pattern
}

// tiled divides the cell, and inks a tile for each bit of the pattern: from the lowest, in reading order.
func tiled(columns, rows, pattern int) area {
	return func(x, y int) bool {
		tile := partAt(y, height, rows)*columns + partAt(x, width, columns)
		return pattern>>tile&1 != 0
	}
}

// separated is tiled for two columns, with a gap above each tile and to its left.
func separated(rows, pattern int) area {
	offGaps := func(x, y int) bool {
		startsRow := y == 0 || partAt(y, height, rows) != partAt(y-1, height, rows)
		return x%(width/2) != 0 && !startsRow
	}
	return tiled(2, rows, pattern).and(offGaps)
}

// partAt returns which of the equal parts of a length holds the centre of a pixel.
func partAt(pixel, length, parts int) int { return (2*pixel + 1) * parts / (2 * length) }
