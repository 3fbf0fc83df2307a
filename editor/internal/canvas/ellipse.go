package canvas

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/symmetry"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Ellipse returns the outline of the ellipse inside the rectangle with corners a and b.
func (style Style) Ellipse(a, b grid.Point) Stroke {
	r := gridkit.Span(a, b)
	if r.Dx() < 3 || r.Dy() < 2 || r.Dy() == 2 && style == Smooth {
		return style.Box(a, b)
	}
	if style == Smooth || style == Plain {
		return smoothEllipse(r)
	}
	return edgedEllipse(r)
}

// edgedEllipse draws an ellipse in the Edges style. The top row of r holds only its lid, and
// the rows count from the one below that.
func edgedEllipse(r grid.Rect) Stroke {
	rows := r.Dy() - 1
	half := (r.Dx() + 1) / 2
	// reach returns the width of the ellipse in a row, as a share of its greatest.
	reach := func(row int) float64 {
		y := (float64(row)+0.5)/float64(rows)*2 - 1
		return math.Sqrt(1 - y*y)
	}
	// inset returns the columns between the side of r and the outline, in a row.
	inset := func(row int) int {
		if row < 0 || row >= rows {
			return half
		}
		columns := float64(r.Dx()) / 2 * (1 - reach(row)/reach(rows/2))
		return min(int(math.Round(columns)), (r.Dx()-3)/2)
	}
	stroke := Stroke{}
	put := func(x, row int, left, right rune) {
		stroke[grid.Pt(r.Min.X+x, r.Min.Y+1+row)] = left
		stroke[grid.Pt(r.Max.X-1-x, r.Min.Y+1+row)] = right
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

// smoothEllipse traces the left half, by rows where it is steep and by columns elsewhere.
func smoothEllipse(r grid.Rect) Stroke {
	// The curve runs through the middles of the outermost cells.
	rx, ry := float64(r.Dx()-1)/2, float64(r.Dy()-1)/2
	stroke := Stroke{}
	put := func(x, y int, glyph rune) {
		p := r.Min.Add(grid.Pt(x, y))
		if stroke[p] == 0 {
			stroke[p] = glyph
			stroke[grid.Pt(r.Max.X-1-x, p.Y)] = symmetry.Mirrored(glyph)
		}
	}
	const steep, upright = 2.2, 0.5 // columns that the curve crosses in a row
	taken := map[int]int{}          // by row, the last column that has a steep glyph
	for y := 1; y < r.Dy()-1; y++ {
		t := (float64(y) - ry) / ry
		root := math.Sqrt(1 - t*t)
		x := int(rx*(1-root) + 0.5)
		glyph := '|'
		run := rx / ry * math.Abs(t) / root
		switch {
		case run > steep:
			continue
		case r.Dy() == 3:
			glyph = '('
		case run > upright && t < 0:
			glyph = '/'
		case run > upright:
			glyph = '\\'
		}
		put(x, y, glyph)
		taken[y] = x
	}
	for x := range (r.Dx() + 1) / 2 {
		t := (float64(x) - rx) / rx
		for _, side := range [...]float64{-1, 1} {
			y, glyph := atHeight(0.5 + ry + side*ry*math.Sqrt(1-t*t))
			if glyph == '-' && t < 0 && stroke[r.Min.Add(grid.Pt(x-1, y))] == 0 {
				_, glyph = atHeight(0.5 - side/4) // a run starts by leaning towards the middle row
			}
			if last, steepRow := taken[y]; !steepRow || x > last+1 {
				put(x, y, glyph)
			}
		}
	}
	return stroke
}
