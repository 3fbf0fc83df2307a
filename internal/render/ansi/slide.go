package ansi

import (
	"math/bits"
	"slices"
)

// When the camera moves, most of a row is on the screen already, a few columns off, and with
// its light. The terminal can move it there for a few bytes, by deleting or inserting cells.
const (
	maxSlide     = 8  // columns; enough for a running hero at a few frames a second
	minCost      = 60 // bytes; a row that is cheaper to paint is not worth the search
	slideCost    = 8  // bytes
	stillPenalty = 4  // fingerprint bits; they miss small changes, so a near tie is worth a try
)

// slider finds the rows that are worth sliding. Its fields are scratch space.
type slider struct {
	wantPrint, shownPrint columns
	slid                  []cell
	stale                 columns
}

func newSlider(width int) slider {
	return slider{newColumns(width), newColumns(width), make([]cell, width), newColumns(width)}
}

// slide moves the cells of shown sideways if that brings it much nearer to want, and updates
// stale to match. It returns by how many columns to the right, or 0.
func (s *slider) slide(want, shown []cell, stale columns, t tolerance) (by int) {
	cost := stale.cost()
	if cost < minCost || len(want) <= 2*maxSlide {
		return 0
	}
	by = s.likeliest(want, shown)
	if by == 0 {
		return 0
	}
	clear(s.slid) // terminals differ on the colour of the cells that come in
	copy(s.slid[max(by, 0):], shown[max(-by, 0):])
	s.stale.markStale(want, s.slid, t)
	// They differ on cutting wide glyphs too.
	if s.stale.cost()+slideCost >= cost || slices.ContainsFunc(shown, cell.beyondASCII) {
		return 0
	}
	copy(shown, s.slid)
	copy(stale, s.stale)
	return by
}

// likeliest returns the slide at which the rows' fingerprints agree best.
func (s *slider) likeliest(want, shown []cell) (best int) {
	s.wantPrint.fingerprint(want)
	s.shownPrint.fingerprint(shown)
	least := disagreement(s.wantPrint, s.shownPrint, 0) + stillPenalty
	for by := 1; by <= maxSlide; by++ {
		n := disagreement(s.wantPrint, s.shownPrint, by)
		if n < least {
			best, least = -by, n
		}
		n = disagreement(s.shownPrint, s.wantPrint, by)
		if n < least {
			best, least = by, n
		}
	}
	return best
}

// fingerprint makes s one bit for each cell, a hash of its glyph and its rough colours.
func (s columns) fingerprint(cells []cell) {
	const rough = ^(0x0f * eachInk)
	for i := range s {
		var set uint64
		for _, c := range slices.Backward(chunk(cells, i)) {
			set = set<<1 | (c & rough).hash(1)
		}
		s[i] = set
	}
}

// disagreement counts the bits in which a differs from b moved to the left. The bits that
// leave a word count as half wrong.
func disagreement(a, b columns, by int) int {
	n := by * len(a) / 2
	for i := range a {
		n += bits.OnesCount64((a[i] ^ b[i]>>by) << by)
	}
	return n
}
