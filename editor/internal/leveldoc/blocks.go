package leveldoc

import (
	"cmp"
	"maps"
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
)

// This file decides which blocks of rows hold newly drawn cells.

// chunk is the largest block that drawing makes or grows, so that rows stay readable.
var chunk = grid.Pt(80, 25)

func floorMod(a, b int) int { return (a%b + b) % b }

// locate returns the cell of the block that shows at p on a layer that may repeat, and whether
// there is one.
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
		return grid.Point{}, inside
	}
	return b.inSquares(p), inside
}

// inSquares turns a distance in the level into one in the block's own cells.
func (b *block) inSquares(p grid.Point) grid.Point {
	return grid.Pt(p.X/max(b.square.X, 1), p.Y/max(b.square.Y, 1))
}

// written returns the columns and rows that the block has in the file.
func (b *block) written() grid.Point { return b.inSquares(b.area.Size()) }

func (b *block) isBlank() bool {
	for y := range b.written().Y {
		if slices.ContainsFunc(b.cells.Row(y), func(c grid.Cell) bool { return c.Glyph != 0 }) {
			return false
		}
	}
	return true
}

// cellAt returns the last opaque cell that the blocks have at p.
func cellAt(blocks []block, p, repeat grid.Point) grid.Cell {
	for i := len(blocks) - 1; i >= 0; i-- {
		at, inside := blocks[i].locate(p, repeat)
		if inside && blocks[i].cells.At(at.X, at.Y).Glyph != 0 {
			return blocks[i].cells.At(at.X, at.Y)
		}
	}
	return grid.Cell{}
}

// distribute returns copies of the blocks that a patch changes, and then any new ones. An
// erased cell is cleared in every block, and becomes hole where a fill would still show.
func distribute(blocks []block, patch canvas.Patch, repeat grid.Point, hole grid.Cell) []block {
	d := distributor{blocks: slices.Clone(blocks), repeat: repeat, changed: map[int]bool{}}
	homeless := canvas.Patch{}
	for _, p := range slices.SortedFunc(maps.Keys(patch), readingOrder) { // a square takes the last of its cells
		c := patch[p]
		if c.Glyph == 0 {
			d.erase(p)
			under := cellAt(d.blocks, p, repeat)
			if under.Glyph == 0 || under == hole {
				continue
			}
			c = hole
		}
		if !d.put(p, c) {
			homeless[p] = c
		}
	}
	for _, part := range byChunk(homeless) {
		d.house(part)
	}
	var result []block
	for _, i := range slices.Sorted(maps.Keys(d.changed)) {
		result = append(result, d.blocks[i])
	}
	return result
}

// distributor changes copies of the blocks of one sheet.
type distributor struct {
	blocks  []block
	repeat  grid.Point
	changed map[int]bool // by index; these blocks have cells of their own
}

// set changes a cell of a block, by its place in the block.
func (d *distributor) set(i int, at grid.Point, c grid.Cell) {
	b := &d.blocks[i]
	if b.cells.At(at.X, at.Y) == c {
		return
	}
	if !d.changed[i] {
		b.cells = b.cells.Clone()
		d.changed[i] = true
	}
	b.cells.Set(at.X, at.Y, c)
}

// erase clears a cell in every block of rows that has it.
func (d *distributor) erase(p grid.Point) {
	for i := range d.blocks {
		at, inside := d.blocks[i].locate(p, d.repeat)
		if inside && !d.blocks[i].fill {
			d.set(i, at, grid.Cell{})
		}
	}
}

// put writes a cell into the frontmost block at its place, and reports whether it could. It
// cannot if that block is a fill, or has room for only half of a wide character.
func (d *distributor) put(p grid.Point, c grid.Cell) bool {
	left, right := p, p
	if c.Glyph == grid.Tail {
		left.X--
	} else if grid.GlyphWidth(c.Glyph) == 2 {
		right.X++
	}
	for i := len(d.blocks) - 1; i >= 0; i-- {
		b := &d.blocks[i]
		_, hasLeft := b.locate(left, d.repeat)
		_, hasRight := b.locate(right, d.repeat)
		if !hasLeft && !hasRight {
			continue
		}
		if hasLeft != hasRight || b.fill {
			return false
		}
		at, _ := b.locate(p, d.repeat)
		d.set(i, at, c)
		return true
	}
	return false
}

// house puts cells into a new block, or grows the last block round them if it is near. Only the
// last can grow, because nothing is written over it.
func (d *distributor) house(cells canvas.Patch) {
	area := cells.Bounds()
	home := block{entry: noEntry, area: area}
	last := len(d.blocks) - 1
	if last >= 0 && canGrow(d.blocks[last], area) {
		home = d.blocks[last]
		d.blocks = d.blocks[:last]
		area = home.area.Union(area)
	}
	grown := grid.New(area.Dx(), area.Dy())
	shift := home.area.Min.Sub(area.Min)
	grown.Draw(shift.X, shift.Y, home.cells)
	for p, c := range cells {
		grown.Set(p.X-area.Min.X, p.Y-area.Min.Y, c)
	}
	home.area = area
	home.cells = grown
	d.changed[len(d.blocks)] = true
	d.blocks = append(d.blocks, home)
}

func canGrow(b block, over grid.Rect) bool {
	const reach = 3 // cells
	union := b.area.Union(over)
	isNear := b.area.Inset(-reach).Overlaps(over)
	isPlain := !b.fill && !b.guarded && b.square == (grid.Point{})
	return isPlain && isNear && union.Dx() <= chunk.X && union.Dy() <= chunk.Y
}

func readingOrder(a, b grid.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// byChunk cuts a patch into parts that are each about a chunk at most, in reading order.
func byChunk(patch canvas.Patch) []canvas.Patch {
	corner := patch.Bounds().Min
	chunks := map[grid.Point]canvas.Patch{}
	for p, c := range patch {
		from := p.Sub(corner)
		if c.Glyph == grid.Tail {
			from.X-- // it stays with its first half
		}
		key := grid.Pt(from.X/chunk.X, from.Y/chunk.Y)
		if chunks[key] == nil {
			chunks[key] = canvas.Patch{}
		}
		chunks[key][p] = c
	}
	var parts []canvas.Patch
	for _, key := range slices.SortedFunc(maps.Keys(chunks), readingOrder) {
		parts = append(parts, chunks[key])
	}
	return parts
}
