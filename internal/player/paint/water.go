package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/layers"
)

// water is the pattern that a pool repeats: its surface, and then its depths.
var water = [...]string{
	"~~-~~~-~~--~~~-~",
	"                ",
	"   .        -   ",
	"                ",
	"        -     . ",
}

const (
	waterPeriod = 16 // the columns of the pattern, which must be a power of two
	rippleSpeed = 2  // columns a second, in still water
)

// waterRow returns the row of the pattern for a row of a pool. The surface comes once, and the depths repeat.
func waterRow(depth int) int {
	if depth <= 0 {
		return depth
	}
	return 1 + (depth-1)%(len(water)-1)
}

// pool draws the part of a body of water that is in view.
func (p *Painter) pool(pool sim.Pool, tick int) {
	layer := layers.Playfield(pool.Depth).As(layers.Scenery)
	if pool.Harms {
		layer.Role = layers.Danger
	}
	layer.Light = grid.One / 2
	visible := p.scene.Visible(layer)

	// Rows count down from the surface, so that they rise with it smoothly.
	surface := pool.Box.Min.Y
	rows := (pool.Box.Max.Y - surface).Round()
	whole := grid.Rect{Min: grid.Pt(pool.Box.Min.X.Floor(), 0), Max: grid.Pt(pool.Box.Max.X.Floor(), rows)}
	seen := whole.Intersect(visible.Sub(grid.Pt(0, surface.Round())))
	if seen.Empty() {
		return
	}

	speed := max(pool.Current.X.Abs().Round(), rippleSpeed)
	shift := tick * speed / grid.TickRate % waterPeriod
	if pool.Current.X >= 0 {
		shift = waterPeriod - shift
	}
	// The art is larger than the view by one whole pattern, so the view can start anywhere in that.
	art := p.waterArt(pool.Color, visible.Size().Add(grid.Pt(waterPeriod, len(water))))
	from := grid.Pt((seen.Min.X+shift)&(waterPeriod-1), waterRow(seen.Min.Y))
	at := grid.Vec{X: grid.Int(seen.Min.X), Y: surface + grid.Int(seen.Min.Y)}
	p.scene.Draw(layer, art.View(grid.Rect{Min: from, Max: from.Add(seen.Size())}), at)
}

// waterArt returns the pattern of water in a colour, at the given size.
func (p *Painter) waterArt(color grid.Color, size grid.Point) grid.Grid {
	art := p.pools[color]
	if art.Size() == size {
		return art
	}
	r, g, b := color.RGB()
	dim := grid.RGB(r/2, g/2, b/2)
	background := grid.RGB(r/6, g/6, b/6)
	art = grid.New(size.X, size.Y)
	for y := range size.Y {
		row := water[waterRow(y)]
		foreground := dim
		if y == 0 {
			foreground = color
		}
		for x := range size.X {
			art.Set(x, y, grid.Cell{Glyph: rune(row[x%waterPeriod]), FG: foreground, BG: background})
		}
	}
	if p.pools == nil {
		p.pools = map[grid.Color]grid.Grid{}
	}
	p.pools[color] = art
	return art
}
