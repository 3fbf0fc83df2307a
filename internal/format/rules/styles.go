package rules

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/palettes"
)

// MaxStyles is the most "style" lines of a pack.
const MaxStyles = 256

// All is the word for every mode, and for every role.
const All = "all"

// FamilyNames returns the word for each palettes.Family, in their order.
func FamilyNames() []string { return []string{"full", "mono", "sixteen", "four"} }

// modeNames are those of palettes.Builtin, which takes too long to make for its names alone.
var modeNames = []string{"truecolor", "mono-green", "mono-amber", "mono-white", "dos16", "mac16", "2bit", "gameboy"}

// CoversMode reports whether the MODES of a "style" line stand for a mode.
func CoversMode(modes string, mode palettes.Mode) bool {
	family := slices.Index(FamilyNames(), modes)
	if family >= 0 {
		return palettes.Family(family) == mode.Family()
	}
	return modes == All || modes == mode.Name()
}

func styleRules() []syntax.Rule {
	modes := slices.Concat([]string{All}, FamilyNames(), modeNames)
	roles := slices.Concat([]string{All}, art.RoleNames()[1:]) // in the place of the role that takes no style
	brightness := syntax.Int("N", "a brightness", 0, 255)
	share := syntax.Number("N", "a share", 0, 1)
	return []syntax.Rule{
		{
			Word:   "styles",
			Help:   "Each mode starts from the engine's own [styles](styles.md)",
			Fields: []syntax.Field{syntax.Arg("which", syntax.Choice("standard", "a sheet of styles", "standard"))},
		},
		{
			Word: "style",
			Help: "Changes how a role of art [shows in some modes](styles.md#your-own-styles)",
			Fields: []syntax.Field{
				syntax.Arg("modes", syntax.Choice("MODES", "a mode or a family of modes", modes...)),
				syntax.Arg("role", syntax.Choice("ROLE", "a role", roles...)),
				syntax.Option("afresh", "It starts from no style at all"),
				syntax.Option("dark", "A glyph that is less bright than this, out of 255, is left out", brightness),
				syntax.Option("faint", "A glyph that is less bright than this is faint", brightness),
				syntax.Option("least", "A glyph that is not faint is at least this bright", brightness),
				syntax.Option("dim", "The share of its brightness that a glyph loses", share),
				syntax.Option("ink", "The colour of every glyph", syntax.Color()),
				syntax.Option("faintink", "The colour of a faint glyph", syntax.Color()),
				syntax.Option("halftone", "A faint glyph has every other pixel, or dotted lines on the text display"),
				syntax.Option("paper", "A background for cells that have none, in the shape of the glyphs",
					syntax.Color()),
				syntax.Option("quell", "The share by which backgrounds sink into the backdrop; 1 is wholly", share),
				syntax.Option("smooth", "The pixel displays blend backgrounds from cell to cell"),
				syntax.Option("dither", "With a palette, backgrounds are dots, or left out on the text display"),
			},
		},
	}
}
