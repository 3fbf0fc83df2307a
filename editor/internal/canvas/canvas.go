// Package canvas is the drawing that the sprite and level editors share: tools that work out
// which cells change, and the history that undoes them. It knows nothing of keys or screens.
package canvas

import (
	"errors"
	"maps"

	"github.com/halfcell/halfcell/grid"
)

// Surface is something to draw on.
type Surface interface {
	Bounds() grid.Rect
	At(p grid.Point) grid.Cell
}

// Patch holds the cells that an edit changes. The zero Cell erases.
type Patch map[grid.Point]grid.Cell

// Edit works out a new patch for a surface, which it does not change. The same edit can so go to
// many frames, and keep what differs between them.
type Edit func(Surface) Patch

// Edit is the patch as an Edit, which is the same on every surface.
func (patch Patch) Edit(Surface) Patch { return maps.Clone(patch) }

// Over returns the cell at p once the patch has been applied to s.
func (patch Patch) Over(s Surface, p grid.Point) grid.Cell {
	if c, ok := patch[p]; ok {
		return c
	}
	return s.At(p)
}

// Settle drops what lies outside area or changes nothing, and erases each half of a wide
// character that would lose its other half. The left half's ink is that of both. It returns the patch.
func (patch Patch) Settle(s Surface, area grid.Rect) Patch {
	for p := range patch {
		if !p.In(area) {
			delete(patch, p)
		}
	}
	var orphans []grid.Point
	tails := Patch{}
	oneRight := grid.Pt(1, 0)
	for p := range patch {
		// The cell is half of two pairs: with the cell on its left, and with the one on its right.
		for _, left := range [...]grid.Point{p.Sub(oneRight), p} {
			right := left.Add(oneRight)
			head := patch.Over(s, left)
			isWide := grid.GlyphWidth(head.Glyph) == 2
			hasTail := patch.Over(s, right).Glyph == grid.Tail
			switch {
			case isWide && hasTail:
				tail := head
				tail.Glyph = grid.Tail
				tails[right] = tail
			case isWide:
				orphans = append(orphans, left)
			case hasTail:
				orphans = append(orphans, right)
			}
		}
	}
	for _, p := range orphans {
		patch[p] = grid.Cell{}
	}
	maps.Copy(patch, tails)
	for p, c := range patch {
		if c == s.At(p) {
			delete(patch, p)
		}
	}
	return patch
}

// Bounds returns the least rectangle that holds the patch's opaque cells.
func (patch Patch) Bounds() (r grid.Rect) {
	for p, c := range patch {
		if c.Glyph != 0 {
			r = r.Union(grid.Area(p.X, p.Y, 1, 1))
		}
	}
	return r
}

// MaxPatch is the most cells that one edit changes.
const MaxPatch = 1 << 20

// ErrTooMany is the refusal of an edit that would change more than MaxPatch cells.
var ErrTooMany = errors.New("too many cells for one edit")
