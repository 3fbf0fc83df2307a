package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// This file draws what has no sprite: ropes and water.

// ropeGlyphs holds a rope's glyph for each way that it can lean, and its knot.
const ropeGlyphs = `|\/-o`

// rope draws a rope as a glyph on each row that it crosses, or each column if it is nearly level.
func (p *Painter) rope(layer layers.Layer, from, to grid.Vec, color grid.Color) {
	if p.ropes[color].Bounds().Empty() {
		if p.ropes == nil {
			p.ropes = map[grid.Color]grid.Grid{}
		}
		p.ropes[color] = grid.FromText(ropeGlyphs, color)
	}
	span := to.Sub(from)
	glyph, links := 0, span.Y.Abs().Round()
	switch {
	case span.X.Abs() > 4*span.Y.Abs():
		glyph, links = 3, span.X.Abs().Round()/2
	case span.X.Abs() < span.Y.Abs()/2:
	case (span.X < 0) == (span.Y < 0):
		glyph = 1
	default:
		glyph = 2
	}
	for i := range grid.Fixed(links) {
		if int(i) == links-1 {
			glyph = len(ropeGlyphs) - 1
		}
		along := (2*i + 1) * grid.One / grid.Fixed(2*links)
		at := from.Add(grid.Vec{X: span.X.Mul(along) - grid.One/2, Y: span.Y.Mul(along) - grid.One/2})
		p.scene.Draw(layer, p.ropes[color].View(grid.Area(glyph, 0, 1, 1)), at)
	}
}

// water is the pattern that a pool repeats: its surface, and then its depths.
var water = [...]string{
	"~~-~~~-~~--~~~-~",
	"                ",
	"   .        -   ",
	"                ",
	"        -     . ",
}

const waterPeriod = 16

// pool draws the part of a body of water that is in view.
func (p *Painter) pool(pool sim.Pool, tick int) {
	layer := layers.Playfield(pool.Depth)
	layer.Light = grid.One / 2
	top := pool.Box.Min.Y
	// The rows hang from the surface, so that they rise with it smoothly.
	whole := grid.Rect{Min: grid.Pt(pool.Box.Min.X.Floor(), 0), Max: grid.Pt(pool.Box.Max.X.Floor(), (pool.Box.Max.Y - top).Round())}
	seen := whole.Intersect(p.scene.Visible(layer).Sub(grid.Pt(0, top.Round())))
	if seen.Empty() {
		return
	}
	const ripple = 2 // columns a second, in still water
	flow := tick * max(pool.Current.X.Abs().Round(), ripple) / grid.TickRate % waterPeriod
	if pool.Current.X >= 0 {
		flow = waterPeriod - flow
	}
	from := grid.Pt((seen.Min.X+flow)&(waterPeriod-1), seen.Min.Y)
	if from.Y > 0 {
		from.Y = 1 + (from.Y-1)%(len(water)-1)
	}
	art := p.waterArt(pool.Color, p.scene.Visible(layer).Size().Add(grid.Pt(waterPeriod, len(water))))
	p.scene.Draw(layer, art.View(grid.Rect{Min: from, Max: from.Add(seen.Size())}), grid.Vec{X: grid.Int(seen.Min.X), Y: top + grid.Int(seen.Min.Y)})
}

// waterArt returns the pattern of water in a colour, at the given size.
func (p *Painter) waterArt(color grid.Color, size grid.Point) grid.Grid {
	if art := p.pools[color]; art.Size() == size {
		return art
	}
	r, g, b := color.RGB()
	art, deep := grid.New(size.X, size.Y), grid.RGB(r/6, g/6, b/6)
	for y := range size.Y {
		row, fg := water[0], color
		if y > 0 {
			row, fg = water[1+(y-1)%(len(water)-1)], grid.RGB(r/2, g/2, b/2)
		}
		for x := range size.X {
			art.Set(x, y, grid.Cell{Glyph: rune(row[x%waterPeriod]), FG: fg, BG: deep})
		}
	}
	if p.pools == nil {
		p.pools = map[grid.Color]grid.Grid{}
	}
	p.pools[color] = art
	return art
}
