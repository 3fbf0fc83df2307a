package tileset

import (
	"iter"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// Painter makes art of maps, and reuses its memory from frame to frame. The zero Painter is ready.
type Painter struct {
	Calm bool // nothing shimmers

	art  grid.Grid
	used []usedKind // by the kind's number
}

// usedKind is what the painter has found out about a kind in this frame.
type usedKind struct {
	look  *Look      // nil until a cell of the kind is met
	first grid.Point // the first such cell
	frame *grid.Grid // of its sprite
}

// Paint returns the art of the part of a map that is in an area, as it is on a tick, and the cell
// of the map at the art's top-left corner. The caller may change the art, as to hide or dim some
// cells. It is valid until the next call.
func (p *Painter) Paint(m Map, area grid.Rect, tick int) (art grid.Grid, corner grid.Point) {
	art, area = p.Begin(m, area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		cells := art.Row(y - area.Min.Y)
		for i, tile := range m.Tiles.Row(y)[area.Min.X:area.Max.X] {
			cells[i] = p.Cell(m.Kinds, tile.Material, grid.Pt(area.Min.X+i, y), tick)
		}
	}
	return art, area.Min
}

// Begin is the start of Paint, for a caller that fills in the cells itself. It returns the part of
// the area that is in the map, and art for it whose cells are left over from earlier frames.
func (p *Painter) Begin(m Map, area grid.Rect) (art grid.Grid, inMap grid.Rect) {
	p.used = append(p.used[:0], make([]usedKind, len(m.Kinds.kinds))...)
	inMap = area.Intersect(m.Tiles.Bounds())
	return gridkit.Reuse(&p.art, inMap.Size()), inMap
}

// Cell returns what a cell with a kind of tile shows on a tick. It follows Begin.
func (p *Painter) Cell(kinds *Set, number uint8, at grid.Point, tick int) grid.Cell {
	if int(number) >= len(p.used) {
		return grid.Cell{}
	}
	used := &p.used[number]
	if used.look == nil {
		look := &kinds.kinds[number].Look
		*used = usedKind{look: look, first: at, frame: look.frame(tick)}
	}
	c := used.look.cell(at, used.frame)
	if used.look.Shimmer > 0 && !p.Calm {
		return used.look.shimmered(c, at, tick)
	}
	return c
}

// Sprites yields each look with a sprite that the last art has, and the first cell that has it.
func (p *Painter) Sprites() iter.Seq2[*Look, grid.Point] {
	return func(yield func(*Look, grid.Point) bool) {
		for i := range p.used {
			used := &p.used[i]
			if used.look != nil && used.look.Sprite != nil && !yield(used.look, used.first) {
				return
			}
		}
	}
}
