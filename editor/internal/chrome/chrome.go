// Package chrome lays out an editor's screen, and draws the buttons, rules and swatches that
// stand round the work.
package chrome

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// The background colours.
const (
	BarColor  = grid.Black | 0x18203c // of the menu bar, and the bar under the viewport
	DeskColor = grid.Black | 0x0c1020 // round the edge of the work
)

// Chrome is the interface grid, and a record of what can be clicked on it.
type Chrome struct {
	grid.Grid
	spots []spot // the topmost last
}

// spot is an area that answers to a click.
type spot struct {
	area        grid.Rect
	left, right func()
}

// On returns a Chrome that draws on g.
func On(g grid.Grid) *Chrome { return &Chrome{Grid: g} }

// Spot makes an area answer to the left and the right button of the mouse.
func (c *Chrome) Spot(area grid.Rect, left, right func()) {
	c.spots = append(c.spots, spot{area, left, right})
}

// Click does what has been drawn at the place of a click, and reports whether there was anything.
func (c *Chrome) Click(e input.Event) bool {
	for _, s := range slices.Backward(c.spots) {
		if !e.At.In(s.area) {
			continue
		}
		if e.Button == input.RightButton {
			s.right()
		} else {
			s.left()
		}
		return true
	}
	return false
}

// Button prints a label that can be clicked, and returns the column after it.
func (c *Chrome) Button(x, y int, label string, fg, bg grid.Color, do func()) int {
	end := c.Print(x, y, label, fg, bg)
	c.Spot(grid.Area(x, y, end-x, 1), do, do)
	return end
}

// KeyButton is a button that shows a key and then what the key does. It returns the column at
// which the next one can start.
func (c *Chrome) KeyButton(x, y int, key, label string, bg grid.Color, do func()) int {
	const gap = 2
	x = c.Button(x, y, key, uikit.Accent, bg, do)
	x = c.Button(x, y, " "+label, uikit.Text, bg, do)
	return x + gap
}

// Choice is a button that shows whether it is the chosen one.
func (c *Chrome) Choice(x, y int, label string, chosen bool, do func()) {
	if chosen {
		c.Button(x, y, ">"+label, uikit.Paper, uikit.Accent, do)
	} else {
		c.Button(x, y, " "+label, uikit.Text, uikit.Paper, do)
	}
}
