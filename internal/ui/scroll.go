package ui

import "github.com/halfcell/halfcell/grid"

// Scroll is how far a list has been moved in a window that may be too short for it.
type Scroll struct {
	Top int // the first of its rows that shows
}

// Show scrolls as little as brings the rows from first up to end into a window of some height.
// If they do not fit, it shows their start.
func (s *Scroll) Show(first, end, height int) { s.Top = min(max(s.Top, end-height), first) }

// Fit keeps a window of some height as full as a list of some rows can.
func (s *Scroll) Fit(rows, height int) { s.Top = max(min(s.Top, rows-height), 0) }

// DrawBar marks the first column of g, which is as high as the window, with where that is in a list
// of some rows. An arrow at either end says that there is more. A list that fits has no marks.
func (s *Scroll) DrawBar(g grid.Grid, rows int) {
	height := g.Size().Y
	hidden := rows - height
	if hidden <= 0 {
		return
	}
	track := height - 2 // between the arrows
	if track > 0 {
		length := max(track*height/rows, 1)
		start := 1 + (track-length)*s.Top/hidden
		g.View(grid.Area(0, start, 1, length)).Fill(grid.Cell{Glyph: '|', FG: Paper, BG: Faint})
	}
	if s.Top > 0 {
		g.Print(0, 0, "^", Accent, Paper)
	}
	if s.Top < hidden {
		g.Print(0, height-1, "v", Accent, Paper)
	}
}
