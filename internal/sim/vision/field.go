package vision

import (
	"iter"
	"slices"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
)

// Field is the cells that are in view from an eye, whatever their light: those within a radius for
// which IsClear holds, the opaque ones of which any part can be seen, and the eye's neighbours.
// The zero Field is empty, and reuses its memory from one Cast to the next.
type Field struct {
	ground tileset.Map
	eye    grid.Point
	area   grid.Rect // holds every cell that is in view
	inView []bool    // for each cell of the area
	caster *rl.FOV
}

// Cast makes f the field of an eye on a map. The map must not change while f is in use.
func (f *Field) Cast(m tileset.Map, eye grid.Point, radius int) {
	f.ground = m
	f.eye = eye
	reach := grid.Pt(max(radius, 1), max(radius/2, 1))
	f.area = around(eye, reach).Intersect(m.Tiles.Bounds())
	f.inView = zeroed(f.inView, f.area.Dx()*f.area.Dy())
	if !eye.In(f.area) {
		return
	}
	window := gruid.NewRange(f.area.Min.X, f.area.Min.Y, f.area.Max.X, f.area.Max.Y)
	if f.caster == nil {
		f.caster = rl.NewFOV(window)
	}
	f.caster.SetRange(window)
	const seesPastCorners = true
	for _, p := range f.caster.SSCVisionMap(gruid.Point(eye), reach.X, f.isClear, seesPastCorners) {
		cell := grid.Point(p)
		way := cell.Sub(eye)
		if way.X*way.X+4*way.Y*way.Y <= radius*radius {
			f.inView[f.index(cell)] = true
		}
	}
	for cell := range gridkit.Cells(f.neighbours(eye)) {
		f.inView[f.index(cell)] = true
	}
}

func (f *Field) isClear(p gruid.Point) bool { return !f.ground.IsOpaque(p.X, p.Y) }

// Area returns a rectangle that holds all of the field.
func (f *Field) Area() grid.Rect { return f.area }

// Has reports whether a cell is in view.
func (f *Field) Has(cell grid.Point) bool { return cell.In(f.area) && f.inView[f.index(cell)] }

// IsWall reports whether a cell is opaque, and is not the eye's own. Such a cell is seen by the
// light of its Faces, so that no light shows through it.
func (f *Field) IsWall(cell grid.Point) bool {
	return f.ground.IsOpaque(cell.X, cell.Y) && cell != f.eye
}

// Faces yields the neighbours of a wall that are in view and are not walls.
func (f *Field) Faces(wall grid.Point) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for cell := range gridkit.Cells(f.neighbours(wall)) {
			if f.inView[f.index(cell)] && !f.IsWall(cell) && !yield(cell) {
				return
			}
		}
	}
}

// neighbours returns a cell and those that touch it, as far as they are in the field's area.
func (f *Field) neighbours(cell grid.Point) grid.Rect {
	return around(cell, grid.Pt(1, 1)).Intersect(f.area)
}

func (f *Field) index(cell grid.Point) int {
	return (cell.Y-f.area.Min.Y)*f.area.Dx() + cell.X - f.area.Min.X
}

// around returns the cells that are at most so many columns and rows from a cell.
func around(cell, reach grid.Point) grid.Rect {
	return grid.Rect{Min: cell.Sub(reach), Max: cell.Add(reach).Add(grid.Pt(1, 1))}
}

// zeroed returns n zero values, in the memory of old if that has the room.
func zeroed[T any](old []T, n int) []T {
	list := slices.Grow(old[:0], n)[:n]
	clear(list)
	return list
}
