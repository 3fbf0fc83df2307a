package leveldoc

import (
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/draft"
	"github.com/halfcell/halfcell/grid"
)

// ReplaceWithArt puts a block of art where a stamp is among its layer's pieces, so that the same things
// lie behind it and in front. The block keeps the stamp's guard and comments.
func (d *Doc) ReplaceWithArt(stamp Thing, corner grid.Point, cells grid.Grid) {
	size := cells.Size()
	line := draft.Parse(fmt.Sprintf("art %d %d %dx%d", corner.X, corner.Y, size.X, size.Y))
	old := d.entries[stamp.Entry]
	text := line.With(draft.Guard, stamp.Get(draft.Guard)).String() + " " + strings.TrimSpace(old.node.Trailer())
	blankRows := slices.Repeat([]string{"|" + strings.Repeat(" ", size.X) + "|"}, size.Y)
	d.replace(stamp.Entry, newEntry(old.above, strings.TrimSpace(text), blankRows...))

	blocks := d.layers[stamp.Layer].blocks
	filled := blocks[slices.IndexFunc(blocks, func(b block) bool { return b.entry == stamp.Entry })]
	filled.cells = cells
	d.writeBlocks(stamp.Layer, []block{filled})
}
