package spriteview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/stencil"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/sprites"
)

// The colours of the picture.
const (
	earlierColor = grid.Black | 0x4058b0 // the onion skin of the frame before
	laterColor   = grid.Black | 0x30784c // the onion skin of the frame after
	partColor    = grid.Black | 0x707888
	darkTile     = grid.Black | 0x161a26 // with paleTile, the chequers behind clear cells
	paleTile     = grid.Black | 0x1e2332
)

// opaqueDot marks a space that hides what is behind it.
const opaqueDot = '·'

// picture draws the frame that is being edited. In its methods g is the viewport, and origin is
// where the sprite's top-left cell is in that.
type picture struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc

	tracing *stencil.Tracing

	onion bool // the frames before and after show where this one is clear
	paper bool // the sheet is light
	dots  bool // opaque spaces are marked
}

func (p *picture) draw(g grid.Grid, origin grid.Point) {
	chrome.Clear(g, g.Bounds(), chrome.DeskColor)
	if p.bench.Layout.Zoom == 1 { // magnified, it would outshine the art
		p.drawBorder(g, origin)
	}
	p.drawCells(g, origin)
	if p.bench.Studio.Pack() != nil {
		p.drawParts(g, origin)
	}
	if p.bench.Toolbox.Is(tools.ThingsTool) {
		p.drawMarks(g, origin)
	}
}

func (p *picture) drawBorder(g grid.Grid, origin grid.Point) {
	sheet := p.doc.Bounds().Add(origin)
	fill := func(margin grid.Point, glyph rune) {
		area := grid.Rect{Min: sheet.Min.Sub(margin), Max: sheet.Max.Add(margin)}
		g.View(area).Fill(grid.Cell{Glyph: glyph, FG: uikit.Dim, BG: chrome.DeskColor})
	}
	fill(grid.Pt(1, 1), '+')
	fill(grid.Pt(0, 1), '-')
	fill(grid.Pt(1, 0), '|')

	// Pointers in the border show where the cursor is, whatever the colours.
	at := p.bench.Cursor.At().Add(origin)
	g.Print(at.X, sheet.Min.Y-1, "v", uikit.Accent, chrome.DeskColor)
	g.Print(sheet.Min.X-1, at.Y, ">", uikit.Accent, chrome.DeskColor)

	if p.bench.Painter.Symmetric {
		axis := "^"
		if sheet.Dx()%2 == 0 {
			axis = "><" // it lies between two columns
		}
		g.Print(sheet.Min.X+(sheet.Dx()-1)/2, sheet.Max.Y, axis, uikit.Accent, chrome.DeskColor)
	}
	size := " " + gridkit.FormatSize(sheet.Size())
	g.Print(min(sheet.Max.X+1, g.Size().X-len(size)), sheet.Max.Y, size, uikit.Dim, chrome.DeskColor)
}

func (p *picture) drawCells(g grid.Grid, origin grid.Point) {
	pending, sheets := p.bench.Gestures.Pending(), p.shownSheets()
	seen := p.doc.Bounds().Add(origin).Intersect(g.Bounds())
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			cell := grid.Pt(x, y).Sub(origin)
			g.Set(x, y, p.dressed(cell, p.stacked(cell, sheets, pending)))
		}
	}
	if !p.bench.Gestures.IsFloating() {
		return
	}
	// What floats past the right or the bottom shows too, since it will make the sprite grow.
	for cell, c := range pending {
		if c.Glyph != 0 && cell.X >= 0 && cell.Y >= 0 && !cell.In(p.doc.Bounds()) {
			c.BG = c.BG.Or(chrome.DeskColor)
			g.Set(origin.X+cell.X, origin.Y+cell.Y, c)
		}
	}
}

// shownSheets returns the layers that are not hidden, bottom first. A variant that is drawn on shows alone.
func (p *picture) shownSheets() []int {
	sheets := p.doc.Stack()
	if p.doc.OnVariant() {
		sheets = []int{p.doc.Sheet}
	}
	return slices.DeleteFunc(sheets, func(sheet int) bool { return p.doc.Guard(sheet).Hidden })
}

// stacked returns a cell of some sheets, with the pending change to the one that is drawn on.
func (p *picture) stacked(at grid.Point, sheets []int, pending canvas.Patch) grid.Cell {
	doc := p.doc
	var shown grid.Cell
	for _, sheet := range sheets {
		top := doc.Art(sheet).At(at.X, at.Y)
		if sheet == doc.Sheet {
			top = pending.Over(doc, at)
		}
		if top.Glyph != 0 {
			top.BG = top.BG.Or(shown.BG)
			shown = top
		}
	}
	return shown
}

// dressed returns a cell with what only the editor shows: the chequers, the dot of an opaque
// space, the onion skin and a picture to trace.
func (p *picture) dressed(at grid.Point, c grid.Cell) grid.Cell {
	tiles := [...]grid.Color{darkTile, paleTile}
	blank := grid.Black
	if p.paper {
		tiles = [...]grid.Color{chrome.Pale(chrome.Pale(darkTile)), chrome.Pale(chrome.Pale(uikit.Dim))}
		blank = grid.White
	}
	switch {
	case c.Glyph == ' ' && c.BG == grid.None && p.dots:
		c.Glyph = opaqueDot
		c.FG = uikit.Dim
		c.BG = blank
	case c.Glyph == ' ':
		c.BG = c.BG.Or(blank)
	case c.Glyph == 0 && p.onion:
		c = p.onionSkin(at)
	}
	c = p.tracing.Under(at, c, tiles[0])
	if c.Glyph == 0 {
		c.Glyph = ' '
	}
	if p.bench.Layout.Zoom == 1 {
		at.X /= 2 // which makes the chequers square. With a zoom they mark out the cells
	}
	c.BG = c.BG.Or(tiles[(at.X+at.Y)&1])
	return c
}

// onionSkin returns the glyph that the frame before has at a cell, or else the frame after.
func (p *picture) onionSkin(at grid.Point) grid.Cell {
	frames := p.doc.Pose().Anim.Frames
	if len(frames) < 2 {
		return grid.Cell{}
	}
	glyphOf := func(step int) rune {
		return frames[uikit.Cycle(p.doc.Frame, step, len(frames))].Art.At(at.X, at.Y).Glyph
	}
	if glyphOf(-1) > ' ' {
		return grid.Cell{Glyph: glyphOf(-1), FG: earlierColor}
	}
	return grid.Cell{Glyph: glyphOf(1), FG: laterColor}
}

// drawParts draws the other sprites that are parts of this one.
func (p *picture) drawParts(g grid.Grid, origin grid.Point) {
	for _, rig := range p.doc.Pose().Rigs() {
		for _, part := range rig.Parts {
			sprite := p.bench.Studio.Pack().Compiled.Sprite(part.Sprite)
			if sprite != nil {
				cells := sprites.Look{Mirror: part.Mirror}.Apply(sprite.Pose(part.Anim, 0).Frame.Art)
				p.drawPart(g, origin, part.At, cells)
			}
		}
	}
}

// drawPart draws a part faintly, and only where the frame's own art is clear.
func (p *picture) drawPart(g grid.Grid, origin, corner grid.Point, cells grid.Grid) {
	own := p.doc.Pose().Frame.Art
	for y := range cells.Size().Y {
		for x, c := range cells.Row(y) {
			at := corner.Add(grid.Pt(x, y))
			if c.Glyph > ' ' && own.At(at.X, at.Y).Glyph == 0 {
				g.Print(origin.X+at.X, origin.Y+at.Y, string(c.Glyph), partColor, chrome.DeskColor)
			}
		}
	}
}

// drawMarks tints the top-left cell of each mark, with its sign there if the art has no glyph.
// A small sprite has no room for more: only the mark at the cursor gets an outline.
func (p *picture) drawMarks(g grid.Grid, origin grid.Point) {
	for _, m := range p.bench.Work.Things.Marks() {
		corner := m.Area.Min
		glyph := p.doc.Pose().Frame.Art.At(corner.X, corner.Y).Glyph
		if glyph <= ' ' {
			glyph = m.Sign
		}
		g.Put(origin.X+corner.X, origin.Y+corner.Y, grid.Cell{Glyph: glyph, FG: uikit.Paper, BG: uikit.Alarm})
	}
}
