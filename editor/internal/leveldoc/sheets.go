package leveldoc

import (
	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
)

// Ground is the number of the sheet of tiles. The others are the layers, from 0.
const Ground = -1

// Sheet is the art of one layer, less its stamps, or the tiles. It is a canvas.Surface.
type Sheet struct {
	doc    *Doc
	number int
}

// Sheet returns a layer's sheet, or the Ground. It is valid until the layers change.
func (d *Doc) Sheet(number int) Sheet { return Sheet{d, number} }

// Bounds implements canvas.Surface. A layer that slides against the level has room round it.
func (s Sheet) Bounds() grid.Rect {
	if s.number == Ground || s.doc.OnPlayfield(s.number) {
		return grid.Rect{Max: s.doc.size}
	}
	reach := s.doc.size.Mul(level.MaxParallax)
	reach.X = min(reach.X, level.MaxWidth)
	margin := chunk.Mul(2)
	return grid.Rect{Min: margin.Mul(-1), Max: reach.Add(margin)}
}

// At implements canvas.Surface.
func (s Sheet) At(p grid.Point) grid.Cell {
	if s.number != Ground {
		l := &s.doc.layers[s.number]
		return cellAt(l.blocks, p, l.repeat)
	}
	return blankIfHole(cellAt(s.doc.ground, p, grid.Point{}))
}

// Apply changes cells of the sheet.
func (s Sheet) Apply(patch canvas.Patch) error {
	if s.number == Ground {
		for p, c := range patch {
			patch[p] = s.doc.normalTile(c)
		}
	}
	changes := patch.Settle(s, s.Bounds())
	if len(changes) == 0 {
		return nil
	}
	if s.number == Ground {
		return s.doc.paintGround(patch)
	}
	s.doc.paintLayer(s.number, patch)
	return nil
}
