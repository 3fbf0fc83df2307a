package canvas

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Half blocks make two square pixels of each cell. The tools draw those on a surface that has two
// rows for each of the sheet's, on which a pixel is a FullBlock of its colour.

// The glyphs that pixels are made of.
const (
	FullBlock  = '█'
	UpperBlock = '▀'
	LowerBlock = '▄'
)

// HalvesOf returns the half cells of a rectangle.
func HalvesOf(r grid.Rect) grid.Rect {
	r.Min.Y *= 2
	r.Max.Y *= 2
	return r
}

// HalfColors returns the colours of the halves of a cell. For any glyph but a block they are its background.
func HalfColors(c grid.Cell) (upper, lower grid.Color) {
	switch c.Glyph {
	case FullBlock:
		return c.FG, c.FG
	case UpperBlock:
		return c.FG, c.BG
	case LowerBlock:
		return c.BG, c.FG
	}
	return c.BG, c.BG
}

// fromHalves returns the cell whose halves have two colours. None is transparent.
func fromHalves(upper, lower grid.Color, glow bool) grid.Cell {
	switch {
	case upper == grid.None && lower == grid.None:
		return grid.Cell{}
	case upper == lower:
		return grid.Cell{Glyph: FullBlock, FG: upper, Glow: glow}
	case upper == grid.None:
		return grid.Cell{Glyph: LowerBlock, FG: lower, Glow: glow}
	}
	return grid.Cell{Glyph: UpperBlock, FG: upper, BG: lower, Glow: glow}
}

// Halves returns a surface as pixels. A cell that has a glyph other than a block is itself in both
// rows, so that it stops a flood.
func Halves(s Surface) Surface { return halves{s} }

type halves struct{ cells Surface }

func (h halves) Bounds() grid.Rect { return HalvesOf(h.cells.Bounds()) }

func (h halves) At(p grid.Point) grid.Cell {
	c := h.cells.At(grid.Pt(p.X, p.Y>>1))
	isBlank := c.Glyph == ' ' && c.BG != grid.None
	if c.Glyph != FullBlock && c.Glyph != UpperBlock && c.Glyph != LowerBlock && !isBlank {
		return c
	}
	color, lower := HalfColors(c)
	if p.Y&1 == 1 {
		color = lower
	}
	return fromHalves(color, color, c.Glow)
}

// InHalves turns an edit of pixels into one of cells. The other half of a pixel's cell stays as it was.
func InHalves(edit Edit) Edit {
	return func(s Surface) Patch {
		before := Halves(s)
		pixels, patch := edit(before), Patch{}
		for p, drawn := range pixels {
			if drawn == before.At(p) {
				continue
			}
			cell := grid.Pt(p.X, p.Y>>1)
			if drawn.Glyph != 0 && drawn.Glyph != FullBlock {
				patch[cell] = drawn // some other glyph, in a new colour
				continue
			}
			under := s.At(cell)
			upper, lower := HalfColors(under)
			top, isTopDrawn := pixels[grid.Pt(p.X, p.Y&^1)]
			if isTopDrawn {
				upper = top.FG
			}
			bottom, isBottomDrawn := pixels[grid.Pt(p.X, p.Y|1)]
			if isBottomDrawn {
				lower = bottom.FG
			}
			onlyErases := top.Glyph == 0 && bottom.Glyph == 0
			patch[cell] = fromHalves(upper, lower, top.Glow || bottom.Glow || onlyErases && under.Glow)
		}
		return patch
	}
}

// Ring returns the unbroken outline of the ellipse inside the rectangle with corners a and b, as
// pixels want it: each place that is inside, and has a side on the outside.
func (Style) Ring(a, b grid.Point) Stroke {
	r := gridkit.Span(a, b)
	isInside := func(x, y int) bool {
		across := float64(2*(x-r.Min.X)+1)/float64(r.Dx()) - 1
		down := float64(2*(y-r.Min.Y)+1)/float64(r.Dy()) - 1
		return across*across+down*down <= 1
	}
	stroke := Stroke{}
	for p := range gridkit.Cells(r) {
		x, y := p.X, p.Y
		isSurrounded := isInside(x-1, y) && isInside(x+1, y) && isInside(x, y-1) && isInside(x, y+1)
		if isInside(x, y) && !isSurrounded {
			stroke[p] = FullBlock
		}
	}
	return stroke
}
