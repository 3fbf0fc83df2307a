package player

import (
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// hint is the panel in which a lesson shows.
type hint struct {
	text  string
	lines []string
	width int // that the lines are wrapped to
	top   int // the row that it was last drawn on, or 0
}

func (h *hint) setText(text string) {
	if text != h.text {
		*h = hint{text: text}
	}
}

// fit wraps the text for a view of some columns.
func (h *hint) fit(columns int) {
	width := min(noteWidth, max(columns-hintFrame, 1))
	if width != h.width {
		h.width = width
		h.lines = i18n.Wrap(h.text, width)
	}
}

// readingTicks returns how long the hint takes to read, for someone who is also playing.
func (h *hint) readingTicks() int {
	const least, perColumn = 2 * grid.TickRate, 3
	return least + perColumn*grid.TextWidth(h.text)
}

// hintBand is the number of rows, in the middle of the view, that a hint keeps to. In a tall
// terminal it so stays near the hero.
const hintBand = 22

// hintFrame is the columns that a hint's border and padding take.
const hintFrame = 4

// draw draws the hint where it covers neither the hero nor any of the interface, if a window of
// the view has such a place. The hero is in the cells of that window.
func (h *hint) draw(s *halfcell.Scene, window, hero grid.Rect) {
	g := s.UI.View(window)
	h.fit(g.Size().X)
	panel, found := h.place(g, hero)
	if !found {
		return
	}
	h.top = panel.Min.Y
	ui.Panel{}.Draw(s, panel.Add(window.Min))
	inside := g.View(panel.Inset(1))
	color := uikit.Text
	for y, line := range h.lines {
		color = printKeys(inside, y, line, color)
	}
}

// place returns the first that is free of: the hint's last place, the bottom of the band, and each
// place from its top down.
func (h *hint) place(g grid.Grid, hero grid.Rect) (panel grid.Rect, found bool) {
	const border = 2
	view := g.Size()
	size := grid.Pt(uikit.Width(h.lines...)+hintFrame, len(h.lines)+border)
	at := func(top int) grid.Rect { return grid.Area((view.X-size.X)/2, top, size.X, size.Y) }
	first := max((view.Y-hintBand)/2, 1)
	last := view.Y - first - size.Y
	for _, top := range [...]int{h.top, last} {
		if top >= first && top <= last && isFree(g, at(top), hero) {
			return at(top), true
		}
	}
	for top := first; top < last; top++ {
		if isFree(g, at(top), hero) {
			return at(top), true
		}
	}
	return grid.Rect{}, false
}

func isFree(g grid.Grid, area, hero grid.Rect) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if g.At(x, y).Glyph != 0 {
				return false
			}
		}
	}
	return !area.Overlaps(hero)
}

// printKeys prints a line that starts in a colour, with what is in square brackets picked out. It
// returns the colour in which the next line starts.
func printKeys(g grid.Grid, y int, line string, color grid.Color) grid.Color {
	x := 1
	for line != "" {
		end := len(line)
		next := color
		opens, closes := strings.IndexByte(line, '['), strings.IndexByte(line, ']')
		switch {
		case color == uikit.Text && opens >= 0:
			end, next = opens, uikit.Accent
		case color == uikit.Accent && closes >= 0:
			end, next = closes+1, uikit.Text
		}
		x = g.Print(x, y, line[:end], color, uikit.Paper)
		line, color = line[end:], next
	}
	return color
}

// heroArea returns the cells of the view that the hero's body and sprite take, with one more all
// round, which holds the ground under its feet.
func (v *viewpoint) heroArea() grid.Rect {
	hero := v.world.Hero()
	body := v.world.Body(hero)
	area := grid.Rect{Min: body.Min.Cell(), Max: grid.Pt(body.Max.X.Ceil(), body.Max.Y.Ceil())}
	figure := v.world.Figure(hero)
	if figure.Pose.Sprite != nil {
		corner, size := figure.Spot.Cell(), figure.Pose.Sprite.Size
		area = area.Union(grid.Area(corner.X, corner.Y, size.X, size.Y))
	}
	return area.Inset(-1).Sub(v.camera.Cell())
}
