package echo

import (
	"cmp"
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// What a cell of a motif's window adds to the score of a place that has its glyph, and its ink.
const glyphScore, inkScore = 2, 1

// How far from the changed place, or from its mirror image, a place that is not exact can be.
const nearColumns, nearRows = 8, 4

// placeCost is what it takes to rank, claim and change an exact place, counted in comparisons of cells.
const placeCost = 100

// claimCost is what that takes besides for each cell of the motif's window, which is looked up in the claims.
const claimCost = 8

// mostPlaces is how many exact places one search can have, on all its sheets, whatever its budget.
const mostPlaces = 20_000

// placement is a motif at a place of a picture.
type placement struct {
	motif   *motif
	shift   grid.Point
	score   int
	isExact bool // the picture has all of the motif's core there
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

// places returns where a motif goes on a sheet, either way round. Of places that clash it keeps the likeliest.
func (s *Search) places(ways [2]*motif, sheet Sheet) []placement {
	found := s.exactPlaces(ways, sheet)
	isPerfect := len(found) > 0 && found[0].score == found[0].motif.fullScore
	if s.likeness != Exact && !sheet.IsSource && !isPerfect {
		likest, isAlike := s.likestPlace(ways, sheet)
		if isAlike && (len(found) == 0 || better(likest, found[0]) < 0) {
			found = slices.Insert(found, 0, likest)
		}
	}
	taken := claims{}
	if sheet.IsSource {
		taken.add(placement{motif: ways[0]})
	}
	return slices.DeleteFunc(found, func(p placement) bool { return !taken.add(p) })
}

// claims holds, for each cell that is to change, the motif that changes it.
type claims map[grid.Point]*motif

// add claims the cells of a placement, and reports whether it could. It cannot if one is taken, or if
// a cell near by is taken the other way round: a face is its own mirror image, but winks with one eye.
func (c claims) add(p placement) bool {
	isTaken := func(e edit) bool { return c[e.at.Add(p.shift)] != nil }
	isReversed := func(s sample) bool { return cmp.Or(c[s.at.Add(p.shift)], p.motif) != p.motif }
	if slices.ContainsFunc(p.motif.edits, isTaken) {
		return false
	}
	if slices.ContainsFunc(p.motif.core, isReversed) || slices.ContainsFunc(p.motif.window, isReversed) {
		return false
	}
	for _, e := range p.motif.edits {
		c[e.at.Add(p.shift)] = p.motif
	}
	return true
}

// exactPlaces returns every place that has the core of a motif, the likeliest first.
func (s *Search) exactPlaces(ways [2]*motif, sheet Sheet) []placement {
	var found []placement
	for _, m := range ways {
		// The first cell of the core is opaque, so it must fall inside the picture.
		for shift := range gridkit.Cells(sheet.Picture.Bounds().Sub(m.core[0].at)) {
			if s.IsSpent() {
				return nil
			}
			if s.hasCore(m, sheet.Picture, shift) {
				place, _ := s.scored(m, sheet.Picture, shift)
				place.isExact = true
				s.budget -= placeCost + claimCost*len(m.window)
				s.placeCount++
				found = append(found, place)
			}
		}
	}
	slices.SortStableFunc(found, better)
	return found
}

// likestPlace returns the nearby place that is most like a motif, if any has half of its full score.
func (s *Search) likestPlace(ways [2]*motif, sheet Sheet) (best placement, found bool) {
	near := grown(grid.Area(0, 0, 1, 1), nearColumns, nearRows)
	for _, m := range ways {
		for shift := range gridkit.Cells(near) {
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
