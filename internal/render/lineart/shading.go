package lineart

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// shades are the glyphs between the lines, each with the tone from which it is used. They are light
// and have no long strokes, so that the lines stand out from them.
var shades = []struct {
	glyph rune
	from  float32
}{{'.', 0.14}, {':', 0.34}, {';', 0.62}, {'*', 0.92}}

// shaded returns the shading of a patch. It goes by the middling samples, so that a thin line leaves
// no smudge in the cells that it passes through.
func (d *Drawing) shaded(p *patch) grid.Cell {
	var peaks [cellSamples]float32
	for i := range p {
		peaks[i] = p[i].ink.peak()
	}
	slices.Sort(peaks[:])
	middling := peaks[cellSamples/3]
	mean := p.meanInk()
	hue := mean.full()
	// Blue looks darker than yellow of the same strength.
	lightness := 0.55 + 0.45*hue.dot(colour{0.3, 0.59, 0.11})
	tone := middling / d.brightest * lightness
	cell := p.blank()
	for _, shade := range shades {
		if tone >= shade.from {
			cell.Glyph = shade.glyph
		}
	}
	if cell.Glyph > ' ' {
		cell.FG = d.inks.ofGlyph(hue.times(clamp(0.42+0.5*middling/d.brightest, 0, 0.9)))
	}
	return cell
}
