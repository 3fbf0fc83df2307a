package echo

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/symmetry"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// motif is one cluster of changed cells, and what the picture showed in and round it before.
type motif struct {
	edits []edit
	// core is the cells that an exact place has too, the opaque ones first. It is the box round the
	// edits, grown until it has enough glyphs to tell it by.
	core []sample
	// window is the opaque cells of a larger box, by which places are scored.
	window     []sample
	fullScore  int
	isMirrored bool
}

type edit struct {
	at            grid.Point
	before, after grid.Cell
}

type sample struct {
	at   grid.Point
	cell grid.Cell
}

// clusters returns the cells that differ, in groups of those that are near each other. Two cells
// may lie between, as they do between the sides of a small face.
func clusters(before Sheet, after grid.Grid) [][]grid.Point {
	const columns, rows = 3, 1
	bounds := before.Picture.Bounds()
	seen := map[grid.Point]bool{}
	take := func(cluster []grid.Point, area grid.Rect) []grid.Point {
		for p := range gridkit.Cells(area.Intersect(bounds)) {
			if before.Art.At(p.X, p.Y) != after.At(p.X, p.Y) && !seen[p] {
				seen[p] = true
				cluster = append(cluster, p)
			}
		}
		return cluster
	}
	var all [][]grid.Point
	for first := range gridkit.Cells(bounds) {
		cluster := take(nil, gridkit.Span(first, first))
		for i := 0; i < len(cluster); i++ {
			cluster = take(cluster, grown(gridkit.Span(cluster[i], cluster[i]), columns, rows))
		}
		if cluster != nil {
			all = append(all, cluster)
		}
	}
	return all
}

func grown(r grid.Rect, columns, rows int) grid.Rect {
	by := grid.Pt(columns, rows)
	return grid.Rect{Min: r.Min.Sub(by), Max: r.Max.Add(by)}
}

// samplesIn returns the opaque and the clear cells of an area of a picture.
func samplesIn(picture grid.Grid, area grid.Rect) (opaque, unpainted []sample) {
	for p := range gridkit.Cells(area.Intersect(picture.Bounds())) {
		s := sample{p, picture.At(p.X, p.Y)}
		if s.cell.Glyph == 0 {
			unpainted = append(unpainted, s)
		} else {
			opaque = append(opaque, s)
		}
	}
	return opaque, unpainted
}

// newMotif returns the motif of some changed cells. Its fullScore is 0 if no art was near them.
func newMotif(before Sheet, after grid.Grid, cells []grid.Point) *motif {
	const leastGlyphs = 2
	m := &motif{}
	var box grid.Rect
	for _, p := range cells {
		m.edits = append(m.edits, edit{p, before.Art.At(p.X, p.Y), after.At(p.X, p.Y)})
		box = box.Union(gridkit.Span(p, p))
	}
	for _, by := range [...]grid.Point{{}, {X: 1}, {X: 1, Y: 1}, {X: 3, Y: 2}} {
		core := grown(box, by.X, by.Y)
		opaque, unpainted := samplesIn(before.Picture, core)
		m.core = slices.Concat(opaque, unpainted)
		m.window, _ = samplesIn(before.Picture, grown(core, 2, 1))
		m.fullScore = 0
		if len(opaque) > 0 {
			m.fullScore = len(m.window) * (glyphScore + inkScore)
		}
		if len(opaque) >= leastGlyphs {
			break
		}
	}
	return m
}

// mirrored returns the motif as it is in a picture of a width that is turned left to right. The
// halves of a wide character would change places, so a motif that draws one has no edits then.
func (m *motif) mirrored(width int) *motif {
	across := func(p grid.Point) grid.Point { return grid.Pt(width-1-p.X, p.Y) }
	twinOf := func(c grid.Cell) grid.Cell {
		c.Glyph = symmetry.Mirrored(c.Glyph)
		return c
	}
	turned := func(samples []sample) (twins []sample) {
		for _, s := range samples {
			twins = append(twins, sample{across(s.at), twinOf(s.cell)})
		}
		return twins
	}
	twin := &motif{core: turned(m.core), window: turned(m.window), fullScore: m.fullScore, isMirrored: true}
	if slices.ContainsFunc(m.edits, func(e edit) bool { return e.after.Glyph == grid.Tail }) {
		return twin
	}
	for _, e := range m.edits {
		twin.edits = append(twin.edits, edit{across(e.at), twinOf(e.before), twinOf(e.after)})
	}
	return twin
}

// sameGlyph reports whether a glyph that has been found stands for one of the motif's. Art that was
// mirrored by hand may have kept a letter that has a twin, as the game does.
func (m *motif) sameGlyph(own, found rune) bool {
	if own == found || !m.isMirrored {
		return own == found
	}
	pair := [2]rune{min(own, found), max(own, found)}
	return pair == [2]rune{'b', 'd'} || pair == [2]rune{'p', 'q'}
}
