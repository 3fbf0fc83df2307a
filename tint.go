package halfcell

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
)

// tint is what one call of Scene.Tint asks for.
type tint struct {
	area        grid.Rect  // on its layer
	cell, pixel grid.Point // where the layer's 0 0 is in the view, on the text display and on the others
	color       grid.Color
	share       grid.Fixed
	light       grid.Fixed // the share of the light that the colour takes
}

// Tint mixes a share of a colour, from 0 to 1, into the lit background of whatever shows in an area
// of a layer, at any depth. The glyphs stay, so it can mark a path or a target. The colour takes as
// much light as the layer does. A background of the UI grid lies over it.
func (s *Scene) Tint(l layers.Layer, area grid.Rect, color grid.Color, share grid.Fixed) {
	area = area.Intersect(s.Visible(l))
	if area.Empty() || share <= 0 || color == grid.None {
		return
	}
	t := tint{area: area, color: color, share: min(share, grid.One), light: l.Light}
	t.cell, t.pixel = l.Origin(s.camera, s.Size(), s.tick)
	s.tints = append(s.tints, t)
}

// wash is all the tints of one cell of the view, as one.
type wash struct {
	color grid.Color
	share grid.Fixed // 0 if the cell has none
	pixel grid.Point // the top-left corner of the last of them
}

// add lays a share of a colour over the wash.
func (w *wash) add(color grid.Color, share grid.Fixed) {
	w.share += (grid.One - w.share).Mul(share)
	w.color = w.color.Or(color).Mix(color, share.Div(w.share))
}

// washAt returns the wash of the cell that holds the middle of a glyph at a pixel of the view, or
// nil if that is more than a cell outside the view.
func (c *composer) washAt(pixel grid.Point) *wash {
	size := c.scene.Size().Add(grid.Pt(2, 2))
	cell := cellAt(pixel.Add(grid.Pt(grid.CellWidth/2, grid.CellHeight/2))).Add(grid.Pt(1, 1))
	if !cell.In(grid.Rect{Max: size}) {
		return nil
	}
	return &c.washes[cell.Y*size.X+cell.X]
}

func pixelOf(cell grid.Point) grid.Point {
	return grid.Pt(cell.X*grid.CellWidth, cell.Y*grid.CellHeight)
}

// mixWashes turns the scene's tints into washes. The light must be known.
func (c *composer) mixWashes(onCells bool) {
	count := (c.scene.Size().X + 2) * (c.scene.Size().Y + 2)
	c.washes = slices.Grow(c.washes[:0], count)[:count]
	clear(c.washes)
	for _, t := range c.scene.tints {
		origin := t.pixel
		if onCells {
			origin = pixelOf(t.cell)
		}
		for y := t.area.Min.Y; y < t.area.Max.Y; y++ {
			for x := t.area.Min.X; x < t.area.Max.X; x++ {
				pixel := origin.Add(pixelOf(grid.Pt(x, y)))
				w := c.washAt(pixel)
				if w != nil {
					w.add(c.shadeIfLit(t.color, pixel, t.light), t.share)
					w.pixel = pixel
				}
			}
		}
	}
}

func (c *composer) shadeIfLit(color grid.Color, pixel grid.Point, share grid.Fixed) grid.Color {
	if share == 0 {
		return color
	}
	return c.shade(color, pixel, share)
}

// tintRow gives the washes to the lit cells of row y of the text display.
func (c *composer) tintRow(cells []compositor.Cell, y int, mode palettes.Mode) {
	washes := c.washes[(y+1)*(len(cells)+2)+1:][:len(cells)] // inside their border
	for x := range washes {
		w := &washes[x]
		if w.share == 0 {
			continue
		}
		cell := &cells[x]
		behind := cell.BG.Or(c.scene.Backdrop).Or(grid.Black)
		cell.BG = behind.Mix(w.color, w.share)
		if cell.Glyph == 0 {
			cell.Glyph = ' '
		} else {
			cell.FG = keptApart(cell.FG.Or(grid.White), behind, cell.BG, mode)
		}
	}
}

// tintMarks gives the tints to the lit marks of a pixel display. Each tinted cell gets a mark
// behind all others, in case nothing else gives it a background.
func (c *composer) tintMarks(marks []picture.Mark, mode palettes.Mode) []picture.Mark {
	const farthest = -uiDepth
	c.mixWashes(false)
	c.backs = c.backs[:0]
	backdrop := c.scene.Backdrop.Or(grid.Black)
	for _, w := range c.washes {
		if w.share != 0 {
			back := picture.Mark{X: int32(w.pixel.X), Y: int32(w.pixel.Y), Glyph: ' ', BG: backdrop, Depth: farthest}
			c.backs = append(c.backs, back)
		}
	}
	marks = slices.Insert(marks, 0, c.backs...)
	for i := range marks {
		m := &marks[i]
		w := c.washAt(grid.Pt(int(m.X), int(m.Y)))
		if w == nil || w.share == 0 || m.Depth == uiDepth {
			continue
		}
		if m.Dithered {
			m.BG = backdrop
		}
		m.Surface, m.Dithered, m.Cover = grid.None, false, 0 // a tint marks cells, so its edges stay sharp
		tinted := m.BG.Or(backdrop).Mix(w.color, w.share)
		m.FG = keptApart(m.FG.Or(grid.White), m.BG.Or(backdrop), tinted, mode)
		if m.BG != grid.None {
			m.BG = tinted
		}
	}
	return marks
}

// keptApart returns the colour of a glyph whose background is tinted from before to after. If the
// tint would make the glyph hard to read in a mode, that is a lighter or a darker one than its own.
func keptApart(glyph, before, after grid.Color, mode palettes.Mode) grid.Color {
	const enough, steps = 72, 8
	gap := func(fg, bg grid.Color) int {
		difference := mode.Glyph(fg).Luma() - mode.Background(bg).Luma()
		return max(difference, -difference)
	}
	wanted := min(gap(glyph, before), enough)
	extreme := grid.White
	if gap(grid.Black, after) > gap(grid.White, after) {
		extreme = grid.Black
	}
	for step := range grid.Fixed(steps) {
		moved := glyph.Mix(extreme, grid.One*step/steps)
		if gap(moved, after) >= wanted {
			return moved
		}
	}
	return extreme
}
