package leveldoc

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

// This file decides which blocks of rows hold newly drawn cells.

// chunk is the largest block that drawing makes or grows, so that rows stay readable.
var chunk = grid.Pt(80, 25)

func floorMod(a, b int) int { return (a%b + b) % b }

// locate returns the cell of the block that shows at p on a layer that may repeat.
func (b *block) locate(p, repeat grid.Point) (grid.Point, bool) {
	p = p.Sub(b.area.Min)
	if repeat.X > 0 && (p.X < 0 || p.X >= b.area.Dx()) {
		p.X = floorMod(p.X, repeat.X)
	}
	if repeat.Y > 0 && (p.Y < 0 || p.Y >= b.area.Dy()) {
		p.Y = floorMod(p.Y, repeat.Y)
	}
	inside := p.In(grid.Rect{Max: b.area.Size()})
	if b.fill {
		p = grid.Point{}
	}
	return p, inside
}

// cellAt returns the last opaque cell that the blocks have at p.
func cellAt(blocks []block, p, repeat grid.Point) grid.Cell {
	for i := len(blocks) - 1; i >= 0; i-- {
		at, ok := blocks[i].locate(p, repeat)
		if ok && blocks[i].cells.At(at.X, at.Y).Glyph != 0 {
			return blocks[i].cells.At(at.X, at.Y)
		}
	}
	return grid.Cell{}
}

// distribute returns copies of the blocks that a patch changes, and then any new ones. An
// erased cell is cleared in every block, and becomes hole where a fill would still show.
func distribute(blocks []block, patch canvas.Patch, repeat grid.Point, hole grid.Cell) []block {
	blocks, changed, homeless := slices.Clone(blocks), map[int]bool{}, canvas.Patch{}
	write := func(i int, at grid.Point, c grid.Cell) {
		b := &blocks[i]
		if b.cells.At(at.X, at.Y) != c {
			if !changed[i] {
				b.cells, changed[i] = b.cells.Clone(), true
			}
			b.cells.Set(at.X, at.Y, c)
		}
	}
next:
	for p, c := range patch {
		if c.Glyph == 0 {
			for i := range blocks {
				at, ok := blocks[i].locate(p, repeat)
				if ok && !blocks[i].fill {
					write(i, at, c)
				}
			}
			under := cellAt(blocks, p, repeat)
			if under.Glyph == 0 || under == hole {
				continue
			}
			c = hole
		}
		// A wide character stays in one block.
		left, right := p, p
		if c.Glyph == grid.Tail {
			left.X--
		} else if grid.GlyphWidth(c.Glyph) == 2 {
			right.X++
		}
		for i := len(blocks) - 1; i >= 0; i-- {
			_, hasLeft := blocks[i].locate(left, repeat)
			_, hasRight := blocks[i].locate(right, repeat)
			if hasLeft && hasRight && !blocks[i].fill {
				at, _ := blocks[i].locate(p, repeat)
				write(i, at, c)
				continue next
			}
			if hasLeft || hasRight {
				break
			}
		}
		homeless[p] = c
	}
	for _, cells := range byChunk(homeless) {
		// Only the last block can grow: nothing is written over it.
		const reach = 3
		area, last := cells.Bounds(), len(blocks)-1
		grown := block{entry: -1, area: area}
		if last >= 0 && !blocks[last].fill && blocks[last].area.Inset(-reach).Overlaps(area) {
			union := blocks[last].area.Union(area)
			if union.Dx() <= chunk.X && union.Dy() <= chunk.Y {
				grown, blocks, area = blocks[last], blocks[:last], union
			}
		}
		art := grid.New(area.Dx(), area.Dy())
		art.Draw(grown.area.Min.X-area.Min.X, grown.area.Min.Y-area.Min.Y, grown.cells)
		for p, c := range cells {
			art.Set(p.X-area.Min.X, p.Y-area.Min.Y, c)
		}
		grown.area, grown.cells, changed[len(blocks)] = area, art, true
		blocks = append(blocks, grown)
	}
	var result []block
	for _, i := range slices.Sorted(maps.Keys(changed)) {
		result = append(result, blocks[i])
	}
	return result
}

// byChunk cuts a patch into parts that are each about a chunk at most, in reading order.
func byChunk(patch canvas.Patch) (parts []canvas.Patch) {
	corner, chunks := patch.Bounds().Min, map[grid.Point]canvas.Patch{}
	for p, c := range patch {
		from := p.Sub(corner)
		if c.Glyph == grid.Tail {
			from.X--
		}
		key := grid.Pt(from.X/chunk.X, from.Y/chunk.Y)
		if chunks[key] == nil {
			chunks[key] = canvas.Patch{}
		}
		chunks[key][p] = c
	}
	for _, key := range slices.SortedFunc(maps.Keys(chunks), func(a, b grid.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }) {
		parts = append(parts, chunks[key])
	}
	return parts
}

func (b *block) isBlank() bool {
	for y := range b.area.Dy() {
		if slices.ContainsFunc(b.cells.Row(y), func(c grid.Cell) bool { return c.Glyph != 0 }) {
			return false
		}
	}
	return true
}

// rewrite returns the entry for a block, given how to write each row over the line that it
// had, which is "" for a new one. Comments among the old rows stay.
func (d *Doc) rewrite(b block, kind string, row func(y int, was string) string) *entry {
	old := newEntry(nil, kind+" 0 0 1x1")
	if b.entry >= 0 {
		old = d.entries[b.entry]
	}
	line, inPlace := old.line, b.entry >= 0 && areaOf(old.Statement) == b.area
	if !inPlace {
		line = old.With("at", fmt.Sprint(b.area.Min.X, b.area.Min.Y)).With("size", fmt.Sprintf("%dx%d", b.area.Dx(), b.area.Dy())).String()
	}
	var body []string
	y := 0
	for _, was := range old.body {
		if !strings.HasPrefix(strings.TrimSpace(was), "|") {
			body = append(body, was)
		} else if inPlace && y < b.area.Dy() {
			body, y = append(body, row(y, was)), y+1
		}
	}
	for ; y < b.area.Dy(); y++ {
		body = append(body, row(y, ""))
	}
	return newEntry(old.lead, line, body...)
}

// splice returns the entries with each block's replaced by those that write gives for it.
// New blocks go in at the given index, and blank ones go away.
func splice(entries []*entry, blocks []block, newAt int, write func(block) []*entry) (result []*entry) {
	written, blank := map[int][]*entry{}, []int(nil)
	for _, b := range blocks {
		if !b.isBlank() {
			written[b.entry] = append(written[b.entry], write(b)...)
		} else if b.entry >= 0 {
			written[b.entry] = nil
		}
	}
	for i, e := range entries {
		if i == newAt {
			result = append(result, written[-1]...)
		}
		if replacement, ok := written[i]; !ok {
			result = append(result, e)
		} else if result = append(result, replacement...); replacement == nil {
			blank, result = append(blank, len(result)), append(result, e)
		}
	}
	return without(result, blank...)
}
