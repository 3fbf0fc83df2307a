package art

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// Row is the text of a row of art in its parts, without the bars.
type Row struct {
	Indent  string
	Glyphs  string
	Gap     string   // between the two pairs of bars
	Keys    []string // one for each cell, or nil if the row has no second pair of bars
	Comment string   // with the space before it
}

// SplitRow takes apart a line that ReadArt has read as width cells, with keys of keyWidth.
// A line that is too short for that gives the zero Row.
func SplitRow(line string, width, keyWidth int) Row {
	var row Row
	var rest string
	row.Indent, rest, _ = strings.Cut(line, "|")
	row.Glyphs, rest = cutColumns(rest, width)
	if row.Glyphs == "" {
		return Row{}
	}
	gap, keys, hasBar := strings.Cut(rest, "|")
	if !hasBar || strings.Trim(gap, " \t") != "" {
		row.Comment = rest
		return row
	}
	if len(keys) <= width*keyWidth {
		return Row{}
	}
	row.Gap = gap
	for x := range width {
		row.Keys = append(row.Keys, keys[x*keyWidth:][:keyWidth])
	}
	row.Comment = keys[width*keyWidth+1:]
	return row
}

// cutColumns returns the first width columns of text, and what follows the bar after them.
// Both are empty if the text ends before that bar.
func cutColumns(text string, width int) (glyphs, rest string) {
	columns := 0
	for at, glyph := range text {
		if columns >= width {
			return text[:at], text[at+1:]
		}
		columns += grid.GlyphWidth(glyph)
	}
	return "", ""
}

// keysEveryGlyph reports whether the row gives a key even to glyphs in the first ink, as some
// authors do and others do not.
func (r Row) keysEveryGlyph() bool {
	x := 0
	for _, glyph := range r.Glyphs {
		if x < len(r.Keys) && glyph != ' ' && strings.TrimSpace(r.Keys[x]) == "" {
			return false
		}
		x += grid.GlyphWidth(glyph)
	}
	return true
}

// Cells returns width cells of row y as a file holds them: a transparent cell has no colours,
// any other has one, a glyph that cannot be art is '?', and half of a wide character is a space.
func Cells(g grid.Grid, y, width int) []grid.Cell {
	cells := make([]grid.Cell, width)
	for x := 0; x < width; x++ {
		c := g.At(x, y)
		c.FG = c.FG.Or(grid.White)
		wide := grid.GlyphWidth(c.Glyph) == 2
		switch {
		case c.Glyph == 0:
			continue
		case wide && x+1 < width && g.At(x+1, y).Glyph == grid.Tail:
			cells[x] = c
			x++
			c.Glyph = grid.Tail
		case wide || c.Glyph == grid.Tail:
			c.Glyph = ' '
		case Unfit(c.Glyph) != "":
			c.Glyph = '?'
		}
		cells[x] = c
	}
	return cells
}
