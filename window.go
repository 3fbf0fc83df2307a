package halfcell

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// This file keeps a scene's art inside its Window.

// window returns the cells of the view in which art shows.
func (s *Scene) window() grid.Rect {
	if s.Window.Empty() {
		return grid.Rect{Max: s.Size()}
	}
	return s.Window
}

// cutToWindow drops a picture's scenery outside a window, and covers what reaches over its edge.
// The cover is made in the given memory, which is returned.
func cutToWindow(p *picture.Picture, window grid.Rect, cover []picture.Mark) []picture.Mark {
	cover = cover[:0]
	p.Marks = slices.DeleteFunc(p.Marks, func(m picture.Mark) bool {
		return !m.UI && !cellsUnder(m).Overlaps(window)
	})
	scenery := 0
	for ; scenery < len(p.Marks) && !p.Marks[scenery].UI; scenery++ {
		cells := cellsUnder(p.Marks[scenery])
		if !cells.In(window) {
			cover = appendCover(cover, cells, window, p.Back)
		}
	}
	p.Marks = slices.Insert(p.Marks, scenery, cover...)
	return cover
}

// cellsUnder returns the cells of the view that a mark paints any pixel of.
func cellsUnder(m picture.Mark) grid.Rect {
	corner := grid.Pt(int(m.X), int(m.Y))
	size := grid.Pt(grid.CellWidth, grid.CellHeight)
	if m.Glyph > '~' {
		size.X *= max(grid.GlyphWidth(m.Glyph), 1)
	}
	if m.Shape != picture.Cell {
		margin := grid.Pt(picture.ShapeMargin, picture.ShapeMargin)
		corner, size = corner.Sub(margin), size.Add(margin.Mul(2))
	}
	lastPixel := corner.Add(size).Sub(grid.Pt(1, 1))
	return grid.Rect{Min: cellAt(corner), Max: cellAt(lastPixel).Add(grid.Pt(1, 1))}
}

// appendCover appends a blank mark for each of some cells that is outside a window.
func appendCover(cover []picture.Mark, cells, window grid.Rect, color grid.Color) []picture.Mark {
	blank := picture.Mark{Glyph: ' ', FG: color, BG: color, Depth: uiDepth - 1}
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if !grid.Pt(x, y).In(window) {
				blank.X, blank.Y = int32(x*grid.CellWidth), int32(y*grid.CellHeight)
				cover = append(cover, blank)
			}
		}
	}
	return cover
}
