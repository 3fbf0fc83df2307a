package leveldoc

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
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
	const mostParallax = 3
	return grid.Rect{Min: chunk.Mul(-2), Max: grid.Pt(min(s.doc.size.X*mostParallax, level.MaxWidth), s.doc.size.Y*mostParallax).Add(chunk.Mul(2))}
}

// At implements canvas.Surface.
func (s Sheet) At(p grid.Point) grid.Cell {
	if s.number != Ground {
		l := &s.doc.layers[s.number]
		return cellAt(l.blocks, p, l.repeat)
	}
	c := cellAt(s.doc.ground, p, grid.Point{})
	if c.Glyph != holeKey {
		return c
	}
	return grid.Cell{}
}

// Apply changes cells of the sheet.
func (s Sheet) Apply(patch canvas.Patch) error {
	if s.number == Ground {
		for p, c := range patch {
			patch[p] = s.doc.Tile(s.doc.TileOf(c))
			if patch[p].Glyph == holeKey {
				patch[p] = grid.Cell{}
			}
		}
	}
	switch {
	case len(patch.Settle(s, s.Bounds())) == 0:
	case s.number == Ground:
		return s.doc.paintGround(patch)
	default:
		s.doc.paintLayer(s.number, patch)
	}
	return nil
}

// pieceSlot returns the index at which a new piece goes, in front of a layer's others.
func (d *Doc) pieceSlot(number int) int {
	l := d.layers[number]
	last := slices.Max(append([]int{l.entry}, l.pieces...))
	if last >= 0 {
		return last + 1
	}
	return len(d.entries) - 1
}

func (d *Doc) paintLayer(number int, patch canvas.Patch) {
	blocks := distribute(d.layers[number].blocks, patch, d.layers[number].repeat, grid.Cell{})
	var all []block
	for _, l := range d.layers {
		all = append(all, l.blocks...)
	}
	newAt := d.pieceSlot(number)
	top := min(newAt, d.after(Settings()...))
	// Inks must come before the art that names them. If they do not yet, or their keys grow
	// longer, every ink is declared again at the top and every block is written again.
	inkAt, w := d.last("ink")+1, newWriter(d.inks, blocks)
	redeclare := len(d.inks) == 0 || w.Widened || inkAt > newAt || len(all) > 0 && inkAt > all[0].entry
	if redeclare {
		for _, b := range all {
			top = min(top, b.entry)
			if !slices.ContainsFunc(blocks, func(changed block) bool { return changed.entry == b.entry }) {
				blocks = append(blocks, b)
			}
		}
		w, inkAt = newWriter(d.inks, blocks), top
	}
	oldKeyWidth := max(len((&art.Reader{Inks: d.inks}).FirstInk().Key), 1)
	d.edit(func(entries []*entry) []*entry {
		anchor := entries[:inkAt:inkAt]
		rest := splice(entries, blocks, newAt, func(b block) []*entry { return []*entry{d.writeArt(b, w, oldKeyWidth)} })[inkAt:]
		lines := w.NewLines()
		var inks []*entry
		if redeclare {
			for _, e := range entries {
				if e.Kind == "ink" && len(inks) < len(d.inks) {
					inks = append(inks, newEntry(e.lead, strings.Replace(e.line, "ink "+d.inks[len(inks)].Key, "ink "+w.Inks[len(inks)].Key, 1)))
				}
			}
			isInk := func(e *entry) bool { return e.Kind == "ink" }
			anchor, rest = slices.DeleteFunc(slices.Clone(anchor), isInk), slices.DeleteFunc(rest, isInk)
		}
		for _, line := range lines {
			inks = append(inks, newEntry(nil, line))
		}
		return slices.Concat(anchor, inks, rest)
	})
}

func newWriter(inks []art.Ink, blocks []block) *art.Writer {
	var grids []grid.Grid
	for _, b := range blocks {
		grids = append(grids, b.cells)
	}
	return art.NewWriter(inks, grids...)
}

func (d *Doc) writeArt(b block, w *art.Writer, oldKeyWidth int) *entry {
	plain, key := w.FirstInk(), ""
	i := slices.Index(d.inks, b.plain)
	if b.entry >= 0 && i >= 0 && d.entries[b.entry].Get("ink") != "" {
		plain, key = w.Inks[i], w.Inks[i].Key
	}
	e := d.rewrite(b, "art", func(y int, was string) string {
		var old art.Row
		if was != "" {
			old = art.SplitRow(was, b.area.Dx(), oldKeyWidth)
		}
		return w.Row(art.Cells(b.cells, y, b.area.Dx()), plain, old)
	})
	if key != e.Get("ink") {
		e = newEntry(e.lead, e.With("ink", key).String(), e.body...)
	}
	return e
}

// The glyphs of the tiles that have no key of their own: one that empties a filled cell, and
// an empty one that has a material.
const holeKey, SpikeKey = '.', '^'

// materialColors tell materials apart. The first is for none.
var materialColors = [...]uint32{0x60e080, 0xffa040, 0x60d0ff, 0xff70c0, 0xffff60, 0xb090ff}

func materialColor(i int) grid.Color {
	return grid.Hex(materialColors[i%len(materialColors)] - uint32(i/len(materialColors)))
}

// Tile returns the cell that stands for a tile on the Ground: its glyph is the shape, and its
// colour the material.
func (d *Doc) Tile(shape level.Shape, material string) grid.Cell {
	if !slices.Contains(d.materials, material) {
		d.materials = append(d.materials, material)
	}
	c := grid.Cell{Glyph: rune(level.ShapeKeys[shape]), FG: materialColor(slices.Index(d.materials, material))}
	if shape == level.Empty {
		c.Glyph = SpikeKey
		if material == "" {
			c.Glyph = holeKey
		}
	}
	return c
}

// TileOf is the reverse of Tile. A glyph that is no shape's is solid.
func (d *Doc) TileOf(c grid.Cell) (shape level.Shape, material string) {
	for i, name := range d.materials {
		if materialColor(i) == c.FG {
			material = name
		}
	}
	i := strings.IndexRune(level.ShapeKeys, c.Glyph)
	switch {
	case c.Glyph == SpikeKey:
		return level.Empty, material
	case c.Glyph == 0, c.Glyph == holeKey, i == 0:
		return level.Empty, ""
	default:
		return level.Shape(max(i, int(level.Solid))), material
	}
}

func (d *Doc) tileWords(c grid.Cell) string {
	shape, material := d.TileOf(c)
	return strings.TrimSpace(level.ShapeNames()[shape] + " " + material)
}

func (d *Doc) paintGround(patch canvas.Patch) (err error) {
	newAt, area := d.after("tile", "tiles", "fill"), patch.Bounds()
	const leastFill = 8
	first := patch[area.Min]
	shape, _ := d.TileOf(first)
	if shape < level.Rise && len(patch) >= leastFill && len(patch) == area.Dx()*area.Dy() &&
		!slices.ContainsFunc(slices.Collect(maps.Values(patch)), func(c grid.Cell) bool { return c != first }) {
		line := fmt.Sprintf("fill %d %d %dx%d %s", area.Min.X, area.Min.Y, area.Dx(), area.Dy(), d.tileWords(first))
		d.edit(func(entries []*entry) []*entry { return slices.Insert(entries, newAt, newEntry(nil, line)) })
		return nil
	}
	spare := ".=+*~%&<>@$?0123456789abcdefghijklmnopqrstuvwxyzABCDEFGIJKLMNOPQRSTUVWXYZ"
	for _, e := range d.entries {
		if e.Kind == "tile" && e.Rest() != "" {
			spare = strings.ReplaceAll(spare, e.Rest()[:1], "")
		}
	}
	declared := map[rune]grid.Cell{} // by this edit, in blocks that come before the rest
	write := func(b block) (entries []*entry) {
		if b.entry < 0 {
			b.legend = d.legend
		}
		keys := map[grid.Cell]rune{{}: ' '}
		for _, legend := range []map[rune]grid.Cell{declared, b.legend} {
			for _, key := range slices.Sorted(maps.Keys(legend)) {
				keys[legend[key]] = key
			}
		}
		e := d.rewrite(b, "tiles", func(y int, was string) string {
			old := art.Row{}
			if was != "" {
				old = art.SplitRow(was, b.area.Dx(), 1)
			}
			row := []rune(old.Indent + "|")
			for _, c := range b.cells.Row(y) {
				if _, ok := keys[c]; !ok && spare == "" {
					err = errors.New("the level has no key left for another kind of tile")
				} else if !ok {
					keys[c], declared[rune(spare[0])], spare = rune(spare[0]), c, spare[1:]
					entries = append(entries, newEntry(nil, fmt.Sprintf("tile %c %s", keys[c], d.tileWords(c))))
				}
				row = append(row, keys[c])
			}
			return string(row) + "|" + old.Comment
		})
		return append(entries, e)
	}
	return d.Group(func() error {
		blocks := distribute(d.ground, patch, grid.Point{}, d.Tile(level.Empty, ""))
		d.edit(func(entries []*entry) []*entry { return splice(entries, blocks, newAt, write) })
		return err
	})
}
