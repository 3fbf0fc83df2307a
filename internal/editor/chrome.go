package editor

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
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
	area grid.Rect
	do   func()
}

// button prints a label that can be clicked, and returns the column after it.
func (c *chrome) button(x, y int, label string, fg, bg grid.Color, do func()) int {
	end := c.Print(x, y, label, fg, bg)
	c.spots = append(c.spots, spot{grid.Area(x, y, end-x, 1), do})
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

// click does what is drawn at a place on the screen.
func (b *bench) click(at grid.Point) {
	c := &chrome{Grid: grid.New(b.view.X, b.view.Y)}
	b.drawChrome(c)
	for _, s := range slices.Backward(c.spots) {
		if at.In(s.area) {
			s.do()
			b.moveTo(b.cursor)
			return
		}
	}
}

// runs returns what carries out a command.
func (b *bench) runs(name string) func() { return func() { b.run(name) } }

// drawOver draws the bench over the subject's picture.
func (b *bench) drawOver(g grid.Grid) {
	b.drawCursor(g.View(b.viewport()), b.origin().Sub(b.viewport().Min))
	b.drawChrome(&chrome{Grid: g})
	for _, d := range b.dialogs {
		d.Draw(g)
	}
}

// outline draws corners just outside a rectangle, or brackets if it is one row high.
func outline(g grid.Grid, r grid.Rect, color grid.Color) {
	for y := max(r.Min.Y, 0); y < min(r.Max.Y, g.Size().Y); y++ {
		if y == r.Min.Y || y == r.Max.Y-1 {
			g.Print(r.Min.X-1, y, "[", color, ui.Paper)
			g.Print(r.Max.X, y, "]", color, ui.Paper)
		}
	}
}

// drawCursor draws the selection, the marks and the cursor on the viewport, where the
// sheet's (0, 0) is at origin.
func (b *bench) drawCursor(g grid.Grid, origin grid.Point) {
	// shown returns a cell as the interface has it, or else as the sheet does.
	shown := func(at grid.Point) grid.Cell {
		c := cmp.Or(g.At(at.X, at.Y), b.sheet().At(at.Sub(origin)))
		c.Glyph = max(c.Glyph, ' ')
		return c
	}
	framed := b.selection
	if b.gesture != nil && !b.gesture.frame.Empty() {
		framed = b.gesture.frame
	} else if m, ok := b.markAt(); ok && b.tool.name == "things" {
		framed = m.area
	}
	if framed = framed.Add(origin); !framed.Empty() {
		seen := framed.Intersect(g.Bounds())
		for y := seen.Min.Y; y < seen.Max.Y; y++ {
			for x := seen.Min.X; x < seen.Max.X; x++ {
				if c := g.At(x, y); c.Glyph != 0 {
					c.BG = selectionColor
					g.Set(x, y, c)
				}
			}
		}
		outline(g, framed, ui.Accent)
	}
	at := b.cursor.Add(origin)
	if g.At(at.X, at.Y).Glyph == grid.Tail {
		at.X--
	}
	// Where there are no colours to see it by, an empty cell shows the cursor as a glyph.
	under := shown(at).Glyph
	if under == ' ' {
		under = '_'
	}
	g.Put(at.X, at.Y, grid.Cell{Glyph: under, FG: ui.Paper, BG: ui.Accent})
}

const selectionColor = grid.Black | 0x304880

func (b *bench) drawChrome(c *chrome) {
	w, h := b.view.X, b.view.Y
	if !b.hidePanel {
		b.drawSide(c, grid.Rect{Min: grid.Pt(b.viewport().Max.X, 1), Max: grid.Pt(w, h-barRows)})
	}
	c.clear(grid.Area(0, 0, w, 1), barColor)
	x := 0
	for i, command := range b.commands {
		if i == 0 || command.group != b.commands[i-1].group {
			x = c.button(x, 0, " "+b.text("group."+command.group)+" ", ui.Text, barColor, func() { b.openCommands(command.group) })
		}
	}
	name := filepath.Base(cmp.Or(b.file.path, b.file.key))
	if b.dirty() {
		name += "*"
	}
	c.Print(max(w-1-ui.Width(name), x+1), 0, name, ui.Accent, barColor)

	c.clear(grid.Area(0, h-barRows, w, barRows), ui.Paper)
	c.clear(grid.Area(0, h-barRows, w, 1), barColor)
	b.drawBar(c, h-barRows)
	position := fmt.Sprintf(" %d,%d ", b.cursor.X, b.cursor.Y)
	if !b.selection.Empty() {
		position += fmt.Sprintf("%dx%d ", b.selection.Dx(), b.selection.Dy())
	}
	c.Print(w-len(position), h-barRows, position, ui.Faint, barColor)
	b.drawHint(c, h-2)
	x = c.button(1, h-1, "Esc", ui.Accent, ui.Paper, func() { b.openCommands("") })
	x = c.button(x, h-1, " "+b.text("short.commands"), ui.Text, ui.Paper, func() { b.openCommands("") })
	for _, name := range []string{"save", "leave", "trial", "next_tool", "ink", "undo", "help", "copy", "paste", "glyph"} {
		if i := slices.IndexFunc(b.commands, func(c command) bool { return c.name == name }); i >= 0 {
			key, label := strings.Replace(b.commands[i].key.String(), "Ctrl+", "^", 1), " "+b.text("short."+name)
			if x+2+ui.Width(key+label) <= w {
				x = c.button(c.button(x+2, h-1, key, ui.Accent, ui.Paper, b.runs(name)), h-1, label, ui.Text, ui.Paper, b.runs(name))
			}
		}
	}
}

// drawHint says what has just happened, or else how to use the tool. A long message spreads upwards.
func (b *bench) drawHint(c *chrome, y int) {
	text, color := b.text("hint."+b.tool.name), ui.Faint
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
	all := tools()
	penRow, own := r.Min.Y+toolRows, b.ownPanel()
	c.clear(grid.Rect{Min: r.Min, Max: grid.Pt(r.Max.X, own.Min.Y)}, ui.Paper)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		c.Print(r.Min.X, y, "|", ui.Border, ui.Paper)
	}
	left := r.Min.X + 1
	for i, t := range all {
		c.choice(left+i%2*11, r.Min.Y+i/2, b.text("tool."+t.name), t.name == b.tool.name, func() { b.useTool(t.name) })
	}
	rule(c, left, penRow, "")
	x := c.button(left+1, penRow+1, "["+string(b.pen.Glyph)+"]", b.pen.FG, b.pen.BG.Or(ui.Paper), b.runs("glyph"))
	x = c.button(x+1, penRow+1, b.pen.FG.String(), ui.Text, ui.Paper, b.runs("ink"))
	x = c.button(x, penRow+1, "/"+b.pen.BG.String(), ui.Faint, ui.Paper, func() { b.openInk(true) })
	glow := " -"
	if b.pen.Glow {
		glow = " *"
	}
	c.button(x, penRow+1, glow, ui.Accent, ui.Paper, b.runs("glow"))
	x = left + 1
	for i, off := range [...]bool{b.pen.NoGlyph, b.pen.NoColor, b.pen.NoBackground} {
		name := [...]string{"paint_glyphs", "paint_colors", "paint_backgrounds"}[i]
		x = 1 + c.button(x, penRow+2, check(!off)+b.text("short."+name), ui.Text, ui.Paper, b.runs(name))
	}
	inks := b.inks()
	const perRow = 10
	for i, ink := range inks[:min(len(inks), 2*perRow)] {
		at := grid.Pt(left+1+i%perRow*2, penRow+3+i/perRow)
		if swatch(c.Grid, at.X, at.Y, ink.FG, i == b.inkIndex(inks)); ink.BG != grid.None && i != b.inkIndex(inks) {
			c.Print(at.X, at.Y, "##", ink.FG, ink.BG)
		}
		c.spots = append(c.spots, spot{grid.Area(at.X, at.Y, 2, 1), func() { b.setInk(ink) }})
	}
	b.drawPanel(c, own)
}

// rule draws a line across the panel, with a title in it.
func rule(c *chrome, x, y int, title string) {
	c.Print(x, y, strings.Repeat("-", panelWidth-1), ui.Border, ui.Paper)
	if title != "" {
		c.Print(x+1, y, " "+title+" ", ui.Faint, ui.Paper)
	}
}
