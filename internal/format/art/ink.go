package art

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Ink is a named way to colour a cell.
type Ink struct {
	Key    string
	FG, BG grid.Color
	Glow   bool
}

// DefaultColor is that of glyphs in a file with no inks.
const DefaultColor = grid.Black | 0xc0c0c0

// InkRule returns the rule of the "ink" statement, with the traits that it has in a format.
func InkRule(traits syntax.Traits) syntax.Rule {
	return syntax.Rule{
		Word:   "ink",
		Help:   "Declares a colour for art. A glyph with no key beside it has the first ink",
		Traits: traits,
		Fields: []syntax.Field{
			syntax.Arg("key", syntax.RawWord("KEY").Checked(checkInkKey)),
			syntax.Arg("colour", syntax.Color()),
			syntax.Option("on", "The cell's background", syntax.Color()),
			syntax.Option("glow", "The cell ignores the light"),
		},
	}
}

func checkInkKey(key string) *syntax.Diagnostic {
	isUnfit := func(c rune) bool { return c <= ' ' || c > '~' }
	if key == "" || strings.ContainsFunc(key, isUnfit) {
		return syntax.Invalid(`an ink needs a key of ASCII characters, as in "ink y e0b040"`)
	}
	return nil
}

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

// Cell returns glyph in the ink.
func (i Ink) Cell(glyph rune) grid.Cell {
	return grid.Cell{Glyph: glyph, FG: i.FG, BG: i.BG, Glow: i.Glow}
}

// paint returns the ink without its key.
func (i Ink) paint() Ink { return Ink{FG: i.FG, BG: i.BG, Glow: i.Glow} }

// paintOf returns the ink, without a key, that a cell is drawn in.
func paintOf(c grid.Cell) Ink { return Ink{FG: c.FG, BG: c.BG, Glow: c.Glow} }

// Inks is the inks of a file, in the order of their declaration.
type Inks []Ink

// First returns the ink of glyphs that have no key beside them.
func (inks Inks) First() Ink {
	if len(inks) == 0 {
		return Ink{FG: DefaultColor}
	}
	return inks[0]
}

// KeyWidth returns the number of characters that each cell takes in a row of keys.
func (inks Inks) KeyWidth() int { return max(len(inks.First().Key), 1) }
