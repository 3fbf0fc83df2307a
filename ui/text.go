package ui

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/linebreak"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Text is words in lines that fit an area, broken as by i18n.Wrap. It keeps the background that it
// lies on. If it is too long, the area's last column has a scroll bar.
type Text struct {
	Text    string
	Color   grid.Color // None is the Text of the panel that it lies on
	Centred bool

	scroll uikit.Scroll
}

// layout returns how wide the lines may be in an area, and how many there then are.
func (t Text) layout(area grid.Rect) (width, rows int) {
	width = area.Dx()
	rows = linebreak.Count(t.Text, width)
	if rows > area.Dy() && width > 2 { // the bar must leave room for a wide character
		width--
		rows = linebreak.Count(t.Text, width)
	}
	return width, rows
}

// Handle scrolls a text that is too long for its area, by Up, Down, PageUp, PageDown, Home, End and
// the wheel. It reports whether the event was for the text.
func (t *Text) Handle(e input.Event, area grid.Rect) bool {
	_, rows := t.layout(area)
	by := uikit.ScrollStep(e, area, rows)
	t.scroll.Move(by, rows, area.Dy())
	return by != 0 && rows > area.Dy()
}

// Draw draws the text at the top of an area, and returns the part that is left under it.
func (t Text) Draw(s *halfcell.Scene, area grid.Rect) (rest grid.Rect) {
	if t.Text == "" || area.Empty() {
		return area
	}
	width, rows := t.layout(area)
	t.scroll.Fit(rows, area.Dy())
	ink := grid.Cell{FG: t.Color.Or(inkAt(s, area).FG)}
	g := s.UI.View(area)
	y := -t.scroll.Top
	for line := range linebreak.Lines(t.Text, width) {
		indent := 0
		if t.Centred {
			indent = max(width-grid.TextWidth(line), 0) / 2
		}
		uikit.Write(g.View(grid.Area(indent, 0, width-indent, area.Dy())), y, line, ink)
		y++
	}
	bar := g.View(grid.Area(width, 0, 1, area.Dy()))
	t.scroll.DrawBar(bar, rows, uikit.BarInks{Arrow: ink.FG, Thumb: ink.FG})
	return under(area, rows)
}
