package figlet

import "github.com/halfcell/halfcell/grid"

// FillHollows puts a space in each transparent cell of lettering that cannot be reached from outside,
// so that a hollow letter hides what is behind it.
func FillHollows(art grid.Grid) {
	around := art.Bounds().Inset(-1)
	isOutside := map[grid.Point]bool{}
	for pending := []grid.Point{around.Min}; len(pending) > 0; {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if p.In(around) && !isOutside[p] && art.At(p.X, p.Y).Glyph == 0 {
			isOutside[p] = true
			pending = append(pending, grid.Pt(p.X-1, p.Y), grid.Pt(p.X+1, p.Y))
			pending = append(pending, grid.Pt(p.X, p.Y-1), grid.Pt(p.X, p.Y+1))
		}
	}
	for y := range art.Size().Y {
		for x, c := range art.Row(y) {
			if c.Glyph == 0 && !isOutside[grid.Pt(x, y)] {
				art.Set(x, y, grid.Cell{Glyph: ' '})
			}
		}
	}
}
