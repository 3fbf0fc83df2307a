package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Gauge is a bar that shows how much there is of something, such as health. It looks empty only if
// Value is 0 or less, and full only if Value has reached Max.
type Gauge struct {
	Label      string // lies on the bar
	Value, Max int
	Color      grid.Color // of the full part, made brighter where the player could not see it; None is blue
}

// share returns how much of the gauge is full, from 0 to 1.
func (g Gauge) share() grid.Fixed {
	switch {
	case g.Value <= 0:
		return 0
	case g.Value >= g.Max:
		return grid.One
	}
	return min(max(grid.Float(float64(g.Value)/float64(g.Max)), 1), grid.One-1)
}

// Draw draws the gauge along the first row of an area, and returns the part that is left under it.
func (g Gauge) Draw(s *halfcell.Scene, area grid.Rect) (rest grid.Rect) {
	if area.Empty() {
		return area
	}
	first := grid.Area(area.Min.X, area.Min.Y, area.Dx(), 1)
	uikit.ClearEdges(s.UI, first)
	row := s.UI.View(first)
	row.Fill(grid.Cell{Glyph: ' '})
	uikit.Gauge{Share: g.share(), Full: g.Color.Or(uikit.Border), Contrast: uikit.ContrastOf(s)}.Draw(row)
	if g.Label != "" {
		g.drawLabel(row)
	}
	return under(area, 1)
}

// drawLabel draws the label over the bar, with a space at each end if there is room.
func (g Gauge) drawLabel(row grid.Grid) {
	const paleLuma = 150 // a label keeps to one colour unless the bar is as light as this
	x := 0
	put := func(glyph rune) {
		ink := grid.Cell{Glyph: glyph, FG: grid.White}
		if row.At(x, 0).BG.Luma() >= paleLuma {
			ink.FG = grid.Black
		}
		x += uikit.PutOver(row, x, 0, ink)
	}
	if grid.TextWidth(g.Label) < row.Size().X {
		put(' ')
	}
	for _, glyph := range g.Label {
		put(glyph)
	}
	put(' ')
}
