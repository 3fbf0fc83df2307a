package levelview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// panels implements workbench.Panels.
type panels struct {
	commonParts
	easel *easel
}

func (p panels) Hint() string {
	if p.sheets.onGround() && p.bench.Toolbox.Is(tools.TypeTool) {
		return p.bench.Studio.Text("tile_keys")
	}
	return p.bench.Toolbox.Hint()
}

// DrawPen draws the inks, or for the tiles a row of their shapes and then their materials.
func (p panels) DrawPen(c *chrome.Chrome, at grid.Point) {
	if !p.sheets.onGround() {
		workbench.DrawInks(p.bench, c, at)
		return
	}
	const keyWidth = 3
	pen := p.bench.Pen
	left := at.X - 1 // a choice starts with a column for its pointer
	for i, key := range tileKeys[1:] {
		c.Choice(left+keyWidth*i, at.Y, string(key)+" ", key == pen.Glyph, func() { pen.Glyph = key })
	}
	p.drawMaterials(c, grid.Pt(left, at.Y+1))
}

// drawMaterials draws, in two columns, the page of materials that the pen's is on.
func (p panels) drawMaterials(c *chrome.Chrome, at grid.Point) {
	const onPage, width = 2 * (chrome.PenRows - 2), chrome.PanelWidth / 2
	pen, inks := p.bench.Pen, p.easel.Inks()
	first := max(pen.InkIndex(inks), 0) / onPage * onPage
	named := tileInks(p.bench.Studio, p.doc)
	for i, ink := range inks[first:min(first+onPage, len(inks))] {
		name := chrome.Shorten(named[first+i].label, width-1)
		x := at.X + i%2*width
		y := at.Y + i/2
		chosen := ink.FG == pen.FG
		c.Choice(x, y, name, chosen, func() { pen.SetInk(ink) })
		if !chosen {
			c.Print(x+1, y, name, ink.FG, uikit.Paper)
		}
	}
}

// penLabel returns the name of the pen's shape, or the words of the whole tile that it lays.
func (p panels) penLabel() string {
	const width = 20
	words, isWhole := p.doc.WholeOf(p.bench.Pen.Cell)
	if isWhole {
		return chrome.Shorten(words, width)
	}
	shape, _ := p.doc.TileOf(p.bench.Pen.Cell)
	return level.ShapeNames()[shape]
}

// DrawPanel lists the sheets round the active one. Each has a button to hide it and one to lock it.
func (p panels) DrawPanel(c *chrome.Chrome, area grid.Rect) {
	const buttonsWidth = 6
	const nameWidth = chrome.PanelWidth - buttonsWidth - 3
	b, all := p.bench, p.sheets
	chrome.Clear(c.Grid, area, uikit.Paper)
	chrome.Rule(c.Grid, area.Min.X, area.Min.Y, b.Studio.Text("group.layers")+" PgDn")
	order := all.inOrder()
	room := max(area.Dy()-1, 0)
	first := max(min(slices.Index(order, all.current())-room/2, len(order)-room), 0)
	for i, sheet := range order[first:min(first+room, len(order))] {
		y := area.Min.Y + 1 + i
		activate := func() { p.easel.activate(sheet) }
		hide := func() { b.Status.Show(all.toggleHidden(sheet)) }
		lock := func() { b.Status.Show(all.toggleLocked(sheet)) }
		c.Choice(area.Min.X, y, chrome.Shorten(all.label(sheet), nameWidth), sheet == all.current(), activate)
		x := c.Button(area.Max.X-buttonsWidth, y, uikit.Check(!all.isHidden(sheet)), uikit.Faint, uikit.Paper, hide)
		if all.isLocked(sheet) {
			c.Button(x, y, " L ", uikit.Alarm, uikit.Paper, lock)
		} else {
			c.Button(x, y, " - ", uikit.Faint, uikit.Paper, lock)
		}
	}
}

func (p panels) DrawBar(c *chrome.Chrome, y int) {
	const nameWidth = 12
	commands, s := p.bench.Commands, p.bench.Studio
	x := 1
	if p.sheets.onGround() {
		x = commands.DrawButton(c, x, y, "tiles", s.Text("short.art"))
		x = commands.DrawButton(c, x, y, "glyph", p.penLabel())
	} else {
		x = commands.DrawButton(c, x, y, "tiles", s.Text("short.tiles"))
		x = commands.DrawButton(c, x, y, "layers", chrome.Shorten(p.sheets.name(p.sheets.current()), nameWidth))
	}
	for _, name := range [...]string{"add", "properties", "map"} {
		x = commands.DrawButton(c, x, y, name, s.Text("short."+name))
	}
}
