package art

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// keyAlphabet leaves out '|', '#' and ':', which mean something else near a key.
const keyAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" + `+-*/=<>()[]{}!?$%&@^~_.,;'"\` + "`"

// String returns the statement that declares the ink.
func (i Ink) String() string {
	text := "ink " + i.Key + " " + i.FG.String()
	if i.BG != grid.None {
		text += " on " + i.BG.String()
	}
	if i.Glow {
		text += " glow"
	}
	return text
}

// paint returns the ink without its key.
func (i Ink) paint() Ink { return Ink{FG: i.FG, BG: i.BG, Glow: i.Glow} }

func paintOf(c grid.Cell) Ink { return Ink{FG: c.FG, BG: c.BG, Glow: c.Glow} }

// Writer allots ink keys for a file's art, and writes its rows.
type Writer struct {
	// Inks holds the declared inks in their order, and then the new ones.
	Inks []Ink
	// Widened says that the keys ran out, so that the declared inks have longer keys than
	// before, and the file's ink lines and rows must all be written again.
	Widened bool

	declared int
	byPaint  map[Ink]string
	byKey    map[string]Ink // by the key that it was declared with
}

// NewWriter returns a Writer for the given grids, in a file that has declared some inks.
func NewWriter(declared []Ink, grids ...grid.Grid) *Writer {
	w := &Writer{Inks: slices.Clone(declared), declared: len(declared), byPaint: map[Ink]string{}, byKey: map[string]Ink{}}
	for _, ink := range declared {
		w.byPaint[ink.paint()] = ""
	}
	hasOpaqueSpace := false
	for _, g := range grids {
		for y := range g.Size().Y {
			for _, c := range Cells(g, y, g.Size().X) {
				hasOpaqueSpace = hasOpaqueSpace || c.Glyph == ' '
				if _, known := w.byPaint[paintOf(c)]; !known && c.Glyph != 0 {
					w.byPaint[paintOf(c)] = ""
					w.Inks = append(w.Inks, paintOf(c))
				}
			}
		}
	}
	// Rows that were written with no ink at all keep their meaning if that colour comes first.
	i := slices.Index(w.Inks, Ink{FG: DefaultColor})
	if i >= 0 && len(declared) == 0 {
		if len(w.Inks) == 1 && !hasOpaqueSpace {
			w.Inks = nil
		} else {
			w.Inks[0], w.Inks[i] = w.Inks[i], w.Inks[0]
		}
	}
	w.allot()
	for i, ink := range slices.Backward(w.Inks) {
		w.byPaint[ink.paint()] = ink.Key
		if i < len(declared) {
			w.byKey[declared[i].Key] = ink
		}
	}
	return w
}

// allot gives every new ink a key.
func (w *Writer) allot() {
	width, room := 1, len(keyAlphabet)
	for room < len(w.Inks) && len(w.Inks) > w.declared {
		width, room = width+1, room*len(keyAlphabet)
	}
	used := map[string]bool{}
	for i := range w.declared {
		ink := &w.Inks[i]
		short := width - len(ink.Key)
		if short > 0 {
			ink.Key, w.Widened = ink.Key+strings.Repeat(".", short), true
		}
		width, used[ink.Key] = len(ink.Key), true
	}
	next := 0
	for i := w.declared; i < len(w.Inks); i++ {
		key := strings.Repeat(initial(w.Inks[i].FG), width)
		for ; used[key]; next++ {
			key = nthKey(next, width)
		}
		w.Inks[i].Key, used[key] = key, true
	}
}

// initial returns the first letter of a rough name for c, which makes a key easy to remember.
func initial(c grid.Color) string {
	r, g, b := c.RGB()
	top, hue := int(max(r, g, b)), 0
	for i, channel := range [...]uint8{r, g, b} {
		if top > 0x30 && 3*int(channel) > 2*top {
			hue |= 1 << i
		}
	}
	return "krgybmcw"[hue : hue+1]
}

func nthKey(n, width int) string {
	key := make([]byte, width)
	for i := range slices.Backward(key) {
		key[i], n = keyAlphabet[n%len(keyAlphabet)], n/len(keyAlphabet)
	}
	return string(key)
}

// NewLines returns the "ink" statements to add after those that were declared.
func (w *Writer) NewLines() []string {
	var lines []string
	for _, ink := range w.Inks[w.declared:] {
		lines = append(lines, ink.String())
	}
	return lines
}

// FirstInk is Reader.FirstInk for the file that is being written.
func (w *Writer) FirstInk() Ink { return (&Reader{Inks: w.Inks}).FirstInk() }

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
			x, c.Glyph = x+1, grid.Tail
		case wide || c.Glyph == grid.Tail:
			c.Glyph = ' '
		case Unfit(c.Glyph) != "":
			c.Glyph = '?'
		}
		cells[x] = c
	}
	return cells
}

// Rows returns the lines that ReadArt reads as g, which must be one of the Writer's grids.
// Glyphs in the plain ink need no key, so a row of those alone has no second pair of bars.
func (w *Writer) Rows(g grid.Grid, plain Ink) []string {
	rows := make([]string, g.Size().Y)
	for y := range rows {
		rows[y] = w.Row(Cells(g, y, g.Size().X), plain, Row{})
	}
	return rows
}

// Row is the text of a row of art in its parts, without the bars.
type Row struct {
	Indent, Glyphs, Gap string
	Keys                []string // one for each cell, or nil if the row has no inks
	Comment             string   // with the space before it
}

// SplitRow takes apart a line that ReadArt has read as width cells, with keys of keyWidth.
// One that is too short for that gives the zero Row.
func SplitRow(line string, width, keyWidth int) Row {
	var row Row
	row.Indent, line, _ = strings.Cut(line, "|")
	columns := 0
	for at, glyph := range line {
		if columns >= width {
			row.Glyphs, line = line[:at], line[at+1:]
			break
		}
		columns += grid.GlyphWidth(glyph)
	}
	if row.Glyphs == "" {
		return Row{}
	}
	gap, keys, ok := strings.Cut(line, "|")
	if ok && strings.Trim(gap, " \t") == "" {
		if len(keys) <= width*keyWidth {
			return Row{}
		}
		row.Gap, line = gap, keys[width*keyWidth+1:]
		for x := range width {
			row.Keys = append(row.Keys, keys[x*keyWidth:][:keyWidth])
		}
	}
	row.Comment = line
	return row
}

// Row returns the line for cells, which come from Cells. It keeps the spacing and the comment
// of the row that it replaces, and each of its keys that still holds.
func (w *Writer) Row(cells []grid.Cell, plain Ink, was Row) string {
	blank := strings.Repeat(" ", max(len(w.FirstInk().Key), 1))
	var glyphs, keys strings.Builder
	key, needsKeys, keyed := "", was.Keys != nil, was.keyed()
	for x, c := range cells {
		if c.Glyph == grid.Tail {
			keys.WriteString(key)
			continue
		}
		glyphs.WriteRune(max(c.Glyph, ' '))
		optional := c.Glyph == 0 || c.Glyph != ' ' && paintOf(c) == plain.paint()
		needsKeys = needsKeys || !optional
		key = w.byPaint[paintOf(c)]
		if key == "" {
			key = blank
		}
		if x < len(was.Keys) {
			if ink, ok := w.byKey[was.Keys[x]]; ok && ink.paint() == paintOf(c) {
				key = ink.Key
			} else if optional && strings.TrimSpace(was.Keys[x]) == "" && !keyed {
				key = blank
			}
		}
		keys.WriteString(key)
	}
	line := was.Indent + "|" + glyphs.String() + "|"
	if was.Keys == nil {
		was.Gap = " "
	}
	if needsKeys {
		line += was.Gap + "|" + keys.String() + "|"
	}
	return line + was.Comment
}

// keyed reports whether the row gives a key to every glyph, as some authors do and others not.
func (r Row) keyed() bool {
	x := 0
	for _, glyph := range r.Glyphs {
		if x < len(r.Keys) && glyph != ' ' && strings.TrimSpace(r.Keys[x]) == "" {
			return false
		}
		x += grid.GlyphWidth(glyph)
	}
	return true
}
