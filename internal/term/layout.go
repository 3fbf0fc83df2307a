package term

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/ansi"
)

// The pixel displays of a terminal.
const (
	Kitty backend.Display = "kitty"
	Sixel backend.Display = "sixel"
)

// displays lists every display, best first.
var displays = [...]backend.Display{Kitty, Sixel, backend.Text}

const (
	maxPixels   = 8192 // bounds a side of a picture, whatever the terminal claims of its size
	sixelHeight = 6    // pixels; a sixel image covers a whole number of these
)

// Layout says where and how a view is shown in the window.
type Layout struct {
	backend.Layout
	Origin grid.Point // the terminal's cell at the view's top-left corner

	cell       grid.Point // the pixels in one of the terminal's cells
	pixelMouse bool       // the mouse is reported in pixels
	fromZero   bool       // which count from 0, though cells count from 1
}

// Choose returns the layout of the display that is asked for, or of the best one if any will do.
// It falls back on text if the terminal lacks that display, or lacks room in it.
func (f Features) Choose(request backend.Request) Layout {
	// A player who has turned colour off would not want it back in pixels.
	anyWillDo := request.Display == backend.Auto && f.depthFor(request.Colors) != ansi.NoColor
	for _, display := range displays {
		if display != request.Display && !anyWillDo {
			continue
		}
		layout, fits := f.layout(display, request)
		if fits {
			return layout
		}
	}
	layout, _ := f.layout(backend.Text, request)
	return layout
}

// appendDisplays appends the displays that have room for the smallest view, best first.
func (f Features) appendDisplays(list []backend.Display, limits backend.Limits) []backend.Display {
	for _, display := range displays {
		_, fits := f.layout(display, backend.Request{Limits: limits})
		if fits {
			list = append(list, display)
		}
	}
	return list
}

// shortfall says why the display that was chosen is not the one that was asked for.
func (f Features) shortfall(asked, chosen backend.Display) backend.Shortfall {
	switch {
	case asked == chosen || asked == backend.Auto:
		return backend.NoShortfall
	case f.has(asked):
		return backend.NoRoom
	}
	return backend.NoSuchDisplay
}

// has reports whether the terminal has a pixel display.
func (f Features) has(display backend.Display) bool {
	return display == Kitty && f.Kitty || display == Sixel && f.Sixel
}

// depthFor returns the colours in which text is sent.
func (f Features) depthFor(colors backend.Colors) ansi.Depth {
	switch colors {
	case backend.AutoColors:
		return f.Depth
	case backend.Colors256:
		return ansi.Colors256
	case backend.Colors16:
		return ansi.Colors16
	case backend.NoColors:
		return ansi.NoColor
	}
	return ansi.TrueColor
}

// colorsOf returns the colours that the player sees on a display, if text is sent in some depth.
func colorsOf(display backend.Display, depth ansi.Depth) backend.Colors {
	switch {
	case display != backend.Text:
	case depth == ansi.Colors256:
		return backend.Colors256
	case depth == ansi.Colors16:
		return backend.Colors16
	case depth == ansi.NoColor:
		return backend.NoColors
	}
	return backend.TrueColor
}

// layout centres the view on one display, whichever the request names. It reports whether the
// terminal has that display, and room in it for the smallest view.
func (f Features) layout(display backend.Display, request backend.Request) (Layout, bool) {
	if display == backend.Text {
		text := request.Limits.TextLayout(f.Size)
		return Layout{Layout: text, Origin: f.Size.Sub(text.View).Div(2)}, !text.TooSmall
	}
	if !f.has(display) {
		return Layout{}, false
	}
	area, largest := f.room(display)
	view, scale := request.Limits.FitPixels(largest)
	if scale == 0 {
		return Layout{}, false
	}
	style := request.Style(scale)
	margin := area.Sub(style.Size(view)).Div(2)
	return Layout{
		Layout:     backend.Layout{Display: display, Window: f.Size, View: view, Style: style},
		Origin:     grid.Pt(margin.X/f.Cell.X, margin.Y/f.Cell.Y),
		cell:       f.Cell,
		pixelMouse: f.PixelMouse,
		fromZero:   f.PixelMouse && f.countsPixelsFromZero(),
	}, true
}

// countsPixelsFromZero reports whether the terminal calls the window's first pixel 0 in reports of
// the mouse. xterm, which defined those reports, calls it 1, and so do foot and WezTerm.
func (f Features) countsPixelsFromZero() bool {
	return strings.HasPrefix(f.Name, "kitty") || strings.HasPrefix(f.Name, "ghostty")
}

// room returns the part of the window that a pixel display may cover, and the largest picture that
// it can show there, both in pixels.
func (f Features) room(display backend.Display) (area, largest grid.Point) {
	area = grid.Pt(f.Size.X*f.Cell.X, f.Size.Y*f.Cell.Y)
	if display == Sixel {
		area.Y = max(area.Y-f.Cell.Y, 0) // an image that touches the last row scrolls the screen
	}
	largest = backend.Limits{Max: f.PixelLimit}.Clamp(area)
	if display == Sixel {
		largest.Y = largest.Y / sixelHeight * sixelHeight
		largest = backend.Limits{Max: f.SixelLimit}.Clamp(largest)
	}
	return area, grid.Pt(min(largest.X, maxPixels), min(largest.Y, maxPixels))
}

// Locate returns the cell of the view under the mouse, given where the terminal says that it is.
func (l Layout) Locate(at grid.Point) grid.Point {
	if l.Display == backend.Text {
		return at.Sub(l.Origin)
	}
	if !l.pixelMouse {
		at = l.corner(at).Add(l.cell.Div(2)) // the middle of the terminal's cell
	}
	if l.fromZero {
		at = at.Add(grid.Pt(1, 1)) // the decoder has taken 1 off
	}
	at = at.Sub(l.corner(l.Origin))
	size := l.Style.Size(grid.Pt(1, 1))
	return grid.Pt(floorDiv(at.X, size.X), floorDiv(at.Y, size.Y))
}

// corner returns the top-left pixel of one of the terminal's cells.
func (l Layout) corner(cell grid.Point) grid.Point { return grid.Pt(cell.X*l.cell.X, cell.Y*l.cell.Y) }

// floorDiv returns a/b rounded down, for a positive b.
func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
