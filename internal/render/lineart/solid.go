package lineart

import (
	"slices"
	"sync"

	"github.com/halfcell/halfcell/grid"
)

// reliefOf returns how a cell's samples differ from their mean, as an eye sees that. It is linear in them.
func reliefOf(samples *shape) shape {
	relief := shapeOf(samples)
	mean := relief.mean()
	for i := range relief {
		relief[i] -= mean
	}
	return relief
}

// blockGlyphs are the halves, quadrants and eighths. With two colours, their opposites add nothing.
var blockGlyphs = []rune("▄▌▖▗▘▝▚▁▂▃▅▆▇▉▊▋▍▎▏")

var solidStamps = map[Style]func() []stamp{
	Solid:  sync.OnceValue(func() []stamp { return stampsOf(glyphRange('!', '~'), reliefOf) }),
	Blocks: sync.OnceValue(func() []stamp { return stampsOf(blockGlyphs, reliefOf) }),
	Mosaic: sync.OnceValue(func() []stamp {
		const firstSextant, lastWedge = 0x1fb00, 0x1fb6f
		return stampsOf(slices.Concat(blockGlyphs, glyphRange(firstSextant, lastWedge)), reliefOf)
	}),
}

// solid returns the glyph and the two colours that look most like a patch.
func (d *Drawing) solid(p *patch) grid.Cell {
	const nearlyAll = 0.85
	if p.cover() < nearlyAll {
		return d.rim(p)
	}
	stamps := solidStamps[d.options.Style]()
	const leastGain = 0.002 // which keeps a flat colour free of glyphs that nobody could see
	var reds, greens, blues shape
	for i := range p {
		c := p[i].seen.plus(d.inks.paper().times(1 - p[i].alpha))
		reds[i], greens[i], blues[i] = c.r, c.g, c.b
	}
	mean := colour{reds.mean(), greens.mean(), blues.mean()}
	within := [3]span{spanOf(&reds), spanOf(&greens), spanOf(&blues)}
	reds, greens, blues = reliefOf(&reds), reliefOf(&greens), reliefOf(&blues)
	flat := colourOf(d.inks.nearest(mean))
	cell := grid.Cell{Glyph: ' ', BG: flat.rounded()}
	// What is wrong with the cell as a whole counts for more than what is wrong within it.
	const wholeWeight = 2.5 * cellSamples
	least := wholeWeight*flat.apart(mean) - leastGain
	if reds.dot(&reds)+greens.dot(&greens)+blues.dot(&blues)+least < 0 {
		return cell
	}
	for i := range stamps {
		s := &stamps[i]
		overlap := colour{reds.dot(&s.shape), greens.dot(&s.shape), blues.dot(&s.shape)}
		if -overlap.dot(overlap)/s.energy >= least {
			continue // it could not win even with any colours that it liked
		}
		fg, bg := d.inks.pairFor(mean, limited(overlap.times(1/s.energy), within, s.cover), s.cover)
		contrast := colourOf(fg).minus(colourOf(bg))
		whole := colourOf(bg).plus(contrast.times(s.cover))
		cost := contrast.dot(contrast)*s.energy - 2*contrast.dot(overlap) + wholeWeight*whole.apart(mean)
		if cost < least && fg != bg {
			cell, least = grid.Cell{Glyph: s.glyph, FG: fg, BG: bg}, cost
		}
	}
	return cell
}

// span is how far one channel of a cell's colours may lie below its mean, and above.
type span struct{ below, above float32 }

// spanOf returns a little more than the span of some samples. Colours far beyond it would measure
// well, and look like sparks.
func spanOf(channel *shape) span {
	const leeway = 1.25
	mean := channel.mean()
	below, above := mean-slices.Min(channel[:]), slices.Max(channel[:])-mean
	return span{smaller(leeway*below, mean), smaller(leeway*above, 1-mean)}
}

// limited returns as much of a contrast between a glyph and its background as keeps both within the spans.
func limited(contrast colour, within [3]span, cover float32) colour {
	limit := func(contrast float32, s span) float32 {
		return clamp(contrast, -smaller(s.below/(1-cover), s.above/cover), smaller(s.above/(1-cover), s.below/cover))
	}
	return colour{limit(contrast.r, within[0]), limit(contrast.g, within[1]), limit(contrast.b, within[2])}
}

// rimStamps are for the edge of a solid picture, where a glyph cannot be turned into its opposite.
var rimStamps = map[Style]func() []stamp{Solid: allGlyphs, Blocks: rimBlocks, Mosaic: rimBlocks}

var rimBlocks = sync.OnceValue(func() []stamp {
	return stampsOf(slices.Concat(blockGlyphs, []rune("█▀▐▙▛▜▟▞▔▕")), shapeOf)
})

// rim returns the cell for a patch that is partly transparent: the glyph that has its outline, with no background.
func (d *Drawing) rim(p *patch) grid.Cell {
	var cover shape
	var sum colour
	for i := range p {
		cover[i] = p[i].cover
		if p[i].cover > 0 {
			sum = sum.plus(p[i].seen)
		}
	}
	target := shapeOf(&cover)
	glyph, _ := bestStamp(&target, rimStamps[d.options.Style](), 1, 1)
	if glyph == 0 {
		return grid.Cell{}
	}
	return grid.Cell{Glyph: glyph, FG: d.inks.nearest(sum.times(1 / (cover.mean() * cellSamples)))}
}
