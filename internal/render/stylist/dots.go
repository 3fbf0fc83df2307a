package stylist

import "github.com/halfcell/halfcell/grid"

// dots returns the palette's entry in which to dither a background, and the share of its pixels,
// out of 255, that take that and not the backdrop.
func (s *Stylist) dots(bg grid.Color) (entry grid.Color, cover uint8) {
	const unseen = 16 // a background that is this near the backdrop would get no dot
	rise := distance(bg, s.backdrop)
	if rise < unseen {
		return s.backdrop, 0
	}
	// A dim colour is nearest to the palette's greys, so the entry is matched to a deeper, brighter one.
	back := s.mode.Background(s.backdrop)
	hue := deepened(bg)
	for _, strength := range [...]int{160, 255} {
		entry = s.mode.Background(scaled(hue, strength, 255))
		if entry != back {
			return entry, coverOf(rise, entry)
		}
	}
	return s.backdrop, 0
}

// coverOf returns how many pixels, out of 255, are dots in a background that is so far from the backdrop.
// It levels off at a quarter, and sooner for a bright entry, so that glyphs can be read over the dots.
func coverOf(rise int, entry grid.Color) uint8 {
	const most, halfway, dimLuma = 64, 80, 70
	cover := most * rise * rise / (rise*rise + halfway*halfway)
	return uint8(cover * dimLuma / max(entry.Luma(), dimLuma))
}

// deepened returns a colour at full brightness, and with less white in it.
func deepened(c grid.Color) grid.Color {
	r, g, b := c.RGB()
	most := max(strongest(c), 1)
	cube := func(n int) int64 { return int64(n * n * n) }
	deepen := func(channel uint8) uint8 { return uint8(255 * cube(int(channel)) / cube(most)) }
	return grid.RGB(deepen(r), deepen(g), deepen(b))
}

// distance returns the most by which two colours differ in a channel.
func distance(a, b grid.Color) int {
	ar, ag, ab := a.RGB()
	br, bg, bb := b.RGB()
	return int(max(max(ar, br)-min(ar, br), max(ag, bg)-min(ag, bg), max(ab, bb)-min(ab, bb)))
}
