package leveldoc

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
)

// This file writes what is drawn on a layer as "art" and "ink" statements.

func (d *Doc) paintLayer(number int, patch canvas.Patch) {
	l := d.layers[number]
	d.writeBlocks(number, distribute(l.blocks, patch, l.repeat, grid.Cell{}))
}

// writeBlocks writes the blocks of a layer that have changed or are new, and any inks that they need.
func (d *Doc) writeBlocks(number int, changed []block) {
	newAt := d.pieceSlot(number)
	writer := newWriter(d.inks, changed)

	// Inks must come before the art that names them.
	all := d.allArt()
	inkAt := d.last("ink") + 1
	inksComeLate := inkAt > newAt || len(all) > 0 && inkAt > all[0].entry
	if len(d.inks) == 0 || writer.Widened || inksComeLate {
		d.rewriteAllArt(changed, newAt)
		return
	}
	entries := d.withArt(changed, newAt, writer)
	d.edit(slices.Insert(entries, inkAt, newInks(writer)...))
}

// rewriteAllArt declares every ink again at the top of the file, and writes every block again.
func (d *Doc) rewriteAllArt(changed []block, newAt int) {
	top := min(newAt, d.after(Settings()...))
	for _, b := range d.allArt() {
		top = min(top, b.entry)
		if !slices.ContainsFunc(changed, func(other block) bool { return other.entry == b.entry }) {
			changed = append(changed, b)
		}
	}
	writer := newWriter(d.inks, changed)
	before := slices.DeleteFunc(slices.Clone(d.entries[:top]), isInk)
	after := slices.DeleteFunc(d.withArt(changed, newAt, writer)[top:], isInk)
	d.edit(slices.Concat(before, d.rekeyedInks(writer), newInks(writer), after))
}

// withArt returns the entries with some blocks written again, and the new ones at the index newAt.
func (d *Doc) withArt(blocks []block, newAt int, writer *art.Writer) []*entry {
	return splice(d.entries, blocks, newAt, func(b block) []*entry { return []*entry{d.writeArt(b, writer)} })
}

// newInks returns the statements of the inks that the writer has had to add.
func newInks(writer *art.Writer) []*entry {
	var inks []*entry
	for _, line := range writer.NewLines() {
		inks = append(inks, newEntry(nil, line))
	}
	return inks
}

func isInk(e *entry) bool { return e.Kind == "ink" }

// allArt returns the blocks of every layer.
func (d *Doc) allArt() []block {
	var all []block
	for _, l := range d.layers {
		all = append(all, l.blocks...)
	}
	return all
}

func newWriter(inks art.Inks, blocks []block) *art.Writer {
	var grids []grid.Grid
	for _, b := range blocks {
		grids = append(grids, b.cells)
	}
	return art.NewWriter(inks, grids...)
}

// rekeyedInks returns the file's "ink" statements, with the keys that the writer has for them.
func (d *Doc) rekeyedInks(writer *art.Writer) []*entry {
	var inks []*entry
	for _, e := range d.entries {
		i := len(inks)
		if isInk(e) && i < len(d.inks) {
			line := e.replaceAfterWord(d.inks[i].Key, writer.Inks[i].Key)
			inks = append(inks, newEntry(e.above, line))
		}
	}
	return inks
}

// writeArt returns the entry for a block of art.
func (d *Doc) writeArt(b block, writer *art.Writer) *entry {
	plain := writer.Inks.First()
	plainKey := "" // what follows "ink" in the statement
	i := slices.Index(d.inks, b.plain)
	if i >= 0 && b.entry != noEntry && d.entries[b.entry].Get("ink") != "" {
		plain = writer.Inks[i]
		plainKey = plain.Key
	}
	width := b.area.Dx()
	e := d.rewrite(b, "art", func(y int, was string) string {
		old := art.SplitRow(was, width, d.inks.KeyWidth())
		return writer.Row(art.Cells(b.cells, y, width), plain, old)
	})
	if plainKey != e.Get("ink") {
		return e.withLine(e.With("ink", plainKey))
	}
	return e
}
