// Package compositor stacks the art of a frame, and works out which glyphs can be seen by the
// overlap rule of package layers.
package compositor

import (
	"cmp"
	"slices"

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

	order []sortKey // the pieces from back to front

	last                layers.Layer // the layer whose origin was last worked out
	lastCell, lastPixel grid.Point   // that origin, on the text display and on a pixel display

	shares  []Shares        // Snap's, one for each cell of the view
	roles   []stylist.Roles // likewise
	rows    [][]grid.Cell   // of the grid that Snap is painting
	zbuffer zbuffer
	shading shading
}

// Piece is art with its top-left corner at a spot.
type Piece struct {
	layers.Spot
	Art grid.Grid
	// Snapped, unless it is empty, takes Art's place on the text display, where a glyph
	// cannot move inside its cell and a different glyph has to show the fraction.
	Snapped grid.Grid
}

// placed is one copy of a piece, in the view.
type placed struct {
	art, snapped grid.Grid
	unshaded     int32      // 1 more than the index of its art in shading.sources, or 0 if no shader has changed it
	hasSnapped   bool       // snapped is not just art again
	cell, pixel  grid.Point // its top-left corner, on the text display and on a pixel display
	depth        int
	light        grid.Fixed // the share of light that its layer takes
	role         layers.Role
	shader       ArtShader
}

// sortKey stands for a placed piece while the pieces are sorted, since it is far smaller.
type sortKey struct{ depth, index int }

// Shader returns a colour as lit on a glyph whose top-left corner is at the given pixel of
// the view, on a layer that takes the given share of the light.
type Shader func(c grid.Color, pixel grid.Point, share grid.Fixed) grid.Color

// Reset empties the stack for a frame of the given size and tick.
func (s *Stack) Reset(view grid.Point, camera layers.Camera, tick int) {
	clear(s.placed)
	s.placed = s.placed[:0]
	s.order = s.order[:0]
	s.view = view
	s.shader = nil
	s.shading.isNeeded = false
	s.camera = camera
	s.tick = tick
	s.lastCell, s.lastPixel = s.last.Origin(camera, view, tick)
}

// origin is Layer.Origin. It remembers its last answer, since pieces come layer by layer.
func (s *Stack) origin(l *layers.Layer) (cell, pixel grid.Point) {
	if *l != s.last {
		s.last = *l
		s.lastCell, s.lastPixel = l.Origin(s.camera, s.view, s.tick)
	}
	return s.lastCell, s.lastPixel
}

// Visible returns the cells of a layer that may be in view, before any repeating.
func (s *Stack) Visible(l layers.Layer) grid.Rect {
	origin, _ := s.origin(&l)
	return grid.Rect{Max: s.view}.Sub(origin).Inset(-margin)
}

// margin is the most cells by which a piece's text and pixel positions differ, rounded up.
const margin = 3

// Add puts a piece on a layer. The stack refers to the piece's cells until the next Reset.
func (s *Stack) Add(l layers.Layer, p Piece) {
	cell, pixel := s.origin(&l)
	cell = cell.Add(p.Cell())
	pixel = pixel.Add(p.Pixel())
	hasSnapped := !p.Snapped.Bounds().Empty()
	if !hasSnapped {
		p.Snapped = p.Art
	}
	firstX, lastX := copies(cell.X, p.Art.Size().X, l.Repeat.X, s.view.X)
	firstY, lastY := copies(cell.Y, p.Art.Size().Y, l.Repeat.Y, s.view.Y)
	for row := firstY; row <= lastY; row++ {
		for column := firstX; column <= lastX; column++ {
			shift := grid.Pt(column*l.Repeat.X, row*l.Repeat.Y)
			s.placed = append(s.placed, placed{
				art:        p.Art,
				snapped:    p.Snapped,
				hasSnapped: hasSnapped,
				cell:       cell.Add(shift),
				pixel:      pixel.Add(grid.Pt(shift.X*grid.CellWidth, shift.Y*grid.CellHeight)),
				depth:      l.Depth,
				light:      l.Light,
				role:       s.roleOf(l.Role),
				shader:     s.shader,
			})
		}
	}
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

// backToFront sorts the pieces by depth. At one depth they stay in the order that they were added.
func (s *Stack) backToFront() []sortKey {
	if len(s.order) == len(s.placed) { // none has been added since they were sorted
		return s.order
	}
	s.order = s.order[:0]
	for i := range s.placed {
		s.order = append(s.order, sortKey{s.placed[i].depth, i})
	}
	slices.SortStableFunc(s.order, func(a, b sortKey) int { return cmp.Compare(a.depth, b.depth) })
	return s.order
}

// lightFor returns the share of light that cell c of the piece takes.
func (p *placed) lightFor(c grid.Cell) grid.Fixed {
	if c.Glow {
		return 0
	}
	return p.light
}

// Overlay puts unlit art at the view's top-left corner, whatever the size of the view.
func (s *Stack) Overlay(art grid.Grid, depth int) {
	s.placed = append(s.placed, placed{art: art, snapped: art, depth: depth})
}
