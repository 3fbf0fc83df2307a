package canvas

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// DefaultColor is the colour that new art is drawn in.
const DefaultColor = grid.Black | 0xe8f0ff

// StockColors returns the colours that are on offer beside a work's own.
func StockColors() []grid.Color {
	return []grid.Color{
		DefaultColor, grid.Hex(0x8890a8), grid.Hex(0xff5040), grid.Hex(0xff9850),
		grid.Hex(0xffe060), grid.Hex(0x70f080), grid.Hex(0x50e8e0), grid.Hex(0x5890ff),
		grid.Hex(0xa070ff), grid.Hex(0xff70c8), grid.Hex(0xa06838), grid.Hex(0x208048),
		grid.Hex(0x283890), grid.Hex(0x404858), grid.White, grid.Black,
	}
}

// InkOf returns a cell without its glyph: its colour, its background and its glow.
func InkOf(c grid.Cell) grid.Cell { return grid.Cell{FG: c.FG, BG: c.BG, Glow: c.Glow} }

// ColorsOf returns the colours and the backgrounds of some art, each once, in the order that they come.
func ColorsOf(art []grid.Grid) []grid.Color {
	var colors []grid.Color
	seen := map[grid.Color]bool{grid.None: true}
	for _, g := range art {
		for p := range gridkit.Cells(g.Bounds()) {
			c := g.At(p.X, p.Y)
			for _, color := range [...]grid.Color{c.FG, c.BG} {
				if c.Glyph != 0 && !seen[color] {
					seen[color] = true
					colors = append(colors, color)
				}
			}
		}
	}
	return colors
}

// PaletteSize is the most inks that a Palette holds.
const PaletteSize = 20

// Palette keeps a work's inks in steady places: an ink stays where it first came.
type Palette struct{ inks []grid.Cell }

// Inks returns the inks, which must not be changed.
func (p *Palette) Inks() []grid.Cell { return p.inks }

// Update takes in the inks of some art. The first call puts the most used first, and fills up
// with stock colours. After that a new ink takes the place of the last that is not in use.
func (p *Palette) Update(art []grid.Grid) {
	used := mostUsedInks(art)
	if p.inks == nil {
		p.inks = slices.Clone(used)
		for _, color := range StockColors() {
			ink := grid.Cell{FG: color}
			if !slices.Contains(p.inks, ink) && len(p.inks) < PaletteSize {
				p.inks = append(p.inks, ink)
			}
		}
	}
	for _, ink := range used {
		if !slices.Contains(p.inks, ink) {
			p.add(ink, used)
		}
	}
}

func (p *Palette) add(ink grid.Cell, used []grid.Cell) {
	if len(p.inks) < PaletteSize {
		p.inks = append(p.inks, ink)
		return
	}
	for i, old := range slices.Backward(p.inks) {
		if !slices.Contains(used, old) {
			p.inks[i] = ink
			return
		}
	}
}

// mostUsedInks returns as many inks of the art as a palette holds, the most used first.
func mostUsedInks(art []grid.Grid) []grid.Cell {
	var used []grid.Cell
	counts := map[grid.Cell]int{}
	for _, g := range art {
		for y := range g.Size().Y {
			for _, c := range g.Row(y) {
				if c.Glyph == 0 {
					continue
				}
				ink := InkOf(c)
				counts[ink]++
				if counts[ink] == 1 {
					used = append(used, ink)
				}
			}
		}
	}
	slices.SortStableFunc(used, func(a, b grid.Cell) int { return counts[b] - counts[a] })
	return used[:min(len(used), PaletteSize)]
}
