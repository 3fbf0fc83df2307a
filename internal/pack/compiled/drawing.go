package compiled

import (
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// MaxTextArgs is the most arguments that a script can give a string of the catalogue.
const MaxTextArgs = 8

// Drawing is a script that draws in every frame in which its guard holds.
type Drawing struct {
	OnScreen bool // it is in cells of the view and over the level, and has no depth
	Depth    int
	Guard    duhasm.Entry
	Run      duhasm.Entry
	At       syntax.Span // where it is declared
}
