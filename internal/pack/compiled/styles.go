package compiled

import (
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/styles"
)

// Styles is what a pack's "styles" and "style" lines ask for. The zero Styles asks for nothing.
type Styles struct {
	IsStandard bool // the changes are to styles.Standard, and not to the zero sheet
	Changes    []StyleChange
}

// StyleChange is one "style" line.
type StyleChange struct {
	Modes  string      // as rules.CoversMode takes them
	Role   layers.Role // Plain stands for them all
	Afresh bool        // the style so far is forgotten

	// Style has what the line sets. A number can be set to 0, so Sets says which are.
	Style styles.Style
	Sets  struct{ Dark, Faint, Least, Dim, Quell bool }
}

// Sheet returns the pack's styles for a mode.
func (s *Styles) Sheet(mode palettes.Mode) (sheet styles.Sheet) {
	if s.IsStandard {
		sheet = styles.Standard(mode)
	}
	for i := range s.Changes {
		change := &s.Changes[i]
		if !rules.CoversMode(change.Modes, mode) {
			continue
		}
		for role := layers.Far; role <= layers.Hero; role++ {
			if change.Role == role || change.Role == layers.Plain {
				change.apply(sheet.Of(role))
			}
		}
	}
	return sheet
}

func (c *StyleChange) apply(style *styles.Style) {
	if c.Afresh {
		*style = styles.Style{}
	}
	setIf(c.Sets.Dark, &style.Dark, c.Style.Dark)
	setIf(c.Sets.Faint, &style.Faint, c.Style.Faint)
	setIf(c.Sets.Least, &style.Least, c.Style.Least)
	setIf(c.Sets.Dim, &style.Dim, c.Style.Dim)
	setIf(c.Sets.Quell, &style.Quell, c.Style.Quell)
	style.Ink = c.Style.Ink.Or(style.Ink)
	style.FaintInk = c.Style.FaintInk.Or(style.FaintInk)
	style.Paper = c.Style.Paper.Or(style.Paper)
	style.Halftone = style.Halftone || c.Style.Halftone
	style.Smooth = style.Smooth || c.Style.Smooth
	style.Dither = style.Dither || c.Style.Dither
}

func setIf[T comparable](isSet bool, field *T, value T) {
	if isSet {
		*field = value
	}
}
