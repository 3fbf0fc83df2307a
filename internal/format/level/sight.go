package level

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on sight.
const (
	MaxSightRadius = 128       // in columns
	MaxSightCells  = 1_048_576 // in a level that has sight, or in which paths are found
)

// Sight says how much of a level its hero sees. With the zero Sight, all of it shows.
type Sight struct {
	Radius int        // in columns
	Dark   int        // the least brightness, out of 255, at which a cell is seen
	Memory grid.Color // the light in which remembered cells are drawn
}

// DefaultMemory is the light in which remembered cells are drawn, unless a level names another.
var DefaultMemory = grid.Hex(0x5060b0)

func sightRule() syntax.Rule {
	return syntax.Rule{
		Word:   "sight",
		Help:   "Only what the hero [sees or remembers](sight.md) shows. The radius is in columns",
		Traits: Setting,
		Fields: []syntax.Field{
			syntax.Arg("radius", syntax.Int("RADIUS", "a radius", 1, MaxSightRadius)).Hinted("COLUMNS"),
			syntax.Option("dark", "The least brightness at which a cell is seen, out of 255",
				syntax.Int("N", "a brightness", 0, 255)).Or("20"),
			syntax.Option("memory", "The light in which remembered cells are drawn",
				syntax.Color()).Or(DefaultMemory.String()),
		},
	}
}

func (p *parser) sight(st *syntax.Statement) {
	cells := p.level.Size.X * p.level.Size.Y
	if cells > MaxSightCells {
		st.Fail(syntax.OverLimit, "sight needs a level of at most %d cells, and this has %d", MaxSightCells, cells)
		return
	}
	p.level.Sight = Sight{Radius: st.Get("radius").Int(), Dark: st.Get("dark").Int(), Memory: st.Get("memory").Color()}
}
