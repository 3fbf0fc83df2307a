package leveldoc

import (
	"fmt"

	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// This file puts changed blocks back among the entries.

// rewrite returns the entry for a block of the given kind. It calls row for the text of each row,
// with the line that the row had, or "" for a new one. Comments among the old rows stay.
func (d *Doc) rewrite(b block, kind string, row func(y int, was string) string) *entry {
	old := newEntry(nil, kind+" 0 0 1x1")
	if b.entry != noEntry {
		old = d.entries[b.entry]
	}
	line := old.line
	inPlace := b.entry != noEntry && level.AreaOf(old.node) == b.area
	if !inPlace {
		at := fmt.Sprintf("%d %d", b.area.Min.X, b.area.Min.Y)
		size := gridkit.FormatSize(b.area.Size())
		line = old.With("at", at).With("size", size).String()
	}
	var below []string
	y := 0
	for _, was := range old.below {
		isComment := !(&syntax.Line{Text: was}).IsRow()
		if isComment {
			below = append(below, was)
		} else if inPlace && y < b.written().Y {
			below = append(below, row(y, was))
			y++
		}
	}
	for ; y < b.written().Y; y++ {
		below = append(below, row(y, ""))
	}
	return newEntry(old.above, line, below...)
}

// splice returns the entries with each block's replaced by those that write gives for it.
// New blocks go in at the index newAt, and blank ones go away.
func splice(entries []*entry, blocks []block, newAt int, write func(block) []*entry) []*entry {
	written := map[int][]*entry{} // by the index of the entry that they replace
	isBlank := map[int]bool{}
	for _, b := range blocks {
		if b.isBlank() {
			isBlank[b.entry] = true
		} else {
			written[b.entry] = append(written[b.entry], write(b)...)
		}
	}
	var result []*entry
	var blanks []int // indexes in result
	for i, e := range entries {
		if i == newAt {
			result = append(result, written[noEntry]...)
		}
		if isBlank[i] {
			blanks = append(blanks, len(result))
		}
		if written[i] != nil {
			result = append(result, written[i]...)
		} else {
			result = append(result, e)
		}
	}
	return without(result, blanks...)
}
