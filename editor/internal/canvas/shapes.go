package canvas

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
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

// boxGlyphs is what a style draws a box with.
type boxGlyphs struct {
	corners        [4]rune // in reading order; 0 leaves the cell as it is
	level, upright rune
}

func (style Style) boxGlyphs() boxGlyphs {
	return [...]boxGlyphs{
		Edges:  {[4]rune{0, 0, '|', '|'}, '_', '|'},
		Smooth: {[4]rune{'.', '.', '\'', '\''}, '-', '|'},
		Ruled:  {[4]rune{'+', '+', '+', '+'}, '-', '|'},
		Single: {[4]rune{'┌', '┐', '└', '┘'}, '─', '│'},
		Double: {[4]rune{'╔', '╗', '╚', '╝'}, '═', '║'},
		Plain:  {[4]rune{'#', '#', '#', '#'}, '#', '#'},
	}[style]
}

// Sample returns a few glyphs that show what the style looks like.
func (style Style) Sample() string {
	return [...]string{`__/|`, `_.-'`, "+--+", "┌──┐", "╔══╗", "####"}[style]
}

// atHeight returns the row of a height, and the glyph that lies nearest to it there.
func atHeight(y float64) (int, rune) {
	row := math.Floor(y)
	const topToBottom = "''--.._"
	return int(row), rune(topToBottom[int((y-row)*float64(len(topToBottom)))])
}

// Line returns the cells from a to b.
func (style Style) Line(a, b grid.Point) Stroke {
	if b.Y < a.Y {
		a, b = b, a
	}
	size := gridkit.Span(a, b).Size()
	slant, step := '\\', 1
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
			glyph = style.boxGlyphs().level
			if style == Edges {
				glyph = '-'
			}
		case size.X == 1:
			glyph = style.boxGlyphs().upright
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
	r := gridkit.Span(a, b)
	if r.Dx() == 1 || r.Dy() == 1 {
		return style.Line(a, b)
	}
	stroke := Stroke{}
	glyphs := style.boxGlyphs()
	last := r.Max.Sub(grid.Pt(1, 1))
	for x := r.Min.X + 1; x < last.X; x++ {
		stroke[grid.Pt(x, r.Min.Y)] = glyphs.level
		stroke[grid.Pt(x, last.Y)] = glyphs.level
	}
	for y := r.Min.Y + 1; y < last.Y; y++ {
		stroke[grid.Pt(r.Min.X, y)] = glyphs.upright
		stroke[grid.Pt(last.X, y)] = glyphs.upright
	}
	for i, corner := range [...]grid.Point{r.Min, {X: last.X, Y: r.Min.Y}, {X: r.Min.X, Y: last.Y}, last} {
		if glyphs.corners[i] != 0 {
			stroke[corner] = glyphs.corners[i]
		} else if r.Dx() == 2 { // there is no room for a lid
			stroke[corner] = '_'
		}
	}
	return stroke
}

// Block returns every cell of the rectangle with corners a and b.
func (Style) Block(a, b grid.Point) Stroke {
	stroke := Stroke{}
	r := gridkit.Span(a, b)
	for y := r.Min.Y; y < r.Max.Y && len(stroke) < MaxPatch; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			stroke[grid.Pt(x, y)] = ' '
		}
	}
	return stroke
}

// Flood returns the cells inside area that are like the one at from and joined to it by
// their sides. It reports false if they are more than MaxPatch.
func Flood(s Surface, from grid.Point, area grid.Rect) (Stroke, bool) {
	like := s.At(from)
	stroke := Stroke{}
	for open := []grid.Point{from}; len(open) > 0; {
		p := open[len(open)-1]
		open = open[:len(open)-1]
		_, seen := stroke[p]
		if seen || !p.In(area) || s.At(p) != like {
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
