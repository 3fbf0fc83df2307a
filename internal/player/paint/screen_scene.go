package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// screenScene is a canvas on the screen as a figure.Scene. Sprites go into its cells, and give no light.
type screenScene canvas

// Visible implements figure.Scene.
func (s *screenScene) Visible(layers.Layer) grid.Rect { return s.cells.Bounds() }

// Light implements figure.Scene.
func (*screenScene) Light(lighting.Light) {}

// DrawFrame implements figure.Scene.
func (s *screenScene) DrawFrame(_ layers.Layer, f *sprites.Frame, at layers.Spot, look sprites.Look) {
	art := f.Art
	if !look.Plain() {
		art = s.sheet.inLook(art, look)
	}
	corner := at.Cell()
	s.cells.Draw(corner.X, corner.Y, art)
}
