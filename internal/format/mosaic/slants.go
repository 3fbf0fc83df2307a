package mosaic

import "strings"

// wedgeLines gives the line that each wedge lies below, as the column and row of its left end and then
// of its right. Columns are in halves of the cell, and rows in thirds.
var wedgeLines = strings.Fields(
	"0213 0223 0113 0123 0013 0110 0120 0210 0220 0310 0221 " +
		"1322 0322 1321 0321 1320 1021 0021 1022 0022 1023 0122")

// The wedges that lie above the same lines follow those that lie below them.
const firstLowerWedge, firstUpperWedge, lastUpperWedge = 0x1fb3c, 0x1fb52, 0x1fb67

// wedges has the characters that are solid on one side of a slanting line or two.
func wedges(r rune) (area, bool) {
	lowerLeft, lowerRight := below("0023"), below("0320")
	upperRight, upperLeft := lowerLeft.inverse(), lowerRight.inverse()
	left, right := lowerLeft.and(upperLeft), lowerRight.and(upperRight)
	upper, lower := upperLeft.and(upperRight), lowerLeft.and(lowerRight)
	quarters := []area{left, upper, right, lower}
	switch {
	case r >= firstLowerWedge && r < firstUpperWedge:
		return below(wedgeLines[r-firstLowerWedge]), true
	case r >= firstUpperWedge && r <= lastUpperWedge:
		return below(wedgeLines[r-firstUpperWedge]).inverse(), true
	case r >= 0x1fb68 && r <= 0x1fb6b:
		return quarters[r-0x1fb68].inverse(), true
	case r >= 0x1fb6c && r <= 0x1fb6f:
		return quarters[r-0x1fb6c], true
	case r == 0x1fb9a:
		return upper.or(lower), true
	case r == 0x1fb9b:
		return left.or(right), true
	case r >= '◢' && r <= '◥':
		return []area{lowerRight, lowerLeft, upperLeft, upperRight}[r-'◢'], true
	}
	return nil, false
}

// point is a place in the cell, in sixths of a pixel, so that halves and thirds are whole.
type point struct{ x, y int }

const pixel = 6

func centreOf(x, y int) point { return point{x*pixel + pixel/2, y*pixel + pixel/2} }

// pointAt returns the place that two digits stand for: a column in halves of the cell, and a row
// in so many parts of it.
func pointAt(digits string, rowParts int) point {
	return point{int(digits[0]-'0') * width * pixel / 2, int(digits[1]-'0') * height * pixel / rowParts}
}

// side is positive if p lies below the line from left to right. It is p's distance from the line,
// times the line's length.
func side(p, left, right point) int {
	return (right.x-left.x)*(p.y-left.y) - (right.y-left.y)*(p.x-left.x)
}

// below returns the area under a line, which is given as in wedgeLines.
func below(line string) area {
	left, right := pointAt(line[:2], 3), pointAt(line[2:], 3)
	return func(x, y int) bool { return side(centreOf(x, y), left, right) > 0 }
}

// diagonalRuns gives each character as paths, joined by +. A path is its points, each a column and
// a row in halves of the cell.
var diagonalRuns = []run{
	{0x1fba0, "1001 1021 0112 2112 100112 102112 011221 011021 1001+2112 1021+0112"},
	{0x1fbaa, "10211201 10011221 01102112 21100112 1001122110"},
	{0x1fbd0, "2102 2001 0021 0122 0012 1022 2012 1002 001120 201122 021122 001102 001220 200122 021022 002102"},
}

// diagonals has the characters that are slanting lines.
func diagonals(r rune) (area, bool) {
	word, found := wordFor(r, diagonalRuns)
	if !found {
		return nil, false
	}
	inked := area(nowhere)
	for path := range strings.SplitSeq(word, "+") {
		for ; len(path) >= 4; path = path[2:] {
			inked = inked.or(stroke(pointAt(path, 2), pointAt(path[2:], 2)))
		}
	}
	return inked, true
}

// stroke returns a line that is a pixel and a half thick.
func stroke(from, to point) area {
	const reach = pixel * 3 / 4 // from the middle of the line to the centre of a pixel that it inks
	dx, dy := to.x-from.x, to.y-from.y
	lengthSquared := dx*dx + dy*dy
	return func(x, y int) bool {
		p := centreOf(x, y)
		across := side(p, from, to)
		along := (p.x-from.x)*dx + (p.y-from.y)*dy
		return along >= 0 && along <= lengthSquared && across*across <= reach*reach*lengthSquared
	}
}
