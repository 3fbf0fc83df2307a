package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/sprites"
)

// sheet is the memory of the drawings in a level. Each is drawn on the same scratch cells, from
// which its rows are copied to pages that last for the frame.
type sheet struct {
	scratch     grid.Grid   // empty between drawings
	changed     grid.Grid   // memory for inLook
	pages       []grid.Grid // of one row each
	page        int         // the one that is being filled
	used        int         // cells of that
	rows        int         // kept in this frame
	spriteCells int         // that the sprites of this frame have counted for
}

// The limits on what drawings put in one frame. What is past them does not show.
const (
	pageCells = 4096 // more than the widest view
	maxPages  = 128
	maxRows   = 32_768

	maxSpriteCells = 1 << 20
	cellsPerPiece  = 128 // for which a sprite, a part or a light counts, besides any that it has
)

// beginFrame frees all that the last frame kept.
func (s *sheet) beginFrame() { *s = sheet{scratch: s.scratch, changed: s.changed, pages: s.pages} }

// blank returns empty cells of a size, which the caller must leave empty.
func (s *sheet) blank(size grid.Point) grid.Grid {
	if s.scratch.Size() != size {
		s.scratch = grid.New(size.X, size.Y)
	}
	return s.scratch
}

// inLook returns art in a look. It is valid until the next call.
func (s *sheet) inLook(art grid.Grid, look sprites.Look) grid.Grid {
	changed := gridkit.Reuse(&s.changed, art.Size())
	look.Copy(changed, art)
	return changed
}

// keep copies a row without its empty ends, and says how many cells it skipped at the start. The
// copy is empty if the row is, or if the frame has no more room.
func (s *sheet) keep(row []grid.Cell) (kept grid.Grid, skipped int) {
	for skipped < len(row) && row[skipped].Glyph == 0 {
		skipped++
	}
	row = row[skipped:]
	for len(row) > 0 && row[len(row)-1].Glyph == 0 {
		row = row[:len(row)-1]
	}
	if s.used+len(row) > pageCells {
		s.page++
		s.used = 0
	}
	if len(row) == 0 || s.page >= maxPages || s.rows == maxRows {
		return grid.Grid{}, 0
	}
	if s.page == len(s.pages) {
		s.pages = append(s.pages, grid.New(pageCells, 1))
	}
	kept = s.pages[s.page].View(grid.Area(s.used, 0, len(row), 1))
	copy(kept.Row(0), row)
	s.used += len(row)
	s.rows++
	return kept, skipped
}
