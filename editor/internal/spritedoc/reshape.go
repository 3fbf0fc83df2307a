package spritedoc

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// This file changes every frame at once.

// Resize gives the sprite a new size, with its old top-left corner at a cell of the new one.
func (d *Doc) Resize(size, at grid.Point) error { return d.reshape(size, grid.Point{}, at, at) }

// Trim takes away the rows and columns at the edges that are empty in every frame.
// It returns how far that has moved the art.
func (d *Doc) Trim() (grid.Point, error) {
	var drawn grid.Rect
	eachFrame(d.Sprite, func(f *sprites.Frame) {
		for _, sheet := range sheets(f) {
			for y := range sheet.Size().Y {
				for x, c := range sheet.Row(y) {
					if c.Glyph != 0 {
						drawn = drawn.Union(grid.Area(x, y, 1, 1))
					}
				}
			}
		}
	})
	if drawn.Empty() || drawn == d.Bounds() {
		return grid.Point{}, nil
	}
	return drawn.Min.Mul(-1), d.Resize(drawn.Size(), drawn.Min.Mul(-1))
}

// Splice inserts a row or a column before a cell, or deletes the one that it is in:
// by is (1, 0) or (0, 1) to insert, and their negatives to delete.
func (d *Doc) Splice(cell, by grid.Point) error {
	return d.reshape(d.Sprite.Size.Add(by), cell, grid.Point{}, by)
}

// reshape moves what comes before a cell by one displacement and the rest by another, on each
// axis. Where the two meet, the rest wins.
func (d *Doc) reshape(size, cut, before, after grid.Point) error {
	along := func(at, cut, before, after int) int {
		if at < cut {
			return before
		}
		return after
	}
	shift := func(p grid.Point) grid.Point {
		return grid.Pt(along(p.X, cut.X, before.X, after.X), along(p.Y, cut.Y, before.Y, after.Y))
	}
	isDeleted := func(p grid.Point) bool {
		return after.X < before.X && p.X == cut.X || after.Y < before.Y && p.Y == cut.Y
	}
	move := func(v *grid.Vec) {
		by := shift(grid.Pt(v.X.Floor(), v.Y.Floor()))
		*v = v.Add(grid.At(by.X, by.Y))
	}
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
			move(&s.Anchor)
		}
		s.Size = size
		d.redraw(func(p grid.Point, c grid.Cell) (grid.Point, grid.Cell) {
			if isDeleted(p) {
				c = grid.Cell{}
			}
			return p.Add(shift(p)), c
		})
		s.EachRig(func(r *sprites.Rig) {
			for i := range r.Boxes {
				move(&r.Boxes[i].At)
			}
			for i := range r.Points {
				move(&r.Points[i].At)
			}
			for i := range r.Lights {
				move(&r.Lights[i].Pos)
			}
			for i := range r.Emitters {
				move(&r.Emitters[i].At)
			}
			for i := range r.Parts {
				r.Parts[i].At = r.Parts[i].At.Add(shift(r.Parts[i].At))
			}
		})
		return nil
	})
}

// Recolour passes every opaque cell of every frame through change.
func (d *Doc) Recolour(change func(grid.Cell) grid.Cell) error {
	return d.edit(func() error {
		d.redraw(func(p grid.Point, c grid.Cell) (grid.Point, grid.Cell) { return p, change(c) })
		return nil
	})
}

// redraw replaces every sheet by a new one, onto which place maps each of its opaque cells.
func (d *Doc) redraw(place func(grid.Point, grid.Cell) (grid.Point, grid.Cell)) {
	eachFrame(d.Sprite, func(f *sprites.Frame) {
		for _, sheet := range sheets(f) {
			art := d.blank()
			for y := range sheet.Size().Y {
				for x, c := range sheet.Row(y) {
					if c.Glyph > 0 { // Put makes the tails
						to, c := place(grid.Pt(x, y), c)
						if c.Glyph != 0 && to.In(art.Bounds()) {
							art.Put(to.X, to.Y, c)
						}
					}
				}
			}
			*sheet = art
		}
		f.Flatten()
	})
}
