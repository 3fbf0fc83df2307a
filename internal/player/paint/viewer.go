package paint

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// viewer tells scripts of the view, the language and the keys.
type viewer struct {
	*Painter
	world         *sim.World
	size, topLeft grid.Point
}

// Viewer returns the painter's language and keys as scripts know them, for a view of some size
// whose top left is at a cell of the level.
func (p *Painter) Viewer(w *sim.World, size, camera grid.Point) sim.Viewer {
	return &viewer{Painter: p, world: w, size: size, topLeft: camera}
}

// View implements sim.Viewer.
func (v *viewer) View() (size, camera grid.Point) { return v.size, v.topLeft }

// Translate implements sim.Viewer.
func (v *viewer) Translate(words sim.Words) string { return v.Book.Text(v.world, words) }

// KeyName implements sim.Viewer.
func (v *viewer) KeyName(action input.Action) string {
	if int(action) >= len(v.KeyNames) {
		return "?"
	}
	return v.KeyNames[action]
}
