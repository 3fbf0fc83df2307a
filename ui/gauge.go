package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/uikit"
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
	margin := min(max(area.Dx()-grid.TextWidth(g.Label), 0), 1)
	row.Print(margin, 0, g.Label, grid.None, grid.None)
	uikit.Gauge{Share: g.share(), Full: g.Color.Or(uikit.Border), Contrast: uikit.ContrastOf(s)}.Draw(row)

	const paleLuma = 150 // a label keeps to one colour unless the bar is as light as this
	cells := row.Row(0)
	for x, cell := range cells {
		cells[x].FG = cell.FG.Or(grid.White)
		if cell.FG == grid.None && cell.BG.Luma() >= paleLuma {
			cells[x].FG = grid.Black
		}
	}
	return under(area, 1)
}
