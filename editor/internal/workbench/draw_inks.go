package workbench

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// DrawInks draws four rows of the side panel: the pen, the planes that it paints, and two of swatches.
func DrawInks(b *Bench, c *chrome.Chrome, at grid.Point) {
	pen, run := b.Pen, b.Commands.Runner
	x := c.Button(at.X, at.Y, "["+string(pen.Glyph)+"]", pen.FG, pen.BG.Or(uikit.Paper), run("glyph"))
	x = c.Button(x+1, at.Y, pen.FG.String(), uikit.Text, uikit.Paper, run("ink"))
	x = c.Button(x, at.Y, "/"+pen.BG.String(), uikit.Faint, uikit.Paper, func() { tools.ChooseInk(b.Kit, true) })
	if pen.Glow {
		c.Button(x, at.Y, " *", uikit.Accent, uikit.Paper, run("glow"))
	} else {
		c.Button(x, at.Y, " -", uikit.Faint, uikit.Paper, run("glow"))
	}

	x = at.X
	for _, name := range [...]string{"paint_glyphs", "paint_colors", "paint_backgrounds"} {
		label := uikit.Check(b.Commands.Get(name).IsOn()) + b.Studio.Text("short."+name)
		x = 1 + c.Button(x, at.Y+1, label, uikit.Text, uikit.Paper, run(name))
	}

	const swatchesInRow = canvas.PaletteSize / 2
	inks := pen.Page()
	chosen := pen.SwatchIndex(inks)
	for i, ink := range inks {
		x := at.X + i%swatchesInRow*chrome.SwatchWidth
		y := at.Y + 2 + i/swatchesInRow
		drawInk(c.Grid, x, y, ink, i == chosen)
		take := func() { pen.TakeSwatch(ink) }
		takeAsBackground := func() { pen.ToggleBackground(ink.FG) }
		c.Spot(grid.Area(x, y, chrome.SwatchWidth, 1), take, takeAsBackground)
	}
}

// drawInk draws a swatch. An ink that glows or has a background shows that with glyphs.
func drawInk(g grid.Grid, x, y int, ink grid.Cell, chosen bool) {
	switch {
	case !chosen && ink.Glow:
		g.Print(x, y, "**", ink.FG, ink.BG.Or(uikit.Paper))
	case !chosen && ink.BG != grid.None:
		g.Print(x, y, "##", ink.FG, ink.BG)
	default:
		chrome.Swatch(g, x, y, ink.FG, chosen)
	}
}
