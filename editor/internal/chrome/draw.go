package chrome

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// Clear paints an area in one colour.
func Clear(g grid.Grid, area grid.Rect, bg grid.Color) {
	g.View(area).Fill(grid.Cell{Glyph: ' ', FG: bg, BG: bg})
}

// Rule draws a line across the side panel, with a title in it.
func Rule(g grid.Grid, x, y int, title string) {
	g.Print(x, y, strings.Repeat("-", PanelWidth-1), uikit.Border, uikit.Paper)
	if title != "" {
		g.Print(x+1, y, " "+title+" ", uikit.Faint, uikit.Paper)
	}
}

// Outline draws brackets, dark on light, just outside the first and last rows of a rectangle.
func Outline(g grid.Grid, r grid.Rect) {
	for _, y := range [...]int{r.Min.Y, r.Max.Y - 1} {
		g.Print(r.Min.X-1, y, "[", uikit.Paper, uikit.Accent)
		g.Print(r.Max.X, y, "]", uikit.Paper, uikit.Accent)
	}
}

// Lines wraps text and prints its first few lines, the last of them on row y.
func Lines(g grid.Grid, y int, text string, color grid.Color) {
	const mostLines = 4
	width := g.Size().X
	lines := i18n.Wrap(text, width-2)
	lines = lines[:min(len(lines), mostLines)]
	top := y - len(lines) + 1
	for i, line := range lines {
		Clear(g, grid.Area(0, top+i, width, 1), uikit.Paper)
		g.Print(1, top+i, line, color, uikit.Paper)
	}
}

// SwatchWidth is the number of columns that a swatch takes.
const SwatchWidth = 2

// Swatch draws a sample of a colour. The chosen one has brackets.
func Swatch(g grid.Grid, x, y int, c grid.Color, chosen bool) {
	switch {
	case chosen:
		g.Print(x, y, "[]", uikit.InkOn(c), c.Or(uikit.Paper))
	case c == grid.None:
		g.Print(x, y, "--", uikit.Faint, uikit.Paper)
	default:
		g.Print(x, y, "  ", c, c)
	}
}

// Pale returns the colour that is half way from c to white.
func Pale(c grid.Color) grid.Color {
	r, g, b := c.RGB()
	return grid.RGB(128+r/2, 128+g/2, 128+b/2)
}

// Shorten returns text within a width, with its middle left out if need be.
func Shorten(text string, width int) string {
	if uikit.Width(text) <= width {
		return text
	}
	glyphs := []rune(text)
	for keep := min(len(glyphs), width); keep > 0; keep-- {
		start := string(glyphs[:(keep+1)/2])
		end := string(glyphs[len(glyphs)-keep/2:])
		short := start + ".." + end
		if uikit.Width(short) <= width {
			return short
		}
	}
	return ""
}
