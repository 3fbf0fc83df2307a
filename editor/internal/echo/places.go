package echo

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

// What a cell of a motif's window adds to the score of a place that has its glyph, and its ink.
const glyphScore, inkScore = 2, 1

// How far from the changed place, or from its mirror image, a place that is not exact can be.
const nearColumns, nearRows = 8, 4

// placement is a motif at a place of a picture.
type placement struct {
	motif *motif
	shift grid.Point
	score int
}

// better orders placements from the likeliest. Art is more often shifted than mirrored, so a mirrored
// one must win by a margin. Between equals, the one that has moved least comes first.
func better(a, b placement) int {
	const margin = 8 // as a fraction of the full score
	merit := func(p placement) int {
		if p.motif.isMirrored {
			return margin*p.score - p.motif.fullScore
		}
		return margin * p.score
	}
	distance := func(p placement) int { return p.shift.X*p.shift.X + p.shift.Y*p.shift.Y }
	return cmp.Or(merit(b)-merit(a), distance(a)-distance(b))
}

// scored returns a motif at a place, and whether any of its glyphs is there.
func (s *Search) scored(m *motif, picture grid.Grid, shift grid.Point) (p placement, hasGlyph bool) {
	s.budget -= len(m.window)
	p = placement{motif: m, shift: shift}
	for _, own := range m.window {
		found := picture.At(own.at.X+shift.X, own.at.Y+shift.Y)
		if m.sameGlyph(own.cell.Glyph, found.Glyph) {
			p.score += glyphScore
			hasGlyph = true
		}
		if found.Glyph != 0 && canvas.InkOf(found) == canvas.InkOf(own.cell) {
			p.score += inkScore
		}
	}
	return p, hasGlyph
}

// hasCore reports whether a picture has all of a motif's core at a place.
func (s *Search) hasCore(m *motif, picture grid.Grid, shift grid.Point) bool {
	for _, own := range m.core {
		s.budget--
		found := picture.At(own.at.X+shift.X, own.at.Y+shift.Y)
		if !m.sameGlyph(own.cell.Glyph, found.Glyph) || canvas.InkOf(found) != canvas.InkOf(own.cell) {
			return false
		}
	}
	return true
}

// exactPlaces returns every place that has the core of a motif either way round. Of those that would
// change the same cell it keeps the likeliest.
func (s *Search) exactPlaces(ways [2]*motif, sheet Sheet) []placement {
	var found []placement
	for _, m := range ways {
		// The first cell of the core is opaque, so it must fall inside the picture.
		for shift := range canvas.Cells(sheet.Picture.Bounds().Sub(m.core[0].at)) {
			if s.IsSpent() {
				return nil
			}
			if s.hasCore(m, sheet.Picture, shift) {
				place, _ := s.scored(m, sheet.Picture, shift)
				found = append(found, place)
			}
		}
	}
	slices.SortStableFunc(found, better)

	taken := map[grid.Point]bool{}
	if sheet.IsSource {
		placement{motif: ways[0]}.claim(taken)
	}
	return slices.DeleteFunc(found, func(p placement) bool { return !p.claim(taken) })
}

// claim marks the cells that a placement changes as taken, unless one is already. It reports whether it has.
func (p placement) claim(taken map[grid.Point]bool) bool {
	if slices.ContainsFunc(p.motif.edits, func(e edit) bool { return taken[e.at.Add(p.shift)] }) {
		return false
	}
	for _, e := range p.motif.edits {
		taken[e.at.Add(p.shift)] = true
	}
	return true
}

// likestPlace returns the nearby place that is most like a motif, if any has half of its full score.
func (s *Search) likestPlace(ways [2]*motif, sheet Sheet) (best placement, found bool) {
	near := grown(grid.Area(0, 0, 1, 1), nearColumns, nearRows)
	for _, m := range ways {
		for shift := range canvas.Cells(near) {
			if s.IsSpent() {
				return best, false
			}
			place, hasGlyph := s.scored(m, sheet.Picture, shift)
			isAlike := hasGlyph && 2*place.score >= m.fullScore
			if isAlike && (!found || better(place, best) < 0) {
				best, found = place, true
			}
		}
	}
	return best, found
}
