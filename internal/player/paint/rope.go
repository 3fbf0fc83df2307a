package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

// ropeGlyphs holds a rope's glyph for each way that it can lean, and its knot.
const ropeGlyphs = `|\/-o`

// The indexes in ropeGlyphs.
const (
	ropeUpright = iota
	ropeFalling
	ropeRising
	ropeLevel
	ropeKnot
)

// rope draws a rope as a glyph on each row that it crosses, or on every second column if it is
// nearly level. The last glyph is a knot.
func (p *Painter) rope(layer layers.Layer, from, to grid.Vec, color grid.Color) {
	crossed := grid.Rect{Min: from.Cell(), Max: to.Cell()}.Canon().Inset(-2)
	if !crossed.Overlaps(p.scene.Visible(layer)) {
		return
	}
	art := p.ropeArt(color)
	span := to.Sub(from)
	glyph := ropeLean(span)
	links := span.Y.Abs().Round()
	if glyph == ropeLevel {
		links = span.X.Abs().Round() / 2
	}
	for i := range grid.Fixed(links) {
		if int(i) == links-1 {
			glyph = ropeKnot
		}
		along := (2*i + 1) * grid.One / grid.Fixed(2*links) // the middle of the link, as a share of the rope
		at := from.Add(grid.Vec{X: span.X.Mul(along) - grid.One/2, Y: span.Y.Mul(along) - grid.One/2})
		p.scene.Draw(layer, art.View(grid.Area(glyph, 0, 1, 1)), at)
	}
}

// ropeLean returns the index of the glyph for a rope whose ends are span apart.
func ropeLean(span grid.Vec) int {
	switch {
	case span.X.Abs() > 4*span.Y.Abs():
		return ropeLevel
	case span.X.Abs() < span.Y.Abs()/2:
		return ropeUpright
	case (span.X < 0) == (span.Y < 0):
		return ropeFalling
	}
	return ropeRising
}

// ropeArt returns ropeGlyphs in a colour.
func (p *Painter) ropeArt(color grid.Color) grid.Grid {
	if art, ok := p.ropes[color]; ok {
		return art
	}
	if p.ropes == nil {
		p.ropes = map[grid.Color]grid.Grid{}
	}
	p.ropes[color] = grid.FromText(ropeGlyphs, color)
	return p.ropes[color]
}
