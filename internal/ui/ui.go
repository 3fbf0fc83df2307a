// Package ui draws the engine's panels and menus on a scene's interface grid. Borders are
// ASCII, and nothing depends on colour alone.
package ui

import "github.com/halfcell/halfcell/grid"

// The colours of the interface.
const (
	Paper  = grid.Black
	Text   = grid.Black | 0xd0dce8
	Faint  = grid.Black | 0x7c94c0
	Dim    = grid.Black | 0x506088
	Border = grid.Black | 0x5878d0
	Accent = grid.Black | 0xffd060
	Alarm  = grid.Black | 0xff7060
)

// Centred returns a rectangle of the given size in the middle of an area of the size in.
func Centred(size, in grid.Point) grid.Rect {
	return grid.Rect{Max: size}.Add(in.Sub(size).Div(2))
}

// Panel clears r, draws a border round it with a title in the top edge, and returns its inside.
func Panel(g grid.Grid, r grid.Rect, title string) grid.Grid {
	for y := r.Min.Y; y < r.Max.Y; y++ { // so that no half of a wide glyph is left at a side
		g.Put(r.Min.X, y, grid.Cell{Glyph: ' '})
		g.Put(r.Max.X-1, y, grid.Cell{Glyph: ' '})
	}
	Frame(g.View(r), grid.Cell{FG: Border, BG: Paper})
	if title != "" {
		Label(g.View(r), 0, title, Accent)
	}
	return g.View(r.Inset(1))
}

// Frame clears g and draws a border just inside it, in the colours of ink.
func Frame(g grid.Grid, ink grid.Cell) {
	size, shown := g.Size(), g.Bounds()
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		side, fill := '|', ' '
		if y == 0 {
			side, fill = '.', '-'
		} else if y == size.Y-1 {
			side, fill = '\'', '-'
		}
		ink.Glyph = fill
		g.View(grid.Area(0, y, size.X, 1)).Fill(ink)
		ink.Glyph = side
		g.Set(0, y, ink)
		g.Set(size.X-1, y, ink)
	}
}

// Label prints text in the middle of row y, on paper, with a space at each end.
func Label(g grid.Grid, y int, text string, fg grid.Color) {
	x := (g.Size().X-grid.TextWidth(text))/2 - 1
	x = g.Print(x, y, " ", fg, Paper)
	x = g.Print(x, y, text, fg, Paper)
	g.Print(x, y, " ", fg, Paper)
}

// Width returns the width of the widest line.
func Width(lines ...string) int {
	width := 0
	for _, line := range lines {
		width = max(width, grid.TextWidth(line))
	}
	return width
}

// Message draws lines in a panel that is centred across g, with its top edge on row y.
func Message(g grid.Grid, y int, title string, lines []string, fg grid.Color) {
	textWidth := max(Width(lines...), Width(title)+2)
	r := Centred(grid.Pt(textWidth+4, len(lines)+2), g.Size())
	inside := Panel(g, r.Add(grid.Pt(0, y-r.Min.Y)), title)
	for i, line := range lines {
		inside.Print(1, i, line, fg, Paper)
	}
}

// Footer prints the hints for keys in the bottom edge of a panel.
func Footer(g grid.Grid, panel grid.Rect, text string) {
	Label(g.View(panel), panel.Dy()-1, text, Faint)
}

// Check returns a box that is ticked if on is set.
func Check(on bool) string {
	if on {
		return "[x]"
	}
	return "[ ]"
}
