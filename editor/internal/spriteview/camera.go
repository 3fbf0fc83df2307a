package spriteview

import (
	"github.com/halfcell/halfcell/editor/internal/spritedoc"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

// camera places the sprite in the viewport. It implements cursor.Camera.
type camera struct {
	bench *workbench.Bench
	doc   *spritedoc.Doc

	corner  grid.Point // of the sprite, from the viewport's
	centred grid.Rect  // the viewport that the sprite was last centred in
}

// recentre has the sprite centred again, since its size may have changed.
func (c *camera) recentre() { c.centred = grid.Rect{} }

// Reach lets the cursor one cell past the right and the bottom, where typing makes the sprite
// grow. The rig, and what floats, can lie further out.
func (c *camera) Reach() grid.Rect {
	if c.bench.Toolbox.Is(tools.ThingsTool) || c.bench.Gestures.IsFloating() {
		const margin = 16
		return c.doc.Bounds().Inset(-margin)
	}
	roomToGrow := grid.Rect{Min: c.doc.Sprite.Size, Max: grid.Pt(sprites.MaxSide, sprites.MaxSide)}
	far := gridkit.Clamp(c.bench.Cursor.Overrun(), roomToGrow)
	return grid.Rect{Max: far.Add(grid.Pt(1, 1))}
}

// settle centres the sprite if the viewport has changed, or recentre has been called.
func (c *camera) settle() {
	port := c.bench.Layout.Viewport()
	if port == c.centred {
		return
	}
	spare := port.Size().Sub(c.doc.Sprite.Size)
	c.centred = port
	c.corner = grid.Pt(max(spare.X/2, 1), max(spare.Y/2, 1))
}

func (c *camera) Origin() grid.Point {
	c.settle()
	return c.centred.Min.Add(c.corner)
}

// Pan keeps a small sprite wholly in sight, and the viewport filled with a large one.
func (c *camera) Pan(by grid.Point) {
	c.settle()
	border := grid.Pt(1, 1)
	reach := c.Reach()
	atTopLeft := border.Sub(reach.Min)
	atBottomRight := c.centred.Size().Sub(reach.Max).Sub(border)
	c.corner = gridkit.Clamp(c.corner.Add(by), gridkit.Span(atTopLeft, atBottomRight))
}

// bookmark returns a function that brings the cursor back to where it is.
func (c *camera) bookmark() func() {
	at := c.bench.Cursor.At()
	return func() { c.bench.Cursor.TypeTo(at) }
}
