// Package popup has the panels that only the engine needs, made of the widgets of package ui: a
// form, a list that typing narrows down, and a message.
package popup

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Message draws lines in a panel that is centred across the view, with its top edge on row y.
func Message(s *halfcell.Scene, y int, title string, lines []string, fg grid.Color) {
	textWidth := max(uikit.Width(lines...), uikit.Width(title)+2)
	r := ui.Centred(grid.Pt(textWidth+4, len(lines)+2), s.Size())
	inside := s.UI.View(ui.Panel{Title: title}.Draw(s, r.Add(grid.Pt(0, y-r.Min.Y))))
	for i, line := range lines {
		inside.Print(0, i, line, fg, uikit.Paper)
	}
}
