package paint

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// canvas is the sim.Canvas of the drawing that is running.
type canvas struct {
	viewer

	cells    grid.Grid
	corner   grid.Point // the drawing's name for the first of the cells
	touched  grid.Rect  // holds all that it has changed
	onScreen bool       // the cells are the scene's interface
	layer    layers.Layer
	origin   layers.Spot // where 0 0 is on the layer
}

// Clip implements sim.Canvas.
func (c *canvas) Clip() grid.Rect { return c.cells.Bounds().Add(c.corner) }

// view returns the cells of an area.
func (c *canvas) view(area grid.Rect) grid.Grid { return c.cells.View(area.Sub(c.corner)) }

// touch notes that an area is about to be drawn on, and returns a view of it.
func (c *canvas) touch(area grid.Rect) grid.Grid {
	c.touched = c.touched.Union(area.Intersect(c.Clip()))
	return c.view(area)
}

// clearEdges blanks the wide glyphs that lie across the sides of an area.
func (c *canvas) clearEdges(area grid.Rect) { uikit.ClearEdges(c.cells, area.Sub(c.corner)) }

func inkOf(glyph rune, pen sim.Pen) grid.Cell {
	return grid.Cell{Glyph: glyph, FG: pen.FG.Or(uikit.Text), BG: pen.BG, Glow: pen.Glow}
}

// Put implements sim.Canvas.
func (c *canvas) Put(at grid.Point, glyph rune, pen sim.Pen) int {
	width := uikit.PutOver(c.cells, at.X-c.corner.X, at.Y-c.corner.Y, inkOf(glyph, pen))
	if !c.onScreen { // the screen is never flushed
		c.touch(grid.Area(at.X, at.Y, width, 1))
	}
	return width
}

// Fill implements sim.Canvas. A column that is left over by a wide glyph gets a space.
func (c *canvas) Fill(area grid.Rect, glyph rune, pen sim.Pen) {
	c.clearEdges(area)
	view := c.touch(area)
	shown := view.Bounds()
	width := max(grid.GlyphWidth(glyph), 1)
	if grid.GlyphWidth(glyph) == 1 && pen.BG != grid.None { // nothing is left of the cells, or of a wide glyph
		view.Fill(inkOf(glyph, pen))
		return
	}
	for y := shown.Min.Y; y < shown.Max.Y; y++ {
		for x := shown.Min.X - shown.Min.X%width; x < shown.Max.X; x += width {
			uikit.PutOver(view, x, y, inkOf(glyph, pen))
		}
	}
}

// Box implements sim.Canvas.
func (c *canvas) Box(area grid.Rect, pen sim.Pen) {
	c.clearEdges(area)
	uikit.Frame(c.touch(area), grid.Cell{FG: pen.FG.Or(uikit.Border), BG: pen.BG.Or(uikit.Paper), Glow: pen.Glow})
}

// Gauge implements sim.Canvas.
func (c *canvas) Gauge(at grid.Point, width int, share grid.Fixed, pen sim.Pen) {
	full := pen.FG.Or(uikit.Border)
	gauge := uikit.Gauge{Share: share, Full: full, Empty: pen.BG, Glow: pen.Glow, Contrast: c.Contrast}
	gauge.Draw(c.touch(grid.Area(at.X, at.Y, width, 1)))
}

// Wrap implements sim.Canvas.
func (c *canvas) Wrap(area grid.Rect, words sim.Words, pen sim.Pen) int {
	if area.Empty() {
		return 0
	}
	c.clearEdges(area)
	view := c.touch(area)
	lines := c.Book.Lines(c.world, words, area.Dx())
	for y, line := range lines {
		uikit.Write(view, y, line, inkOf(0, pen))
	}
	return min(len(lines), area.Dy())
}

// Messages implements sim.Canvas.
func (c *canvas) Messages(area grid.Rect, pen sim.Pen) int {
	if !area.Overlaps(c.Clip()) {
		return 0
	}
	if pen.BG != grid.None {
		c.Fill(area, ' ', pen)
	}
	c.clearEdges(area)
	const lineEndBytes = 8
	bytes := 0 // in the lines, with a few for the end of each
	log := uikit.BeginLog(c.touch(area), grid.Cell{FG: uikit.Text, BG: pen.BG, Glow: pen.Glow}, 0)
	for _, message := range slices.Backward(c.world.MessageLog()) {
		if log.IsFull() {
			break
		}
		lines := c.Book.Message(c.world, message, area.Dx()) // which have the count of its repeats
		log.Add(lines, 1, message.Color, c.world.IsNews(message))
		for _, line := range lines {
			bytes += len(line) + lineEndBytes
		}
	}
	return bytes
}

// Tint implements sim.Canvas. The drawing's own backgrounds on the screen take it here, and the
// scene gives it to those of the level.
func (c *canvas) Tint(area grid.Rect, share grid.Fixed, pen sim.Pen) {
	area = area.Intersect(c.Clip())
	if !c.onScreen && !c.scene.Window.Empty() {
		area = area.Intersect(c.scene.Window.Add(c.camera).Sub(c.origin.Cell()))
	}
	color := pen.FG
	isHighlight := share >= grid.One/4 && isBright(color)
	if isHighlight && !c.Contrast.Shows(grid.Black.Mix(color, share)) {
		color = c.Contrast.Lift(grid.Black.Mix(color, share))
		share = grid.One
	}
	c.scene.Tint(c.layerFor(pen), area.Add(c.origin.Cell()), color, share)
	if c.onScreen {
		c.tintInterface(area, color, share)
	}
}

// tintInterface tints the cells of the screen that the level does not show through: those with a
// background of their own, and those in the margins round it.
func (c *canvas) tintInterface(area grid.Rect, color grid.Color, share grid.Fixed) {
	window := c.scene.Window
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cell := c.cells.At(x, y)
			isInMargin := !window.Empty() && !grid.Pt(x, y).In(window)
			if cell.BG != grid.None || isInMargin {
				cell.Glyph = cmp.Or(cell.Glyph, ' ')
				cell.BG = cell.BG.Or(c.scene.Backdrop).Mix(color, share)
				c.cells.Set(x, y, cell)
			}
		}
	}
}

// isBright reports whether some channel of a colour is at half strength or more.
func isBright(c grid.Color) bool { return c&0x808080 != 0 }

// layerFor returns the drawing's layer, which takes no light if the pen glows.
func (c *canvas) layerFor(pen sim.Pen) layers.Layer {
	layer := c.layer
	if pen.Glow {
		layer.Light = 0
	}
	return layer
}

// Sprite implements sim.Canvas. A sprite has its parts, and in the level its lights. It is in
// front of what the drawing has drawn so far.
func (c *canvas) Sprite(at grid.Point, sprite *sprites.Sprite, anim string, pen sim.Pen) {
	ticks := c.world.Ticks()
	f := sim.Figure{Layer: c.layerFor(pen), Spot: c.spotOf(at), Pose: sprite.Pose(anim, ticks), Ticks: ticks}
	if c.onScreen {
		c.Scene = (*screenScene)(c)
		c.scriptedFigure(f, 0)
		c.Scene = c.scene
		return
	}
	c.flush()
	c.scriptedFigure(f, uint32(at.X*31+at.Y))
}

// spotOf returns where one of the drawing's cells is on its layer.
func (c *canvas) spotOf(cell grid.Point) layers.Spot {
	spot := c.origin
	spot.At = spot.At.Add(grid.At(cell.X, cell.Y))
	return spot
}

// flush moves what has been drawn in the level on to the scene, and leaves the cells empty.
func (c *canvas) flush() {
	touched := c.view(c.touched)
	for y := range c.touched.Dy() {
		kept, skipped := c.sheet.keep(touched.Row(y))
		if kept.Size().X > 0 {
			spot := c.spotOf(c.touched.Min.Add(grid.Pt(skipped, y)))
			c.art(c.layer, kept, spot)
		}
	}
	touched.Fill(grid.Cell{})
	c.touched = grid.Rect{}
}
