package canvas

import (
	"math"

	"github.com/halfcell/halfcell/grid"
)

// Style is a way of choosing the glyphs of an outline.
type Style int

// The styles.
const (
	// Edges takes '_' for what is level: it lies on the bottom edge of its cell, where it meets
	// the ends of '/', '\' and '|'.
	Edges Style = iota
	// Smooth follows a shallow curve through the height of its cells, as in _.-' and .--.
	Smooth
	// Ruled, Single and Double are Edges, but for a box's corners and straight sides.
	Ruled
	Single
	Double
	// Plain is drawn in one glyph.
	Plain
)

// rules returns a box's four corners in reading order, and its level and upright sides.
func (style Style) rules() []rune {
	return []rune([...]string{"\x00\x00||_|", "..''-|", "++++-|", "┌┐└┘─│", "╔╗╚╝═║", "######"}[style])
}

// Sample returns a few glyphs that show what the style looks like.
func (style Style) Sample() string {
	return [...]string{`__/|`, `_.-'`, "+--+", "┌──┐", "╔══╗", "####"}[style]
}

// atHeight returns the row of a height, and the glyph that lies nearest to it there.
func atHeight(y float64) (int, rune) {
	row := math.Floor(y)
	return int(row), rune("''--.._"[int((y-row)*7)])
}

// Span returns the rectangle that has a and b as its corner cells.
func Span(a, b grid.Point) grid.Rect {
	r := grid.Rect{Min: a, Max: b}.Canon()
	return grid.Rect{Min: r.Min, Max: r.Max.Add(grid.Pt(1, 1))}
}

// Line returns the cells from a to b.
func (style Style) Line(a, b grid.Point) Stroke {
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
		p := cell(i)
		switch {
		case size.Y == 1:
			glyph = style.rules()[4]
			if style == Edges {
				glyph = '-'
			}
		case size.X == 1:
			glyph = style.rules()[5]
		case style == Smooth && 2*size.X > 3*size.Y:
			row, smooth := atHeight((float64(i) + 0.5) * float64(size.Y) / float64(size.X))
			stroke[grid.Pt(p.X, a.Y+row)] = smooth
			continue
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
func (style Style) Box(a, b grid.Point) Stroke {
	r := Span(a, b)
	if r.Dx() == 1 || r.Dy() == 1 {
		return style.Line(a, b)
	}
	stroke, rules, last := Stroke{}, style.rules(), r.Max.Sub(grid.Pt(1, 1))
	for x := r.Min.X + 1; x < last.X; x++ {
		stroke[grid.Pt(x, r.Min.Y)], stroke[grid.Pt(x, last.Y)] = rules[4], rules[4]
	}
	for y := r.Min.Y + 1; y < last.Y; y++ {
		stroke[grid.Pt(r.Min.X, y)], stroke[grid.Pt(last.X, y)] = rules[5], rules[5]
	}
	for i, corner := range [...]grid.Point{r.Min, {X: last.X, Y: r.Min.Y}, {X: r.Min.X, Y: last.Y}, last} {
		if rules[i] != 0 {
			stroke[corner] = rules[i]
		} else if r.Dx() == 2 { // there is no room for a lid
			stroke[corner] = '_'
		}
	}
	return stroke
}

// Block returns every cell of the rectangle with corners a and b.
func (Style) Block(a, b grid.Point) Stroke {
	stroke, r := Stroke{}, Span(a, b)
	for y := r.Min.Y; y < r.Max.Y && len(stroke) < MaxPatch; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			stroke[grid.Pt(x, y)] = ' '
		}
	}
	return stroke
}

// Ellipse returns the outline of the ellipse inside the rectangle with corners a and b.
func (style Style) Ellipse(a, b grid.Point) Stroke {
	r := Span(a, b)
	if r.Dx() < 3 || r.Dy() < 2 || r.Dy() == 2 && style == Smooth {
		return style.Box(a, b)
	}
	if style == Smooth || style == Plain {
		return smoothEllipse(r)
	}
	// The top row holds only the lid. inset gives where the outline crosses each row below it.
	rows, half := r.Dy()-1, (r.Dx()+1)/2
	reach := func(row int) float64 {
		y := (float64(row)+0.5)/float64(rows)*2 - 1
		return math.Sqrt(1 - y*y)
	}
	inset := func(row int) int {
		if row < 0 || row >= rows {
			return half
		}
		return min(int(math.Round(float64(r.Dx())/2*(1-reach(row)/reach(rows/2)))), (r.Dx()-3)/2)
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

// smoothEllipse traces the left half, by rows where it is steep and by columns elsewhere.
func smoothEllipse(r grid.Rect) Stroke {
	// The curve runs through the middles of the outermost cells.
	rx, ry := float64(r.Dx()-1)/2, float64(r.Dy()-1)/2
	stroke := Stroke{}
	put := func(x, y int, glyph rune) {
		p := r.Min.Add(grid.Pt(x, y))
		if stroke[p] == 0 {
			stroke[p], stroke[grid.Pt(r.Max.X-1-x, p.Y)] = glyph, mirrored(glyph)
		}
	}
	const steep, upright = 2.2, 0.5 // columns that the curve crosses in a row
	taken := map[int]int{}          // by row, the last column that has a steep glyph
	for y := 1; y < r.Dy()-1; y++ {
		t := (float64(y) - ry) / ry
		root := math.Sqrt(1 - t*t)
		x, glyph := int(rx*(1-root)+0.5), '|'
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
		stroke[p] = ' '
		if len(stroke) > MaxPatch {
			return nil, false
		}
		open = append(open, grid.Pt(p.X, p.Y-1), grid.Pt(p.X, p.Y+1), grid.Pt(p.X-1, p.Y), grid.Pt(p.X+1, p.Y))
	}
	return stroke, true
}
