package spritedoc

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// This file changes every frame at once.

// Resize gives the sprite a new size, with its old top-left corner at a cell of the new one.
func (d *Doc) Resize(size, at grid.Point) error {
	return d.reshape(size, displacement{before: at, after: at})
}

// Trim takes away the rows and columns at the edges that are empty in every frame.
// It returns how far that has moved the art.
func (d *Doc) Trim() (grid.Point, error) {
	var drawn grid.Rect
	eachFrame(d.Sprite, func(f *sprites.Frame) {
		for _, sheet := range sheets(f) {
			for p := range opaqueCells(*sheet) {
				drawn = drawn.Union(grid.Area(p.X, p.Y, 1, 1))
			}
		}
	})
	if drawn.Empty() || drawn == d.Bounds() {
		return grid.Point{}, nil
	}
	moved := drawn.Min.Mul(-1)
	return moved, d.Resize(drawn.Size(), moved)
}

func opaqueCells(sheet grid.Grid) iter.Seq2[grid.Point, grid.Cell] {
	return func(yield func(grid.Point, grid.Cell) bool) {
		for y := range sheet.Size().Y {
			for x, c := range sheet.Row(y) {
				if c.Glyph != 0 && !yield(grid.Pt(x, y), c) {
					return
				}
			}
		}
	}
}

// Splice inserts a row or a column before a cell, or deletes the one that it is in:
// by is (1, 0) or (0, 1) to insert, and their negatives to delete.
func (d *Doc) Splice(cell, by grid.Point) error {
	return d.reshape(d.Sprite.Size.Add(by), displacement{cut: cell, after: by})
}

// displacement moves, on each axis, what comes before the cut by one amount and the rest by another.
type displacement struct{ cut, before, after grid.Point }

// of returns how far the cell at p moves.
func (m displacement) of(p grid.Point) grid.Point {
	by := m.after
	if p.X < m.cut.X {
		by.X = m.before.X
	}
	if p.Y < m.cut.Y {
		by.Y = m.before.Y
	}
	return by
}

// deletes reports whether p is in a row or a column that the rest moves over.
func (m displacement) deletes(p grid.Point) bool {
	return m.after.X < m.before.X && p.X == m.cut.X || m.after.Y < m.before.Y && p.Y == m.cut.Y
}

// move moves a position with the cell that it is in.
func (m displacement) move(v *grid.Vec) {
	by := m.of(grid.Pt(v.X.Floor(), v.Y.Floor()))
	*v = v.Add(grid.At(by.X, by.Y))
}

func (m displacement) moveRig(r *sprites.Rig) {
	for i := range r.Boxes {
		m.move(&r.Boxes[i].At)
	}
	for i := range r.Points {
		m.move(&r.Points[i].At)
	}
	for i := range r.Lights {
		m.move(&r.Lights[i].Pos)
	}
	for i := range r.Emitters {
		m.move(&r.Emitters[i].At)
	}
	for i := range r.Parts {
		r.Parts[i].At = r.Parts[i].At.Add(m.of(r.Parts[i].At))
	}
}

// reshape gives the sprite a new size, and moves its art, its anchor and its rigs.
func (d *Doc) reshape(size grid.Point, m displacement) error {
	return d.edit(func() error {
		s := d.Sprite
		err := checkLimits(s, size)
		if err != nil {
			return err
		}
		// An anchor in the middle of the bottom edge stays there.
		feet := func(size grid.Point) grid.Vec { return grid.Vec{X: grid.Int(size.X) / 2, Y: grid.Int(size.Y)} }
		if s.Anchor == feet(s.Size) {
			s.Anchor = feet(size)
		} else {
			m.move(&s.Anchor)
		}
		s.Size = size
		d.redraw(func(p grid.Point, c grid.Cell) (grid.Point, grid.Cell) {
			if m.deletes(p) {
				c = grid.Cell{}
			}
			return p.Add(m.of(p)), c
		})
		s.EachRig(m.moveRig)
		return nil
	})
}

// Recolour passes every opaque cell of every frame through change, but for those of locked sheets.
func (d *Doc) Recolour(change func(grid.Cell) grid.Cell) error {
	return d.edit(func() error {
		recoloured := func(p grid.Point, c grid.Cell) (grid.Point, grid.Cell) { return p, change(c) }
		eachFrame(d.Sprite, func(f *sprites.Frame) {
			labels := d.heldBy(f)
			for _, v := range f.Variants {
				labels = append(labels, VariantLabel(v))
			}
			for i, sheet := range sheets(f) {
				if !d.guards[labels[i]].Locked {
					*sheet = d.redrawn(*sheet, recoloured)
				}
			}
			f.Flatten()
		})
		return nil
	})
}

// placer says where an opaque cell goes, and what it becomes.
type placer func(grid.Point, grid.Cell) (grid.Point, grid.Cell)

// redraw replaces every sheet by a redrawn one.
func (d *Doc) redraw(place placer) {
	eachFrame(d.Sprite, func(f *sprites.Frame) {
		for _, sheet := range sheets(f) {
			*sheet = d.redrawn(*sheet, place)
		}
		f.Flatten()
	})
}

// redrawn returns a new sheet of the sprite's size, onto which place maps each opaque cell of an old one.
func (d *Doc) redrawn(old grid.Grid, place placer) grid.Grid {
	sheet := d.blank()
	for p, c := range opaqueCells(old) {
		if c.Glyph == grid.Tail {
			continue // Put makes it again
		}
		p, c = place(p, c)
		if c.Glyph != 0 && p.In(sheet.Bounds()) {
			sheet.Put(p.X, p.Y, c)
		}
	}
	return sheet
}
