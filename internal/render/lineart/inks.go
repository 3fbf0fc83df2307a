package lineart

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// inks turns the colours that a drawing wants into those that it may use.
type inks struct {
	isOnLight bool
	palette   []grid.Color // empty if any colour will do
	visible   []grid.Color // those of the palette that show on the paper
}

func newInks(options Options) inks {
	k := inks{isOnLight: options.LightPaper, palette: options.Palette}
	if options.Plain && !options.Style.HasBackgrounds() {
		k.visible = []grid.Color{grid.None}
		k.palette = k.visible
		return k
	}
	isLost := func(c grid.Color) bool { return k.strengthOf(c) < 0.2 }
	k.visible = slices.DeleteFunc(slices.Clone(k.palette), isLost)
	if len(k.visible) == 0 {
		k.visible = k.palette
	}
	return k
}

func (k inks) areFew() bool { return len(k.palette) > 0 }

func (k inks) paper() colour { return k.fromPaper(colour{}) }

// fromPaper returns how far a colour is from the paper. It is its own inverse.
func (k inks) fromPaper(c colour) colour {
	if k.isOnLight {
		return white.minus(c)
	}
	return c
}

// nearest returns the colour that may be used in place of another.
func (k inks) nearest(c colour) grid.Color {
	if !k.areFew() {
		return c.rounded()
	}
	return nearestOf(k.palette, func(entry colour) float32 { return entry.apart(c) })
}

// ofGlyph returns the colour of a glyph that is to be so far from the paper. Of a palette's colours
// it keeps the hue before the strength, since a lighter or a denser glyph can make up for that.
func (k inks) ofGlyph(ink colour) grid.Color {
	if !k.areFew() {
		return k.fromPaper(ink).rounded()
	}
	hue := ink.full()
	return nearestOf(k.visible, func(entry colour) float32 {
		entry = k.fromPaper(entry)
		return entry.full().apart(hue) + entry.apart(ink)
	})
}

// strengthOf returns how far a glyph's colour is from the paper. With no colour, it is as far as can be.
func (k inks) strengthOf(c grid.Color) float32 {
	if c == grid.None {
		return 1
	}
	return k.fromPaper(colourOf(c)).peak()
}

// ofLine is ofGlyph for a line, which must stand out even where the picture is close to the paper.
func (k inks) ofLine(ink colour) grid.Color {
	const weakest, greyest = 0.75, 0.06
	hue := ink.plus(white.times(greyest)).full()
	return k.ofGlyph(hue.times(weakest + (1-weakest)*ink.peak()))
}

// pairFor returns a glyph's colour and its background, given their mean, the difference that is wanted
// between them, and the share of the cell that the glyph inks.
func (k inks) pairFor(mean, contrast colour, cover float32) (fg, bg grid.Color) {
	bg = k.nearest(mean.minus(contrast.times(cover)))
	rest := mean.minus(colourOf(bg).times(1 - cover))
	return k.nearest(rest.times(1 / cover)), bg
}

func nearestOf(palette []grid.Color, distance func(colour) float32) grid.Color {
	best, least := palette[0], distance(colourOf(palette[0]))
	for _, entry := range palette[1:] {
		apart := distance(colourOf(entry))
		if apart < least {
			best, least = entry, apart
		}
	}
	return best
}
