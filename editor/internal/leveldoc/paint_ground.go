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

// This file writes what is drawn on the Ground as "fill", "tiles" and "tile" statements.

func (d *Doc) paintGround(patch canvas.Patch) error {
	newAt := d.after(level.Table.WordsOf(level.Ground)...)
	if d.isFill(patch) {
		area := patch.Bounds()
		tile := d.tileWords(patch[area.Min])
		line := fmt.Sprintf("fill %d %d %dx%d %s", area.Min.X, area.Min.Y, area.Dx(), area.Dy(), tile)
		d.insert(newAt, newEntry(nil, line))
		return nil
	}
	writer := tileWriter{doc: d, spare: d.spareKeys(), declared: legend{}}
	changed := distribute(d.ground, patch, grid.Point{}, d.Tile(level.Empty, ""))
	entries := splice(d.entries, changed, newAt, writer.write)
	if writer.outOfKeys {
		return errors.New("the level has no key left for another kind of tile")
	}
	d.edit(entries)
	return nil
}

// isFill reports whether a patch is best written as a fill: it is a whole rectangle of one tile
// that is no slope and places nothing, and is not tiny.
func (d *Doc) isFill(patch canvas.Patch) bool {
	const leastCells = 8
	area := patch.Bounds()
	if len(patch) < leastCells || len(patch) != area.Dx()*area.Dy() {
		return false
	}
	first := patch[area.Min]
	for _, c := range patch {
		if c != first {
			return false
		}
	}
	shape, _ := d.TileOf(first)
	words, isWhole := d.WholeOf(first)
	placesSomething := isWhole && strings.Contains(words, " ")
	return !level.Tile{Shape: shape}.IsSlope() && !placesSomething
}

// spareKeys returns the keys that no shape or "tile" statement has, the best first.
func (d *Doc) spareKeys() string {
	spare := ".=+*~%&<>@$?0123456789abcdefghijklmnopqrstuvwxyzABCDEFGIJKLMNOPQRSTUVWXYZ"
	for _, e := range d.entries {
		if e.Kind == "tile" && e.Get("key") != "" {
			spare = strings.ReplaceAll(spare, e.Get("key")[:1], "")
		}
	}
	return spare
}

// tileWriter writes the blocks of one edit in the file's order, and declares the keys that they lack.
type tileWriter struct {
	doc       *Doc
	spare     string // keys
	declared  legend // by this edit, above the blocks that are still to be written
	outOfKeys bool
}

// write returns the entry of a block, after a "tile" statement for each new key.
func (w *tileWriter) write(b block) []*entry {
	keys := w.keysFor(b)
	var entries []*entry
	for y := range b.written().Y {
		for _, c := range b.cells.Row(y) {
			if _, known := keys[c]; known {
				continue
			}
			if w.spare == "" {
				w.outOfKeys = true
				return nil
			}
			key := rune(w.spare[0])
			w.spare = w.spare[1:]
			w.declared[key] = c
			keys[c] = key
			entries = append(entries, newEntry(nil, fmt.Sprintf("tile %c %s", key, w.doc.tileWords(c))))
		}
	}
	tiles := w.doc.rewrite(b, "tiles", func(y int, was string) string {
		old := art.SplitRow(was, b.written().X, 1)
		var row []rune
		for _, c := range b.cells.Row(y) {
			row = append(row, keys[c])
		}
		return old.Indent + "|" + string(row) + "|" + old.Comment
	})
	return append(entries, tiles)
}

// keysFor returns the key of each tile that a block can name already.
func (w *tileWriter) keysFor(b block) map[grid.Cell]rune {
	own := b.legend
	if b.entry == noEntry {
		own = w.doc.legend
	}
	keys := map[grid.Cell]rune{{}: ' '}
	for _, known := range []legend{w.declared, own} {
		for _, key := range slices.Sorted(maps.Keys(known)) {
			keys[known[key]] = key
		}
	}
	return keys
}
