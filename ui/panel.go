package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Panel is a box with a border, which hides what is behind it.
type Panel struct {
	Title  string // in the top edge
	Footer string // in the bottom edge, such as a hint about keys
	Theme  Theme
}

// Draw fills an area with the panel. It returns the inside, less a column of margin at each side.
func (p Panel) Draw(s *halfcell.Scene, area grid.Rect) (inside grid.Rect) {
	theme := p.Theme.complete()
	uikit.ClearEdges(s.UI, area)
	box := s.UI.View(area)
	uikit.Frame(box, grid.Cell{FG: theme.Border, BG: theme.Paper})
	s.UI.View(area.Inset(1)).Fill(grid.Cell{Glyph: ' ', FG: theme.Text, BG: theme.Paper})
	edges := box.View(grid.Area(1, 0, area.Dx()-2, area.Dy()))
	if p.Footer != "" {
		uikit.Label(edges, area.Dy()-1, p.Footer, theme.Faint, theme.Paper)
	}
	if p.Title != "" {
		uikit.Label(edges, 0, p.Title, theme.Accent, theme.Paper)
	}
	return grid.Area(area.Min.X+2, area.Min.Y+1, max(area.Dx()-4, 0), max(area.Dy()-2, 0))
}
