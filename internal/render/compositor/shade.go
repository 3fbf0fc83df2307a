package compositor

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/palettes"
)

// shading is the memory for the pieces that have a shader.
type shading struct {
	isNeeded bool
	light    Meter
	mode     palettes.Mode
	camera   grid.Point // the level's cell at the top left of the view

	sources []grid.Grid  // the pieces' art before it was shaded
	copies  []grid.Grid  // of the pieces' art
	used    int          // how many of those this frame has taken
	area    grid.Rect    // the cells of the window, and those round it that a pixel display may show
	behind  []grid.Color // for each of those, the background of the shaded pieces so far
}

// SetShader gives a shader, or nil, to the pieces that are added from now on.
func (s *Stack) SetShader(shader ArtShader) {
	s.shader = shader
	s.shading.isNeeded = s.shading.isNeeded || shader != nil
}

// Shade replaces the art of each piece that has a shader by what that makes of it, which takes no
// more light. A glyph that the mode would show in the colour of its background is brightened until
// it differs. Art that is too far from a window of the view to show in it is dropped. A later call
// does nothing until the next Reset.
func (s *Stack) Shade(light Meter, mode palettes.Mode, backdrop grid.Color, window grid.Rect) {
	sh := &s.shading
	if !sh.isNeeded {
		return
	}
	sh.isNeeded = false
	sh.light = light
	sh.mode = mode
	sh.camera = s.camera.Cell()
	sh.used = 0
	sh.sources = sh.sources[:0]
	sh.area = window.Intersect(grid.Rect{Max: s.view}).Inset(-margin)
	cells := sh.area.Dx() * sh.area.Dy()
	sh.behind = slices.Grow(sh.behind[:0], cells)[:cells]
	for i := range sh.behind {
		sh.behind[i] = backdrop.Or(grid.Black)
	}
	for _, next := range s.order.backToFront() {
		p := &s.placed[next]
		if p.shader != nil {
			sh.shadePiece(p, s.snapped(p))
		}
	}
}

// shadePiece cuts a piece down to the area, and shades both forms of its art.
func (sh *shading) shadePiece(p *placed, snapped *grid.Grid) {
	part := p.art.Bounds().Intersect(sh.area.Sub(p.cell))
	p.cell = p.cell.Add(part.Min)
	p.pixel = p.pixel.Add(grid.Pt(part.Min.X*grid.CellWidth, part.Min.Y*grid.CellHeight))
	sh.sources = append(sh.sources, p.art.View(part))
	p.unshaded = int32(len(sh.sources))
	p.art = sh.shaded(p, p.art.View(part))
	if p.variant > 0 {
		*snapped = sh.shaded(p, snapped.View(part))
	}
	p.light = 0
}

// shaded returns a shaded copy of some of a piece's art, all of which is in the area.
func (sh *shading) shaded(p *placed, art grid.Grid) grid.Grid {
	result := sh.blank(art.Size())
	bounds := art.Bounds()
	changesColors := sh.mode != palettes.Mode{}
	for y := range art.Size().Y {
		corner := p.cell.Add(grid.Pt(0, y)).Sub(sh.area.Min)
		behind := sh.behind[corner.Y*sh.area.Dx()+corner.X:]
		first := p.cell.Add(sh.camera).Add(grid.Pt(0, y))
		row := result.Row(y)
		clear(row)
		for i, c := range art.Row(y) {
			if c.Glyph == 0 {
				continue
			}
			x := bounds.Min.X + i
			c = p.shader.Shade(c, grid.Pt(first.X+x, first.Y), p.light, sh.light)
			behind[x] = c.BG.Or(behind[x])
			if changesColors && c.Glyph > ' ' && c.FG != behind[x] {
				c.FG = BrighterThan(c.FG, sh.mode, sh.mode.Background(behind[x]))
			}
			row[x] = c
		}
	}
	return result
}

// blank returns a grid of a size that lasts for this frame, whose cells are left over from earlier ones.
func (sh *shading) blank(size grid.Point) grid.Grid {
	if sh.used == len(sh.copies) {
		sh.copies = append(sh.copies, grid.Grid{})
	}
	spare := &sh.copies[sh.used]
	sh.used++
	return gridkit.Reuse(spare, size)
}

// BrighterThan returns a glyph's colour, brightened until a mode shows it in none of some colours,
// or until it is white.
func BrighterThan(fg grid.Color, mode palettes.Mode, shown ...grid.Color) grid.Color {
	// Each step adds a quarter and a little white, so that the steps end at white.
	brighter := func(channel uint8) uint8 { return uint8(min(int(channel)*5/4+4, 255)) }
	fg = fg.Or(grid.White)
	for fg != grid.White && slices.Contains(shown, mode.Glyph(fg)) {
		r, g, b := fg.RGB()
		fg = grid.RGB(brighter(r), brighter(g), brighter(b))
	}
	return fg
}
