// Package compositor stacks the art of a frame, and works out which glyphs can be seen by the
// overlap rule of package layers.
package compositor

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/stylist"
	"github.com/halfcell/halfcell/layers"
)

// Stack collects the art of one frame and composes it. The zero Stack is ready for Reset,
// and reuses its memory from frame to frame. Cost is linear in the cells that are in view.
type Stack struct {
	view    grid.Point
	camera  layers.Camera
	tick    int
	placed  []placed
	shader  ArtShader        // of the pieces that are added from now on
	stylist *stylist.Stylist // nil if there are no styles

	variants  []grid.Grid // art that only the text display shows
	order     order
	lastCount int // of the pieces of the frame before

	// Pieces come layer by layer, and most are on the playfield, so two origins serve nearly all.
	playfield, last origin

	cells   []Cell // what Snap returns
	zbuffer zbuffer
	shading shading
}

// Piece is art with its top-left corner at a spot.
type Piece struct {
	Spot *layers.Spot
	Art  *grid.Grid
	// Snapped, unless it is nil, takes Art's place on the text display, where a glyph
	// cannot move inside its cell and a different glyph has to show the fraction.
	Snapped *grid.Grid
}

// placed is one copy of a piece, in the view.
type placed struct {
	art         grid.Grid
	variant     int32      // 1 more than the index of its Snapped in Stack.variants, or 0 if it has none
	unshaded    int32      // 1 more than the index of its art in shading.sources, or 0 if no shader has changed it
	cell, pixel grid.Point // its top-left corner, on the text display and on a pixel display
	depth       int
	light       grid.Fixed // the share of light that its layer takes
	role        layers.Role
	shader      ArtShader
}

// origin is where the (0, 0) is of all layers that move in one way.
type origin struct {
	parallax, offset, drift grid.Vec
	cell, pixel             grid.Point // on the text display and on a pixel display
}

func (o *origin) isOf(l *layers.Layer) bool {
	return l.Parallax == o.parallax && l.Offset == o.offset && l.Drift == o.drift
}

// Shader returns a colour as lit on a glyph whose top-left corner is at the given pixel of
// the view, on a layer that takes the given share of the light.
type Shader func(c grid.Color, pixel grid.Point, share grid.Fixed) grid.Color

// Reset empties the stack for a frame of the given size and tick.
func (s *Stack) Reset(view grid.Point, camera layers.Camera, tick int) {
	// The next frame writes over about as many as this one has, so only those past them need to let go of their art.
	clear(s.placed[len(s.placed):max(s.lastCount, len(s.placed))])
	s.lastCount = len(s.placed)
	s.placed = s.placed[:0]
	clear(s.variants)
	s.variants = s.variants[:0]
	s.order.reset()
	s.view = view
	s.shader = nil
	s.shading.isNeeded = false
	s.camera = camera
	s.tick = tick
	playfield := layers.Playfield(0)
	s.playfield = *s.findOrigin(&playfield)
}

// originOf returns the origin of a layer, which is valid until the next call.
func (s *Stack) originOf(l *layers.Layer) *origin {
	switch {
	case s.playfield.isOf(l):
		return &s.playfield
	case s.last.isOf(l):
		return &s.last
	}
	return s.findOrigin(l)
}

// findOrigin works out the origin of a layer, and makes it the last.
func (s *Stack) findOrigin(l *layers.Layer) *origin {
	s.last = origin{parallax: l.Parallax, offset: l.Offset, drift: l.Drift}
	s.last.cell, s.last.pixel = l.Origin(s.camera, s.view, s.tick)
	return &s.last
}

// Visible returns the cells of a layer that may be in view, before any repeating.
func (s *Stack) Visible(l *layers.Layer) grid.Rect {
	corner := s.originOf(l).cell
	return grid.Rect{
		Min: grid.Pt(-margin-corner.X, -margin-corner.Y),
		Max: grid.Pt(s.view.X+margin-corner.X, s.view.Y+margin-corner.Y),
	}
}

// margin is the most cells by which a piece's text and pixel positions differ, rounded up.
const margin = 3

// Add puts a piece on a layer. The stack refers to the piece's cells until the next Reset.
func (s *Stack) Add(l *layers.Layer, p Piece) {
	origin := s.originOf(l)
	cell := origin.cell.Add(p.Spot.Cell())
	size := p.Art.Size()
	firstX, lastX := copies(cell.X, size.X, l.Repeat.X, s.view.X)
	firstY, lastY := copies(cell.Y, size.Y, l.Repeat.Y, s.view.Y)
	if firstX > lastX || firstY > lastY {
		return
	}
	pixel := origin.pixel.Add(p.Spot.Pixel())
	role := s.roleOf(l.Role)
	for row := firstY; row <= lastY; row++ {
		for column := firstX; column <= lastX; column++ {
			shift := grid.Pt(column*l.Repeat.X, row*l.Repeat.Y)
			one := s.place(p.Art, l.Depth)
			one.cell = cell.Add(shift)
			one.pixel = pixel.Add(grid.Pt(shift.X*grid.CellWidth, shift.Y*grid.CellHeight))
			one.light = l.Light
			one.role = role
			one.shader = s.shader
			if p.Snapped != nil {
				s.variants = append(s.variants, *p.Snapped)
				one.variant = int32(len(s.variants))
			}
		}
	}
}

// place adds unlit art at the view's top-left corner, for the caller to fill in the rest.
func (s *Stack) place(art *grid.Grid, depth int) *placed {
	s.order.add(depth)
	s.placed = append(s.placed, placed{})
	one := &s.placed[len(s.placed)-1]
	one.art = *art
	one.depth = depth
	return one
}

// snapped returns the art that the text display shows of a piece.
func (s *Stack) snapped(p *placed) *grid.Grid {
	if p.variant > 0 {
		return &s.variants[p.variant-1]
	}
	return &p.art
}

// roleOf returns the role of a piece that is added now, on a layer that has the given one.
func (s *Stack) roleOf(role layers.Role) layers.Role {
	switch {
	case role > layers.Hero:
		return layers.Plain
	case s.shader != nil && role >= layers.Far && role <= layers.Ground:
		return layers.Map
	}
	return role
}

// copies returns the first and last multiple of period by which something of the given size
// at start can be shifted and still be in view. There are none if first > last.
// A period of 0 means that it does not repeat.
func copies(start, size, period, view int) (first, last int) {
	low := -margin - size - start
	high := view + margin - start
	if period > 0 {
		return floorDiv(low, period) + 1, floorDiv(high, period)
	}
	if low < 0 && high > 0 {
		return 0, 0
	}
	return 0, -1
}

// floorDiv divides by a positive b, and rounds down even if a is negative.
func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}

// lightFor returns the share of light that cell c of the piece takes.
func (p *placed) lightFor(c grid.Cell) grid.Fixed {
	if c.Glow {
		return 0
	}
	return p.light
}

// Overlay puts unlit art at the view's top-left corner, whatever the size of the view.
func (s *Stack) Overlay(art grid.Grid, depth int) { s.place(&art, depth) }
