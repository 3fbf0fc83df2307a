package art

import (
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
)

// keyAlphabet leaves out '|', '#' and ':', which mean something else near a key.
const keyAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789" +
	`+-*/=<>()[]{}!?$%&@^~_.,;'"\` + "`"

// Writer allots ink keys for a file's art, and writes its rows.
type Writer struct {
	// Inks holds the declared inks in their order, and then the new ones.
	Inks Inks
	// Widened says that the keys ran out, so that the declared inks have longer keys than
	// before, and the file's ink lines and rows must all be written again.
	Widened bool

	declared int            // how many of the Inks the file had
	byPaint  map[Ink]string // the key of each ink, by its paint
	byOldKey map[string]Ink // each declared ink, by the key that it was declared with
}

// NewWriter returns a Writer for the given grids, in a file that has declared some inks.
func NewWriter(declared Inks, grids ...grid.Grid) *Writer {
	w := &Writer{
		Inks:     withInksOf(declared, grids),
		declared: len(declared),
		byPaint:  map[Ink]string{},
		byOldKey: map[string]Ink{},
	}
	w.allotKeys()
	for i, ink := range slices.Backward(w.Inks) { // so that the first of two like inks wins
		w.byPaint[ink.paint()] = ink.Key
		if i < len(declared) {
			w.byOldKey[declared[i].Key] = ink
		}
	}
	return w
}

// withInksOf returns the declared inks, and then one with no key for each further paint in the grids.
func withInksOf(declared Inks, grids []grid.Grid) Inks {
	inks := slices.Clone(declared)
	known := map[Ink]bool{}
	for _, ink := range declared {
		known[ink.paint()] = true
	}
	hasOpaqueSpace := false
	for _, g := range grids {
		for y := range g.Size().Y {
			for _, c := range Cells(g, y, g.Size().X) {
				hasOpaqueSpace = hasOpaqueSpace || c.Glyph == ' '
				if c.Glyph != 0 && !known[paintOf(c)] {
					known[paintOf(c)] = true
					inks = append(inks, paintOf(c))
				}
			}
		}
	}
	// Rows that were written with no ink at all keep their meaning if that colour comes first.
	plain := slices.Index(inks, Ink{FG: DefaultColor})
	if plain < 0 || len(declared) > 0 {
		return inks
	}
	if len(inks) == 1 && !hasOpaqueSpace {
		return nil
	}
	inks[0], inks[plain] = inks[plain], inks[0]
	return inks
}

// allotKeys gives every new ink a key, and lengthens the old keys if there are too few.
func (w *Writer) allotKeys() {
	width := 1
	for room := len(keyAlphabet); room < len(w.Inks) && len(w.Inks) > w.declared; room *= len(keyAlphabet) {
		width++
	}
	used := map[string]bool{}
	for i := range w.declared {
		ink := &w.Inks[i]
		if len(ink.Key) < width {
			ink.Key += strings.Repeat(".", width-len(ink.Key))
			w.Widened = true
		}
		width = len(ink.Key)
		used[ink.Key] = true
	}
	next := 0
	for i := w.declared; i < len(w.Inks); i++ {
		key := strings.Repeat(initial(w.Inks[i].FG), width)
		for ; used[key]; next++ {
			key = nthKey(next, width)
		}
		w.Inks[i].Key = key
		used[key] = true
	}
}

// initial returns the first letter of a rough name for c, which makes a key easy to remember.
func initial(c grid.Color) string {
	const (
		initials = "krgybmcw" // by a bit for each of red, green and blue; k is black
		darkest  = 0x30       // a colour with no channel above this is black
	)
	r, g, b := c.RGB()
	brightest := int(max(r, g, b))
	hue := 0
	for i, channel := range [...]uint8{r, g, b} {
		isStrong := 3*int(channel) > 2*brightest
		if brightest > darkest && isStrong {
			hue |= 1 << i
		}
	}
	return initials[hue : hue+1]
}

// nthKey writes n with the keyAlphabet as its digits.
func nthKey(n, width int) string {
	key := make([]byte, width)
	for i := range slices.Backward(key) {
		key[i] = keyAlphabet[n%len(keyAlphabet)]
		n /= len(keyAlphabet)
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

// Row returns the line for cells, which come from Cells. It keeps the spacing and the comment
// of the row that it replaces, and each of its keys that still holds. Glyphs in the plain ink
// need no key, so a new row of those alone has no second pair of bars.
func (w *Writer) Row(cells []grid.Cell, plain Ink, was Row) string {
	blank := strings.Repeat(" ", w.Inks.KeyWidth())
	needsKeys := was.Keys != nil
	mayLeaveBlank := !was.keysEveryGlyph()
	var glyphs, keys strings.Builder
	var key string
	for x, c := range cells {
		if c.Glyph == grid.Tail {
			keys.WriteString(key) // that of the character's first half
			continue
		}
		glyphs.WriteRune(max(c.Glyph, ' '))
		keyIsOptional := c.Glyph == 0 || c.Glyph != ' ' && paintOf(c) == plain.paint()
		needsKeys = needsKeys || !keyIsOptional
		key = w.byPaint[paintOf(c)]
		if key == "" {
			key = blank
		}
		if x < len(was.Keys) {
			old, wasKeyed := w.byOldKey[was.Keys[x]]
			if wasKeyed && old.paint() == paintOf(c) {
				key = old.Key
			} else if keyIsOptional && mayLeaveBlank && strings.TrimSpace(was.Keys[x]) == "" {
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
