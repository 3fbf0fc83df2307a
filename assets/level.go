package assets

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/kit"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/tilemap"
)

// Library returns the sprites and palette swaps for a particles.System, or for a halfcell.Scene that
// package launch has not set up. A name that it lacks is no error. The game may keep it.
func (a *Assets) Library() sprites.Library { return kit.Library{Kit: a.kit()} }

// Tiles returns the kinds of tile that game.rules declares, by their names in lower case. It also has
// each shape, such as "solid", and each shape of a material, such as "oneway ice". The game may keep
// it, and add to it: when the rules are edited, it changes in place between two ticks.
func (a *Assets) Tiles() tilemap.Kinds { return a.kit().Tiles() }

// Level is a file of the levels folder, as scenery. No script runs in it, so its actors, its drawings
// and whatever has a guard are left out. The game may keep it, and it follows edits to the file.
type Level struct {
	assets  *Assets
	scenery *kit.Scenery
}

// Level returns the level in levels/NAME.level.
func (a *Assets) Level(name string) Level { return Level{assets: a, scenery: a.kit().Scenery(name)} }

// isMissing reports whether the level is a stand-in, or the zero Level. Those have no cells.
func (l Level) isMissing() bool { return l.scenery == nil || l.scenery.Level == nil }

// Draw sets the scene's Backdrop and Ambient, and draws the level's layers, lights, particles and
// water. Call it after Scene.Begin, and at most once for a frame. Its tiles are drawn by its Map.
func (l Level) Draw(scene *halfcell.Scene) {
	if !l.isMissing() {
		l.scenery.Draw(scene)
	}
}

// Bounds returns the level's cells, as for a camera to keep within.
func (l Level) Bounds() grid.Rect {
	if l.isMissing() {
		return grid.Rect{}
	}
	return grid.Rect{Max: l.scenery.Level.Source.Size}
}

// Map returns a new map of the level's ground as it is now, which the game may change.
// Its tiles have the names of Assets.Tiles, so an open cell is "empty".
func (l Level) Map() *tilemap.Map {
	if l.isMissing() {
		return &tilemap.Map{}
	}
	return l.assets.kit().MapOf(l.scenery.Level.Source)
}

// Place returns the position of the level's "start", or of a place or an area with a name. As for
// an actor, that is where the middle of a body's bottom edge goes.
func (l Level) Place(name string) (at grid.Vec, found bool) {
	if l.isMissing() {
		return grid.Vec{}, false
	}
	return l.scenery.Level.Source.Place(name)
}
