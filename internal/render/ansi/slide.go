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
	slideCost    = 8  // bytes that the slide itself takes
	stillPenalty = 4  // fingerprint bits counted against not sliding, so that a near tie gets a try
)

// slider finds the rows that are worth sliding. Its fields are scratch space.
type slider struct {
	wantPrint, shownPrint columns // the rows' fingerprints
	slid                  []cell  // what the screen would show after the slide
	stale                 columns // where that would still be stale
}

func newSlider(width int) slider {
	return slider{
		wantPrint:  newColumns(width),
		shownPrint: newColumns(width),
		slid:       make([]cell, width),
		stale:      newColumns(width),
	}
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
	clear(s.slid) // the cells that come in count as unknown, since terminals colour them differently
	copy(s.slid[max(by, 0):], shown[max(-by, 0):])
	s.stale.markStale(want, s.slid, t)
	// Terminals also differ on a wide glyph that a slide cuts in half, so only ASCII rows are slid.
	if s.stale.cost()+slideCost >= cost || slices.ContainsFunc(shown, cell.beyondASCII) {
		return 0
	}
	copy(shown, s.slid)
	copy(stale, s.stale)
	return by
}

// likeliest returns the slide to the right at which the rows' fingerprints agree best.
func (s *slider) likeliest(want, shown []cell) (best int) {
	s.wantPrint.fingerprint(want)
	s.shownPrint.fingerprint(shown)
	least := disagreement(s.wantPrint, s.shownPrint, 0) + stillPenalty
	for by := 1; by <= maxSlide; by++ {
		leftwards := disagreement(s.wantPrint, s.shownPrint, by)
		if leftwards < least {
			best, least = -by, leftwards
		}
		rightwards := disagreement(s.shownPrint, s.wantPrint, by)
		if rightwards < least {
			best, least = by, rightwards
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
