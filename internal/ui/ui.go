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
	w, h := r.Dx(), r.Dy()
	put := func(x, y int, glyph rune) {
		g.Put(r.Min.X+x, r.Min.Y+y, grid.Cell{Glyph: glyph, FG: Border, BG: Paper})
	}
	for y := range h {
		side, fill := '|', ' '
		if y == 0 {
			side, fill = '.', '-'
		} else if y == h-1 {
			side, fill = '\'', '-'
		}
		for x := range w {
			put(x, y, fill)
		}
		put(0, y, side)
		put(w-1, y, side)
	}
	if title != "" {
		Label(g.View(r), 0, title, Accent)
	}
	return g.View(r.Inset(1))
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
