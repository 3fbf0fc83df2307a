// Package uikit is what the widgets of package ui are made of: colours, borders, bars and scrolling.
// It draws on any grid, so scripts' drawings use it too. Borders are ASCII, and nothing depends on
// colour alone.
package uikit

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

// InkOn returns black or white, whichever reads better on a background.
func InkOn(bg grid.Color) grid.Color {
	const lightestDark = 1100 // of 2550, which is white
	r, g, b := bg.RGB()
	brightness := 3*int(r) + 6*int(g) + int(b)
	if brightness > lightestDark {
		return grid.Black
	}
	return grid.White
}

// ClearEdges blanks the wide glyphs that lie across the sides of an area, since a view of the area
// cannot reach their other halves.
func ClearEdges(g grid.Grid, area grid.Rect) {
	area = area.Intersect(g.Bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, x := range [...]int{area.Min.X, area.Max.X} {
			tail := g.At(x, y)
			if tail.Glyph == grid.Tail {
				tail.Glyph = ' '
				g.Put(x, y, tail)
			}
		}
	}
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

// Label prints text in the middle of row y, with a space at each end. Of one that is too long, it shows the start.
func Label(g grid.Grid, y int, text string, fg, bg grid.Color) {
	x := max(g.Size().X-grid.TextWidth(text), 0)/2 - 1
	x = g.Print(x, y, " ", fg, bg)
	x = g.Print(x, y, text, fg, bg)
	g.Print(x, y, " ", fg, bg)
}

// Width returns the width of the widest line.
func Width(lines ...string) int {
	width := 0
	for _, line := range lines {
		width = max(width, grid.TextWidth(line))
	}
	return width
}

// Check returns a box that is ticked if on is set.
func Check(on bool) string {
	if on {
		return "[x]"
	}
	return "[ ]"
}

// Banner covers a whole row with a line of text.
func Banner(g grid.Grid, y int, text string, color grid.Color) {
	g.View(grid.Area(0, y, g.Size().X, 1)).Fill(grid.Cell{Glyph: ' ', BG: Paper})
	g.Print(1, y, text, color, Paper)
}
