package web

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// textOf returns the glyphs of a picture as lines of text, each in the cell that has its middle.
func textOf(p *picture.Picture) string {
	rows := make([][]rune, p.Size.Y)
	for y := range rows {
		rows[y] = slices.Repeat([]rune{' '}, p.Size.X)
	}
	for _, mark := range p.Marks {
		middle := grid.Pt(int(mark.X)+grid.CellWidth/2, int(mark.Y)+grid.CellHeight/2)
		cell := grid.Pt(middle.X/grid.CellWidth, middle.Y/grid.CellHeight)
		if middle.X >= 0 && middle.Y >= 0 && cell.In(grid.Rect{Max: p.Size}) {
			rows[cell.Y][cell.X] = mark.Glyph
		}
	}
	var text strings.Builder
	for _, row := range rows {
		for x := 0; x < len(row); x += max(grid.GlyphWidth(row[x]), 1) {
			text.WriteRune(row[x])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
