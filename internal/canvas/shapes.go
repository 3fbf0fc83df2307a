package canvas

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// The shapes take '_' for their level parts: it lies on the bottom edge of its cell, where it
// meets the ends of '/', '\' and '|'.

// Span returns the rectangle that has a and b as its corner cells.
func Span(a, b grid.Point) grid.Rect {
	r := grid.Rect{Min: a, Max: b}.Canon()
	return grid.Rect{Min: r.Min, Max: r.Max.Add(grid.Pt(1, 1))}
}

// Line returns the cells from a to b.
func Line(a, b grid.Point) Stroke {
	if b.Y < a.Y {
		a, b = b, a
	}
	size, slant, step := Span(a, b).Size(), '\\', 1
	if b.X < a.X {
		slant, step = '/', -1
	}
	count := max(size.X, size.Y)
	cell := func(i int) grid.Point { return grid.Pt(a.X+step*(i*size.X/count), a.Y+i*size.Y/count) }
	stroke := Stroke{}
	for i := range count {
		glyph := slant
		switch p := cell(i); {
		case size.Y == 1:
			glyph = '-'
		case size.X == 1:
			glyph = '|'
		case size.X > size.Y && i > 0 && cell(i-1).Y == p.Y:
			glyph = '_'
		case size.Y > size.X && i > 0 && cell(i-1).X == p.X:
			glyph = '|'
		}
		stroke[cell(i)] = glyph
	}
	return stroke
}

// Box returns the outline of the rectangle with corners a and b.
func Box(a, b grid.Point) Stroke {
	r := Span(a, b)
	if r.Dx() == 1 || r.Dy() == 1 {
		return Line(a, b)
	}
	stroke := Stroke{}
	for x := r.Min.X + 1; x < r.Max.X-1; x++ {
		stroke[grid.Pt(x, r.Min.Y)], stroke[grid.Pt(x, r.Max.Y-1)] = '_', '_'
	}
	for y := r.Min.Y + 1; y < r.Max.Y; y++ {
		stroke[grid.Pt(r.Min.X, y)], stroke[grid.Pt(r.Max.X-1, y)] = '|', '|'
	}
	return stroke
}

// Block returns every cell of the rectangle with corners a and b.
func Block(a, b grid.Point) Stroke {
	stroke, r := Stroke{}, Span(a, b)
	for y := r.Min.Y; y < r.Max.Y && len(stroke) < MaxPatch; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			stroke[grid.Pt(x, y)] = ' '
		}
	}
	return stroke
}

// Ellipse returns the outline of the ellipse inside the rectangle with corners a and b.
func Ellipse(a, b grid.Point) Stroke {
	r := Span(a, b)
	if r.Dx() < 3 || r.Dy() < 2 {
		return Box(a, b)
	}
	// The top row holds only the lid. inset gives where the outline crosses each row below it.
	rows, half := r.Dy()-1, (r.Dx()+1)/2
	inset := func(row int) int {
		if row < 0 || row >= rows {
			return half
		}
		y := (float64(row)+0.5)/float64(rows)*2 - 1
		return min(int(math.Round(float64(r.Dx())/2*(1-math.Sqrt(1-y*y)))), half-1)
	}
	stroke := Stroke{}
	put := func(x, row int, left, right rune) {
		stroke[grid.Pt(r.Min.X+x, r.Min.Y+1+row)], stroke[grid.Pt(r.Max.X-1-x, r.Min.Y+1+row)] = left, right
	}
	for row := range rows {
		above, x, below := inset(row-1), inset(row), inset(row+1)
		for floor := x + 1; floor < above; floor++ {
			put(floor, row-1, '_', '_')
		}
		for floor := x + 1; floor < below; floor++ {
			put(floor, row, '_', '_')
		}
		switch {
		case above > x && below > x:
			put(x, row, '(', ')')
		case above > x:
			put(x, row, '/', '\\')
		case below > x:
			put(x, row, '\\', '/')
		default:
			put(x, row, '|', '|')
		}
	}
	return stroke
}

// Flood returns the cells inside area that are like the one at from and joined to it by
// their sides. It reports false if they are more than MaxPatch.
func Flood(s Surface, from grid.Point, area grid.Rect) (Stroke, bool) {
	like, stroke := s.At(from), Stroke{}
	for open := []grid.Point{from}; len(open) > 0; {
		p := open[len(open)-1]
		open = open[:len(open)-1]
		if _, seen := stroke[p]; seen || !p.In(area) || s.At(p) != like {
			continue
		}
		if stroke[p] = ' '; len(stroke) > MaxPatch {
			return nil, false
		}
		open = append(open, grid.Pt(p.X, p.Y-1), grid.Pt(p.X, p.Y+1), grid.Pt(p.X-1, p.Y), grid.Pt(p.X+1, p.Y))
	}
	return stroke, true
}
