package stylist

import "github.com/halfcell/halfcell/layers"

// dotted returns what the text display shows for a glyph in halftone. Straight lines become dots, while
// slopes and curves stay, since they carry the shape.
//
// Only art that is a mere picture changes. A floor must look solid, and on a map a stroke may be an item.
func dotted(glyph rune, role layers.Role) rune {
	if role != layers.Far && role != layers.Scenery {
		return glyph
	}
	switch glyph {
	case '|':
		return ':'
	case '_', '-', '=':
		return '.'
	}
	return glyph
}
