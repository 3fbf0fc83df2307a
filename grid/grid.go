// Package grid holds what every picture is made of: colours, cells, rectangles of cells
// with clipping views, and fixed-point positions between the cells.
package grid

import "strings"

// Cell is one character position. The zero Cell is transparent.
type Cell struct {
	Glyph rune  // 0 is transparent; a space is opaque; see also Tail
	FG    Color // None draws as white
	BG    Color // None shows the background behind
	Glow  bool  // the lightmap leaves the cell's colours alone
}

// Tail is the glyph of the cell that holds the right half of a wide character.
const Tail rune = -1

// Grid is a rectangle of cells. Like a slice, a Grid refers to its cells: copies and views
// share them. The zero Grid is empty.
type Grid struct {
	cells  []Cell
	stride int   // the distance in cells from one row to the next
	origin int   // the index in cells of (0, 0), which lies outside cells if (0, 0) is clipped
	size   Point // the nominal size, clipped parts included
	clip   Rect  // the part that has cells
}

// New returns a transparent grid of w columns and h rows.
func New(w, h int) Grid {
	w, h = max(w, 0), max(h, 0)
	return Grid{cells: make([]Cell, w*h), stride: w, size: Pt(w, h), clip: Area(0, 0, w, h)}
}

// Size returns the number of columns and rows.
func (g Grid) Size() Point { return g.size }

// Bounds returns the part of g that has cells. That is all of it, except in a view that
// reaches outside its parent.
func (g Grid) Bounds() Rect { return g.clip }

// At returns the cell at (x, y), or a transparent one outside the grid.
func (g Grid) At(x, y int) Cell {
	if !Pt(x, y).In(g.clip) {
		return Cell{}
	}
	return g.cells[g.origin+y*g.stride+x]
}

// Set stores c at (x, y). Outside the grid it does nothing.
func (g Grid) Set(x, y int, c Cell) {
	if Pt(x, y).In(g.clip) {
		g.cells[g.origin+y*g.stride+x] = c
	}
}

// Row returns the cells of row y from column Bounds().Min.X on, or nil outside the grid.
// Writes show up in g.
func (g Grid) Row(y int) []Cell {
	if y < g.clip.Min.Y || y >= g.clip.Max.Y {
		return nil
	}
	start := g.origin + y*g.stride
	return g.cells[start+g.clip.Min.X : start+g.clip.Max.X : start+g.clip.Max.X]
}

// View returns the part of g inside r, renumbered from (0, 0).
// Writes show up in g; those outside the view, or outside g, are dropped.
func (g Grid) View(r Rect) Grid {
	view := Grid{cells: g.cells, stride: g.stride, origin: g.origin + r.Min.Y*g.stride + r.Min.X}
	view.size = Pt(max(r.Dx(), 0), max(r.Dy(), 0))
	clip := g.clip.Intersect(r)
	if !clip.Empty() {
		view.clip = clip.Sub(r.Min)
	}
	return view
}

// Fill sets every cell to c.
func (g Grid) Fill(c Cell) {
	for y := g.clip.Min.Y; y < g.clip.Max.Y; y++ {
		row := g.Row(y)
		if c == (Cell{}) {
			clear(row)
			continue
		}
		for x := range row {
			row[x] = c
		}
	}
}

// Draw copies the opaque cells of src into g, with the top-left one at (x, y).
// A cell without a background keeps the one that it lands on.
func (g Grid) Draw(x, y int, src Grid) {
	r := src.clip.Intersect(g.clip.Sub(Pt(x, y)))
	for sy := r.Min.Y; sy < r.Max.Y; sy++ {
		from := src.cells[src.origin+sy*src.stride+r.Min.X:][:r.Dx()]
		to := g.cells[g.origin+(y+sy)*g.stride+x+r.Min.X:][:len(from)]
		for i, c := range from {
			if c.Glyph != 0 {
				c.BG = c.BG.Or(to[i].BG)
				to[i] = c
			}
		}
	}
}

// Clone returns a copy of g that shares nothing with it.
func (g Grid) Clone() Grid {
	clone := New(g.size.X, g.size.Y)
	for y := g.clip.Min.Y; y < g.clip.Max.Y; y++ {
		copy(clone.Row(y)[g.clip.Min.X:], g.Row(y))
	}
	return clone
}

// String returns the glyphs, a line for each row, without trailing spaces.
func (g Grid) String() string {
	lines := make([]string, g.size.Y)
	for y := range lines {
		var line strings.Builder
		for x := range g.size.X {
			glyph := g.At(x, y).Glyph
			if glyph != Tail {
				line.WriteRune(max(glyph, ' '))
			}
		}
		lines[y] = strings.TrimRight(line.String(), " ")
	}
	return strings.Join(lines, "\n")
}
