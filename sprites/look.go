package sprites

import "github.com/halfcell/halfcell/grid"

// mirrorPairs lists the glyphs that turn into each other in a mirror, two by two.
const mirrorPairs = `/\()<>[]{}` + "┌┐└┘├┤╔╗╚╝╠╣╭╮╰╯▌▐◄►«»╱╲"

var mirrored = func() map[rune]rune {
	glyphs := []rune(mirrorPairs)
	table := map[rune]rune{}
	for i, glyph := range glyphs {
		table[glyph] = glyphs[i^1] // the other of its pair
	}
	return table
}()

// MirrorGlyph returns the glyph that looks like r in a mirror, or r if there is none.
// Letters are left alone.
func MirrorGlyph(r rune) rune {
	if twin, ok := mirrored[r]; ok {
		return twin
	}
	return r
}

// Swap is a palette swap: it replaces each colour that is one of its keys.
type Swap map[grid.Color]grid.Color

// Look is a way of showing art without changing it. The zero Look shows it as it is.
type Look struct {
	Mirror bool
	Swap   Swap
}

// Plain reports whether the look changes nothing.
func (l Look) Plain() bool { return !l.Mirror && len(l.Swap) == 0 }

// Copy fills dst, which has the size of src and shares no cells with it, with src in this look.
func (l Look) Copy(dst, src grid.Grid) {
	size := src.Size()
	for y := range size.Y {
		for x := range size.X {
			c := src.At(x, y)
			to := x
			if l.Mirror {
				to = size.X - 1 - x
				switch {
				case c.Glyph == grid.Tail: // a wide character keeps its halves in order
					to++
				case src.At(x+1, y).Glyph == grid.Tail:
					to--
				}
				c.Glyph = MirrorGlyph(c.Glyph)
			}
			if len(l.Swap) > 0 {
				c.FG = l.Swap[c.FG].Or(c.FG)
				c.BG = l.Swap[c.BG].Or(c.BG)
			}
			dst.Set(to, y, c)
		}
	}
}

// Apply returns a new grid that shows src in this look.
func (l Look) Apply(src grid.Grid) grid.Grid {
	dst := grid.New(src.Size().X, src.Size().Y)
	l.Copy(dst, src)
	return dst
}
