package canvas

import (
	"maps"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/symmetry"
	"github.com/halfcell/halfcell/sprites"
)

// Copy returns the cells of an area.
func Copy(s Surface, area grid.Rect) grid.Grid {
	clip := grid.New(area.Dx(), area.Dy())
	for y := range area.Dy() {
		for x := range area.Dx() {
			clip.Set(x, y, s.At(area.Min.Add(grid.Pt(x, y))))
		}
	}
	return clip
}

// Change returns the patch that passes each opaque cell of an area through change.
func Change(s Surface, area grid.Rect, change func(grid.Cell) grid.Cell) Patch {
	patch := Patch{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := s.At(grid.Pt(x, y))
			if c.Glyph != 0 && change(c) != c {
				patch[grid.Pt(x, y)] = change(c)
			}
		}
	}
	return patch
}

// Erase returns the patch that clears an area.
func Erase(s Surface, area grid.Rect) Patch {
	return Change(s, area, func(grid.Cell) grid.Cell { return grid.Cell{} })
}

// Stamp adds the opaque cells of clip to the patch, with its top-left corner at a cell, and
// returns the patch.
func (patch Patch) Stamp(clip grid.Grid, at grid.Point) Patch {
	for y := range clip.Size().Y {
		for x, c := range clip.Row(y) {
			if c.Glyph != 0 {
				patch[at.Add(grid.Pt(x, y))] = c
			}
		}
	}
	return patch
}

// Mirror returns the patch that turns an area left to right, with glyphs such as '/' and 'b' swapped.
func Mirror(s Surface, area grid.Rect) Patch {
	clip := Copy(s, area)
	// A Look keeps the halves of a wide character in order. It swaps only some glyphs, so that is undone.
	clip = sprites.Look{Mirror: true}.Apply(clip)
	for y := range area.Dy() {
		for x, c := range clip.Row(y) {
			clip.Row(y)[x].Glyph = symmetry.Mirrored(sprites.MirrorGlyph(c.Glyph))
		}
	}
	return Erase(s, area).Stamp(clip, area.Min)
}

// Flip returns the patch that turns an area upside down, with glyphs such as '/' and 'b' swapped.
func Flip(s Surface, area grid.Rect) Patch {
	patch := Erase(s, area)
	for p := range Erase(s, area) {
		c := s.At(p)
		c.Glyph = symmetry.Flipped(c.Glyph)
		patch[grid.Pt(p.X, area.Max.Y-1-(p.Y-area.Min.Y))] = c
	}
	return patch
}

// Symmetric returns the patch together with its reflection in the upright middle of an area.
// Wide characters have none.
func (patch Patch) Symmetric(area grid.Rect) Patch {
	both := make(Patch, 2*len(patch))
	for p, c := range patch {
		if c.Glyph != grid.Tail && grid.GlyphWidth(c.Glyph) < 2 && p.In(area) {
			c.Glyph = symmetry.Mirrored(c.Glyph)
			both[grid.Pt(area.Min.X+area.Max.X-1-p.X, p.Y)] = c
		}
	}
	maps.Copy(both, patch)
	return both
}
