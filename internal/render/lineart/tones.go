package lineart

import (
	"slices"
	"strings"
	"sync"

	"github.com/halfcell/halfcell/grid"
)

// shape is the light and shade of a cell as an eye sees it from a little way off: its samples, with
// some of the finest detail lost, and with more weight on the brightness of the whole.
type shape [cellSamples]float32

// shapeOf returns the shape of a cell's samples. It is linear in them.
func shapeOf(samples *shape) (s shape) {
	const sharp, soft, whole = 0.3, 0.7, 0.6
	blurred := softened(softened(*samples))
	mean := samples.mean()
	for i := range s {
		s[i] = sharp*samples[i] + soft*blurred[i] + whole*mean
	}
	return s
}

// softened returns samples mixed with their neighbours.
func softened(samples shape) (soft shape) {
	var across shape
	for i := range samples {
		x := i % cellColumns
		across[i] = (samples[i-min(x, 1)] + 2*samples[i] + samples[i+min(cellColumns-1-x, 1)]) / 4
	}
	for i := range samples {
		y := i / cellColumns
		soft[i] = (across[i-cellColumns*min(y, 1)] + 2*across[i] + across[i+cellColumns*min(cellRows-1-y, 1)]) / 4
	}
	return soft
}

func (s *shape) mean() (sum float32) {
	for _, v := range s {
		sum += v
	}
	return sum / cellSamples
}

func (s *shape) dot(t *shape) float32 {
	var a, b, c, d float32 // four sums, which a processor can add at once
	for i := 0; i < cellSamples; i += 4 {
		a += s[i] * t[i]
		b += s[i+1] * t[i+1]
		c += s[i+2] * t[i+2]
		d += s[i+3] * t[i+3]
	}
	return a + b + c + d
}

// stamp is a glyph as a shape.
type stamp struct {
	glyph  rune
	shape  shape
	energy float32 // of the shape: its dot with itself
	cover  float32 // the share of the cell that it inks
	favour float32 // 1, or less if the glyph must fit clearly best
}

// samplesOf returns the share of each sample that a glyph inks.
func samplesOf(glyph rune) (samples shape) {
	for _, p := range inkOf(glyph) {
		samples[int(p.y)/sampleSide*cellColumns+int(p.x)/sampleSide] += 1.0 / (sampleSide * sampleSide)
	}
	return samples
}

// striping has the glyphs that would join into stripes if they filled an even area.
const striping = `|/\()[]{}=`

// stampsOf returns the stamps of some glyphs, each of whose samples are seen by way of see.
func stampsOf(glyphs []rune, see func(*shape) shape) []stamp {
	var stamps []stamp
	for _, glyph := range glyphs {
		samples := samplesOf(glyph)
		s := see(&samples)
		favour := float32(1)
		if strings.ContainsRune(striping, glyph) {
			favour = 0.92
		}
		stamps = append(stamps, stamp{glyph, s, s.dot(&s), samples.mean(), favour})
	}
	return stamps
}

// glyphRange returns the glyphs from first to last.
func glyphRange(first, last rune) []rune {
	var glyphs []rune
	for glyph := first; glyph <= last; glyph++ {
		glyphs = append(glyphs, glyph)
	}
	return glyphs
}

var allGlyphs = sync.OnceValue(func() []stamp { return stampsOf(glyphRange('!', '~'), shapeOf) })

// densest is about the most of a cell that an ASCII glyph inks.
const densest = 0.4

// brightestOf returns the strength of ink that nearly all the cells of a sheet are within.
func brightestOf(s *sheet) float32 {
	var peaks []float32
	for y := range s.cells.Y {
		for x := range s.cells.X {
			p := s.patchAt(x, y)
			peaks = append(peaks, p.meanInk().peak())
		}
	}
	slices.Sort(peaks)
	return larger(peaks[len(peaks)*95/100], densest)
}

// toned returns the glyph, and the ink, that look most like a patch. Ink is never very faint: a dim place
// takes a lighter glyph instead, so that the art still reads in a colour mode that has no dim colours.
func (d *Drawing) toned(p *patch) grid.Cell {
	const darkest = 0.02
	stamps := allGlyphs()
	mean := p.meanInk()
	isPlainToSee := func(s sample) bool { return s.ink.peak() > 0.12 }
	// With no faint ink to be had, what is nearly black would be a field of bright dots.
	if mean.peak() < darkest || d.inks.areFew() && !slices.ContainsFunc(p[:], isPlainToSee) {
		return p.blank()
	}
	hue := mean.full()
	var samples shape
	scale := densest / d.brightest / hue.dot(hue)
	for i := range p {
		samples[i] = p[i].ink.dot(hue) * scale
	}
	target := shapeOf(&samples)
	faintest := clamp(0.3+0.6*samples.mean()/densest, 0, 0.9)
	glyph, strength := bestStamp(&target, stamps, faintest, 1)
	ink := d.inks.ofGlyph(hue.times(strength))
	if d.inks.areFew() && glyph != 0 {
		strength = d.inks.strengthOf(ink)
		glyph, _ = bestStamp(&target, stamps, strength, strength)
	}
	if glyph == 0 {
		return p.blank()
	}
	return grid.Cell{Glyph: glyph, FG: ink}
}

// bestStamp returns the glyph, and the strength of ink within a range, that leave the least squared
// error from a target. The glyph is 0 if none is better than a blank.
func bestStamp(target *shape, stamps []stamp, weakest, strongest float32) (glyph rune, strength float32) {
	var most float32
	for i := range stamps {
		s := &stamps[i]
		overlap := target.dot(&s.shape)
		k := clamp(overlap/s.energy, weakest, strongest)
		gain := s.favour * k * (2*overlap - k*s.energy)
		if gain > most {
			glyph, strength, most = s.glyph, k, gain
		}
	}
	return glyph, strength
}
