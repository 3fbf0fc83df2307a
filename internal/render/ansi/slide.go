package ansi

import "math/bits"

// When the camera moves, most of a row is on the screen already, a few columns off, and with
// its light. The terminal can move it there for a few bytes, by deleting or inserting cells.
const (
	maxSlide     = 8  // columns; enough for a running hero at a few frames a second
	minCost      = 60 // bytes; a row that is cheaper to paint is not worth the search
	slideCost    = 8  // bytes that the slide itself takes
	stillPenalty = 4  // fingerprint bits counted against not sliding, so that a near tie gets a try
)

// slider finds the rows that are worth sliding.
type slider struct {
	glyphs *glyphCodes

	// The rest is scratch space.
	wantPrint, shownPrint columns // the rows' fingerprints
	slid                  []cell  // what the screen would show after the slide
	stale                 columns // where that would still be stale
}

func newSlider(width int, glyphs *glyphCodes) slider {
	return slider{
		glyphs:     glyphs,
		wantPrint:  newColumns(width),
		shownPrint: newColumns(width),
		slid:       make([]cell, width),
		stale:      newColumns(width),
	}
}

// match is the cheapest way to make what a row shows into what it should.
type match struct {
	by   int // columns to slide it to the right first
	cost int // the bytes that it all takes, by a guess
}

// match finds the match of shown to want, and makes stale the columns that are left to paint after its slide.
func (s *slider) match(want, shown []cell, stale columns, t tolerance) match {
	stale.markStale(want, shown, t)
	still := match{cost: stale.cost()}
	if still.cost < minCost || len(want) <= 2*maxSlide {
		return still
	}
	by := s.likeliest(want, shown)
	if by == 0 {
		return still
	}
	copy(s.slid, shown)
	shift(s.slid, by)
	s.stale.markStale(want, s.slid, t)
	slid := match{by: by, cost: s.stale.cost() + slideCost}
	// Terminals differ on a wide glyph that a slide cuts in half, so only ASCII rows are slid.
	if slid.cost >= still.cost || s.glyphs.anyIn(shown) {
		return still
	}
	copy(stale, s.stale)
	return slid
}

// shift moves cells towards the end or, for a negative count, the start. Those that come in count
// as unknown, since terminals colour them differently.
func shift(cells []cell, by int) {
	if by < 0 {
		copy(cells, cells[-by:])
		clear(cells[len(cells)+by:])
	} else {
		copy(cells[by:], cells)
		clear(cells[:by])
	}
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

// disagreement counts the bits in which a differs from b moved to the left. The bits that
// leave a word count as half wrong.
func disagreement(a, b columns, by int) int {
	n := by * len(a) / 2
	for i := range a {
		n += bits.OnesCount64((a[i] ^ b[i]>>by) << by)
	}
	return n
}
