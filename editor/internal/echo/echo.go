// Package echo finds the other places where a change to some art belongs: those that have the cells
// that it replaced, shifted or mirrored, and those that only look much the same.
package echo

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

// Likeness says how like the changed place another must be, and what then becomes of it.
type Likeness int

// The likenesses. Each takes every place that has the very same cells. The first two also take
// the nearby place that is most like the changed one, if it is at least half the same and none of
// those is likelier.
const (
	// Gentle changes only the glyphs and the inks that are the same there, so a blink stays a blink.
	Gentle Likeness = iota
	// Forced makes the whole change there.
	Forced
	// Exact leaves that place alone.
	Exact
	// Likenesses is how many there are.
	Likenesses
)

// Sheet is art that can be changed, and the whole picture that it is a layer of. Places are found
// in the picture, so that a hat on a layer of its own follows the head.
type Sheet struct {
	Picture, Art grid.Grid
	// IsSource says that the change was made on this sheet. Only its other exact places are taken.
	IsSource bool
}

// Search is a likeness, and a budget of cells that may still be compared.
type Search struct {
	likeness   Likeness
	budget     int
	placeCount int // of the exact places that it has found
}

// NewSearch returns a search that stops finding anything once it has compared so many cells.
func NewSearch(likeness Likeness, budget int) *Search {
	return &Search{likeness: likeness, budget: budget}
}

// IsSpent reports whether the search has run out of its budget or found too many places, and so may
// have missed something.
func (s *Search) IsSpent() bool { return s.budget < 0 || s.placeCount > mostPlaces }

// Change is what has been done to a sheet, as separate motifs: a face and a foot are looked for apart.
type Change struct {
	search *Search
	motifs [][2]*motif // each as it is, and mirrored
}

// Change returns the difference between a sheet and what its art has become.
func (s *Search) Change(before Sheet, after grid.Grid) *Change {
	c := &Change{search: s}
	for _, cells := range clusters(before, after) {
		m := newMotif(before, after, cells)
		s.budget -= len(m.window)
		if s.IsSpent() {
			break
		}
		if m.fullScore > 0 {
			c.motifs = append(c.motifs, [2]*motif{m, m.mirrored(before.Picture.Size().X)})
		}
	}
	return c
}

// On returns the patch that repeats the change on a sheet.
func (c *Change) On(sheet Sheet) canvas.Patch {
	patch := canvas.Patch{}
	for _, ways := range c.motifs {
		for _, place := range c.search.places(ways, sheet) {
			place.apply(patch, sheet, place.isExact || c.search.likeness == Forced)
		}
	}
	return patch
}

// apply adds a motif's edits to a patch. Unless it is forced, each changes only what is the same as
// it was at the source. A forced edit still leaves alone a glyph or an ink that it did not change.
func (p placement) apply(patch canvas.Patch, sheet Sheet, forced bool) {
	for _, e := range p.motif.edits {
		at := e.at.Add(p.shift)
		c := sheet.Art.At(at.X, at.Y)
		takesGlyph := forced || p.motif.sameGlyph(e.before.Glyph, c.Glyph)
		takesInk := forced || canvas.InkOf(c) == canvas.InkOf(e.before)
		changesGlyph := e.before.Glyph != e.after.Glyph
		if c.Glyph == 0 || e.before.Glyph == 0 || e.after.Glyph == 0 {
			if takesGlyph && changesGlyph {
				patch[at] = e.after
			}
			continue
		}
		if takesGlyph && changesGlyph {
			c.Glyph = e.after.Glyph
		}
		if takesInk && canvas.InkOf(e.before) != canvas.InkOf(e.after) {
			glyph := c.Glyph
			c = e.after
			c.Glyph = glyph
		}
		patch[at] = c
	}
}
