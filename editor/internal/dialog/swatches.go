package dialog

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Swatches is a table of a palette's colours, to choose a colour or a background from.
type Swatches struct {
	studio               *studio.Studio
	palette              studio.Palette
	take, takeBackground func(grid.Color)

	selected int
	top      int // the first row that shows
}

// The size of the table, in swatches. A larger palette scrolls.
const swatchColumns, mostSwatchRows = 32, 16

// NewSwatches returns a table that starts at the current colour. The palette must not be empty.
func NewSwatches(s *studio.Studio, p studio.Palette, current grid.Color, take, background func(grid.Color)) *Swatches {
	d := &Swatches{studio: s, palette: p, take: take, takeBackground: background}
	d.goTo(slices.Index(p.Colors, current))
	return d
}

func (d *Swatches) goTo(index int) {
	d.selected = min(max(index, 0), len(d.palette.Colors)-1)
	row := d.selected / swatchColumns
	d.top = min(max(d.top, row-mostSwatchRows+1), row)
}

// table returns where the swatches are. The panel has a margin round them, and a row for a caption.
func (d *Swatches) table(view grid.Point) grid.Rect {
	rows := min((len(d.palette.Colors)+swatchColumns-1)/swatchColumns, mostSwatchRows)
	return ui.Centred(grid.Pt(swatchColumns*chrome.SwatchWidth, rows), view)
}

// Handle implements Dialog. Space and the right button choose a background.
func (d *Swatches) Handle(e input.Event, view grid.Point) (closed bool) {
	table := d.table(view)
	switch {
	case e.Is(input.KeyEsc, 0), e.Kind == input.MouseDown && !e.At.In(table):
		return true
	case e.Kind == input.KeyPress:
		step := uikit.Arrow(e.Base)
		d.goTo(d.selected + step.X + swatchColumns*step.Y)
	case e.Kind == input.Wheel:
		d.goTo(d.selected + swatchColumns*e.Scroll)
	case e.At.In(table):
		inside := e.At.Sub(table.Min)
		d.goTo((d.top+inside.Y)*swatchColumns + inside.X/chrome.SwatchWidth)
	}
	color := d.palette.Colors[d.selected]
	switch {
	case e.Is(' ', 0), e.Kind == input.MouseDown && e.Button == input.RightButton:
		d.takeBackground(color)
	case e.Is(input.KeyEnter, 0), e.Kind == input.MouseDown:
		d.take(color)
	default:
		return false
	}
	return true
}

// Draw implements Dialog.
func (d *Swatches) Draw(s *halfcell.Scene) {
	const mostTitle = 40
	table := d.table(s.Size())
	panel := grid.Rect{Min: table.Min.Sub(grid.Pt(2, 1)), Max: table.Max.Add(grid.Pt(2, 3))}
	ui.Panel{Title: chrome.Shorten(d.palette.Name, mostTitle), Footer: d.studio.Text("keys.swatches")}.Draw(s, panel)
	for i, color := range d.palette.Colors {
		x, y := i%swatchColumns*chrome.SwatchWidth, i/swatchColumns-d.top
		chrome.Swatch(s.UI.View(table), x, y, color, i == d.selected)
	}
	caption := fmt.Sprintf("%s  %d/%d", d.palette.Colors[d.selected], d.selected+1, len(d.palette.Colors))
	s.UI.Print(table.Min.X, table.Max.Y+1, caption, uikit.Text, uikit.Paper)
}
