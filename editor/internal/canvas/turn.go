package canvas

import "github.com/halfcell/halfcell/grid"

// Turn returns the patch that gives an area a quarter turn, with each glyph passed through twin. The
// top-left corner stays where it is. It reports false if the area has a wide character, which
// cannot stand on end.
func Turn(s Surface, area grid.Rect, way int, twin func(rune) rune) (Patch, bool) {
	patch := Erase(s, area)
	for p := range Erase(s, area) {
		c := s.At(p)
		if c.Glyph == grid.Tail || grid.GlyphWidth(c.Glyph) == 2 {
			return Patch{}, false
		}
		c.Glyph = twin(c.Glyph)
		from := p.Sub(area.Min)
		to := grid.Pt(area.Dy()-1-from.Y, from.X)
		if way < 0 {
			to = grid.Pt(from.Y, area.Dx()-1-from.X)
		}
		patch[area.Min.Add(to)] = c
	}
	return patch, true
}
