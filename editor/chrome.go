package editor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui"
)

// This file lays out and draws what is round the viewport, and the cursor inside it.

const (
	panelWidth = 23
	toolRows   = 6
	penRows    = 5
	barRows    = 3 // the subject's, the hint or message, and the keys
	barColor   = grid.Black | 0x18203c
)

// viewport returns the part of the screen that shows the work.
func (b *bench) viewport() grid.Rect {
	r := grid.Rect{Min: grid.Pt(0, 1), Max: b.view.Sub(grid.Pt(0, barRows))}
	if !b.hidePanel {
		r.Max.X -= panelWidth
	}
	return r
}

// chrome is the interface grid, and what can be clicked on it.
type chrome struct {
	grid.Grid
	spots []spot
}

type spot struct {
	area  grid.Rect
	do    func()
	right func() // for the right button, if that does something else
}

// button prints a label that can be clicked, and returns the column after it.
func (c *chrome) button(x, y int, label string, fg, bg grid.Color, do func()) int {
	end := c.Print(x, y, label, fg, bg)
	c.spots = append(c.spots, spot{area: grid.Area(x, y, end-x, 1), do: do})
	return end
}

// choice is a button that shows whether it is the chosen one.
func (c *chrome) choice(x, y int, label string, chosen bool, do func()) int {
	if chosen {
		return c.button(x, y, ">"+label, ui.Paper, ui.Accent, do)
	}
	return c.button(x, y, " "+label, ui.Text, ui.Paper, do)
}

func (c *chrome) clear(r grid.Rect, bg grid.Color) {
	c.View(r).Fill(grid.Cell{Glyph: ' ', FG: bg, BG: bg})
}

// click does what is drawn at the place of a click.
func (b *bench) click(e input.Event) {
	c := &chrome{Grid: grid.New(b.view.X, b.view.Y)}
	b.drawChrome(c)
	for _, s := range slices.Backward(c.spots) {
		if e.At.In(s.area) {
			if e.Button == input.RightButton && s.right != nil {
				s.do = s.right
			}
			s.do()
			b.moveTo(b.cursor)
			return
		}
	}
}

// keyButton draws a command's key in its short form, and a label, on a bar. It returns the
// column at which the next one starts.
func (b *bench) keyButton(c *chrome, x, y int, name, label string, bg grid.Color) int {
	x = c.button(x, y, shortKey(b.command(name).key), ui.Accent, bg, b.runs(name))
	return 2 + c.button(x, y, " "+label, ui.Text, bg, b.runs(name))
}

func shortKey(key chord) string { return strings.Replace(key.String(), "Ctrl+", "^", 1) }

// shorten returns text within a width, with its middle left out if need be.
func shorten(text string, width int) string {
	const gap = ".."
	if ui.Width(text) <= width {
		return text
	}
	glyphs := []rune(text)
	for keep := min(len(glyphs), width); keep > 0; keep-- {
		if short := string(glyphs[:(keep+1)/2]) + gap + string(glyphs[len(glyphs)-keep/2:]); ui.Width(short) <= width {
			return short
		}
	}
	return ""
}

// runs returns what carries out a command.
func (b *bench) runs(name string) func() { return func() { b.run(name) } }

// drawOver draws the bench over the subject's picture. Where the interface is clear, under
// holds the screen's cells.
func (b *bench) drawOver(g, under grid.Grid) {
	port := b.viewport()
	b.drawCursor(g.View(port), under.View(port), b.origin().Sub(port.Min))
	b.drawChrome(&chrome{Grid: g})
	if n := len(b.dialogs); n > 0 {
		b.dialogs[n-1].Draw(g)
	}
}

// outline draws brackets, dark on light, just outside the first and last rows of a rectangle.
func outline(g grid.Grid, r grid.Rect) {
	for _, y := range [...]int{r.Min.Y, r.Max.Y - 1} {
		g.Print(r.Min.X-1, y, "[", ui.Paper, ui.Accent)
		g.Print(r.Max.X, y, "]", ui.Paper, ui.Accent)
	}
}

// drawCursor draws the selection and the cursor on the viewport, where the sheet's (0, 0) is
// at origin. Both are dark on light, which shows in four colours and in none.
func (b *bench) drawCursor(g, under grid.Grid, origin grid.Point) {
	shown := func(at grid.Point) grid.Cell {
		c := g.At(at.X, at.Y)
		if c.Glyph == 0 {
			c = under.At(at.X, at.Y)
		}
		if c.Glyph == 0 {
			c.Glyph = ' '
		}
		return c
	}
	var lit grid.Rect
	if b.gesture != nil && !b.gesture.frame.Empty() {
		outline(g, b.gesture.frame.Add(origin))
	} else if !b.selection.Empty() {
		lit = b.selection.Add(origin).Intersect(g.Bounds())
	} else if m, ok := b.markAt(); ok && b.tool.name == "things" {
		outline(g, m.area.Add(origin))
	}
	for y := lit.Min.Y; y < lit.Max.Y; y++ {
		for x := lit.Min.X; x < lit.Max.X; x++ {
			c := shown(grid.Pt(x, y))
			if c.Glyph == ' ' {
				c.FG = ui.Dim
			}
			g.Set(x, y, grid.Cell{Glyph: c.Glyph, FG: ui.Paper, BG: pale(c.FG)})
		}
	}
	at := b.cursor.Add(origin)
	if shown(at).Glyph == grid.Tail {
		at.X--
	}
	cursor := grid.Cell{Glyph: shown(at).Glyph, FG: ui.Paper, BG: ui.Accent}
	if at.In(lit) && lit.Size() != grid.Pt(1, 1) {
		cursor.FG, cursor.BG = cursor.BG, cursor.FG
	}
	if cursor.Glyph == ' ' {
		cursor.Glyph = '_'
	}
	g.Put(at.X, at.Y, cursor)
}

// pale returns a colour half way to white.
func pale(c grid.Color) grid.Color {
	r, g, b := c.RGB()
	return grid.RGB(128+r/2, 128+g/2, 128+b/2)
}

func (b *bench) drawChrome(c *chrome) {
	w, h := b.view.X, b.view.Y
	if !b.hidePanel {
		b.drawSide(c, grid.Rect{Min: grid.Pt(b.viewport().Max.X, 1), Max: grid.Pt(w, h-barRows)})
	}
	c.clear(grid.Area(0, 0, w, 1), barColor)
	x := 0
	for i, title := range b.menuBar() {
		x = c.button(x, 0, title.label, ui.Text, barColor, func() { b.open(b.dropdown(i)) })
	}
	name := shorten(b.file.name(), w-x-3)
	if b.dirty() {
		name += "*"
	}
	c.Print(w-1-ui.Width(name), 0, name, ui.Accent, barColor)

	c.clear(grid.Area(0, h-barRows, w, barRows), ui.Paper)
	c.clear(grid.Area(0, h-barRows, w, 1), barColor)
	b.drawBar(c, h-barRows)
	position := fmt.Sprintf(" %d,%d ", b.cursor.X, b.cursor.Y)
	if g := b.gesture; g != nil && g.end == nil && !b.tool.dabs {
		position = " " + sizeWord(canvas.Span(g.from, g.at).Size()) + " "
	} else if !b.selection.Empty() {
		position = " " + sizeWord(b.selection.Size()) + " "
	}
	c.Print(w-len(position), h-barRows, position, ui.Faint, barColor)
	b.drawHint(c, h-2)
	x = c.button(1, h-1, "Esc", ui.Accent, ui.Paper, b.openCommands)
	x = 2 + c.button(x, h-1, " "+b.text("short.commands"), ui.Text, ui.Paper, b.openCommands)
	for _, name := range []string{"save", "leave", "help", "trial", "next_tool", "ink", "undo", "glyph", "copy", "paste"} {
		if command, label := b.command(name), b.text("short."+name); command.group != "" && x+ui.Width(shortKey(command.key)+" "+label) <= w {
			x = b.keyButton(c, x, h-1, name, label, ui.Paper)
		}
	}
}

// toolHint says how to use the tool.
func (b *bench) toolHint() string {
	return b.text("hint."+b.tool.name, "style", b.styleSample())
}

// drawHint says what has just happened, or else how to use the tool. A long message spreads upwards.
func (b *bench) drawHint(c *chrome, y int) {
	text, color := b.hint(), ui.Faint
	switch m, onMark := b.markAt(); {
	case b.message != "" && b.alarm:
		text, color = b.message, ui.Alarm
	case b.message != "":
		text, color = b.message, ui.Accent
	case b.gesture != nil:
		text = b.text("hint.gesture")
	case b.tool.name == "things" && onMark:
		text, color = m.label, ui.Text
	}
	if b.message == "" {
		c.Print(1, y, text, color, ui.Paper)
		return
	}
	drawLines(c, y, text, color)
}

// ownPanel returns the part of the side panel that is the subject's.
func (b *bench) ownPanel() grid.Rect {
	port := b.viewport()
	return grid.Rect{Min: grid.Pt(port.Max.X+1, port.Min.Y+toolRows+penRows), Max: grid.Pt(b.view.X, port.Max.Y)}
}

// drawSide draws the panel of tools and inks.
func (b *bench) drawSide(c *chrome, r grid.Rect) {
	penRow, own := r.Min.Y+toolRows, b.ownPanel()
	c.clear(grid.Rect{Min: r.Min, Max: grid.Pt(r.Max.X, own.Min.Y)}, ui.Paper)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.Print(r.Min.X, y, "|", ui.Border, ui.Paper)
	}
	left := r.Min.X + 1
	for i, t := range tools() {
		x, y, letter := left+i%2*panelWidth/2, r.Min.Y+i/2, plain(t.key).String()
		if c.choice(x, y, letter+" "+b.text("tool."+t.name), t.name == b.tool.name, b.runs("use_"+t.name)); t.name != b.tool.name {
			c.Print(x+1, y, letter, ui.Faint, ui.Paper)
		}
	}
	rule(c, left, penRow, b.text("short.tool_keys"))
	b.drawPen(c, grid.Pt(left+1, penRow+1))
	b.drawPanel(c, own)
}

// drawInks draws the pen, the planes that it paints and the swatches, on four rows.
func (b *bench) drawInks(c *chrome, at grid.Point) {
	x := c.button(at.X, at.Y, "["+string(b.pen.Glyph)+"]", b.pen.FG, b.pen.BG.Or(ui.Paper), b.runs("glyph"))
	x = c.button(x+1, at.Y, b.pen.FG.String(), ui.Text, ui.Paper, b.runs("ink"))
	x = c.button(x, at.Y, "/"+b.pen.BG.String(), ui.Faint, ui.Paper, func() { b.openInk(true) })
	if b.pen.Glow {
		c.button(x, at.Y, " *", ui.Accent, ui.Paper, b.runs("glow"))
	} else {
		c.button(x, at.Y, " -", ui.Faint, ui.Paper, b.runs("glow"))
	}
	x = at.X
	for _, name := range [...]string{"paint_glyphs", "paint_colors", "paint_backgrounds"} {
		x = 1 + c.button(x, at.Y+1, check(b.command(name).on())+b.text("short."+name), ui.Text, ui.Paper, b.runs(name))
	}
	inks := b.inks()
	for i, ink := range inks {
		cell := at.Add(grid.Pt(i%swatchesInRow*2, 2+i/swatchesInRow))
		if swatch(c.Grid, cell.X, cell.Y, ink.FG, i == b.inkIndex(inks)); (ink.BG != grid.None || ink.Glow) && i != b.inkIndex(inks) {
			c.Print(cell.X, cell.Y, map[bool]string{false: "##", true: "**"}[ink.Glow], ink.FG, ink.BG.Or(ui.Paper))
		}
		c.spots = append(c.spots, spot{grid.Area(cell.X, cell.Y, 2, 1), func() { b.setInk(ink) }, func() {
			if b.pen.BG == ink.FG {
				b.pen.BG = grid.None
			} else {
				b.pen.BG = ink.FG
			}
		}})
	}
}

// rule draws a line across the panel, with a title in it.
func rule(c *chrome, x, y int, title string) {
	c.Print(x, y, strings.Repeat("-", panelWidth-1), ui.Border, ui.Paper)
	if title != "" {
		c.Print(x+1, y, " "+title+" ", ui.Faint, ui.Paper)
	}
}
