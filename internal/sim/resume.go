package sim

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// ErrNewerSave is what Resume returns, wrapped, for a save that a later version wrote.
var ErrNewerSave = errors.New("the save is from a newer version of Halfcell")

// maxSavedTicks is the longest time of play that a save can hold: over a year.
const maxSavedTicks = 1 << 31

// Resume starts a game at the checkpoint of a Save, or where it was if that is exact.
// What the pack no longer has is left out, and
// what is new in it starts afresh.
func Resume(pack *compiled.Pack, save []byte, seed uint64) (*World, error) {
	saved, err := parseSave(save)
	if err != nil {
		return nil, err
	}
	w := newWorld(pack, seed)
	w.tick = saved.Ticks
	w.counters.restore(saved.Counters)
	w.log.restore(saved.Log)
	w.arrays.restore(saved.savedArrays)
	for key, thing := range saved.Things {
		w.memory.remember(key, readMemo(thing))
	}
	for name, changes := range saved.Levels {
		w.memory.levels[name] = readChanges(pack, changes)
	}
	w.sight.readCharts(pack, saved.Seen)
	w.travel.checkpoint = findCheckpoint(pack, saved.Checkpoint)
	if saved.Exact == nil {
		w.enter(w.travel.checkpoint, true)
	} else {
		err = restoreExact(w, saved)
	}
	if err != nil {
		return nil, err
	}
	w.cues.holdOver()
	return w, nil
}

func parseSave(save []byte) (*savedWorld, error) {
	var saved savedWorld
	err := json.Unmarshal([]byte(syntax.Decode(save)), &saved)
	switch {
	case saved.Format > saveFormat: // this comes first, since a newer save may not fit a savedWorld
		return nil, fmt.Errorf("%w (format %d)", ErrNewerSave, saved.Format)
	case err != nil:
		return nil, fmt.Errorf("this is not a whole save: %w", err)
	case saved.Format < 1 || saved.Checkpoint.Level == "" || saved.Ticks < 0 || saved.Ticks > maxSavedTicks:
		return nil, errors.New("this is not a save: it lacks a format, a checkpoint or a time")
	}
	return &saved, nil
}

func readVec(saved [2]float64) grid.Vec {
	return grid.Vec{X: readCoordinate(saved[0]), Y: readCoordinate(saved[1])}
}

func readCoordinate(saved float64) grid.Fixed {
	return grid.Float(min(max(saved, -syntax.MaxCoordinate), syntax.MaxCoordinate))
}

func readMemo(saved savedThing) memo {
	return memo{
		Gone:   saved.Gone,
		State:  saved.State,
		Clocks: saved.Clocks,
		Moved:  readVec(saved.Moved),
		Turned: saved.Turned,
		Swap:   saved.Swap,
		Shine:  saved.Shine.limited(),
		Vars:   saved.Vars,
	}
}

func readChanges(pack *compiled.Pack, saved savedLevel) *levelChanges {
	changes := &levelChanges{Ground: saved.Ground}
	changes.Ambient, _ = grid.ParseColor(saved.Ambient) // None if there is none
	changes.Backdrop, _ = grid.ParseColor(saved.Backdrop)
	for _, tiles := range saved.Tiles {
		tile, isValid := readTile(pack, tiles.savedCell)
		if !isValid {
			continue
		}
		changes.Tiles = append(changes.Tiles, tileChange{
			X:    int32(tiles.Area[0]),
			Y:    int32(tiles.Area[1]),
			W:    int32(tiles.Area[2]),
			H:    int32(tiles.Area[3]),
			Tile: tile,
		})
	}
	return changes
}

// readTile returns a saved tile, and whether there can be such a tile; if not it is empty.
// It is of plain ground if the pack no longer has its material.
func readTile(pack *compiled.Pack, saved savedCell) (level.Tile, bool) {
	shape := slices.Index(level.ShapeNames(), saved.Shape)
	material, _ := pack.Rules.Materials.Find(saved.Material)
	tile := level.Tile{Shape: level.Shape(max(shape, 0)), Material: uint8(material)}
	if !tile.IsSlope() {
		return tile, shape >= 0
	}
	tile.Run, tile.Part = saved.Slope[0], saved.Slope[1]
	if tile.Part >= tile.Run || !slices.Contains([]uint8{1, 2, 4}, tile.Run) {
		return level.Tile{}, false
	}
	return tile, true
}

// findCheckpoint finds a saved checkpoint in the pack as it is now. It takes the first that there
// is of: the place of that name, the nearest actor of that kind, the same position if there is
// still ground below it, the level's entrance, and the entrance of the first level.
func findCheckpoint(pack *compiled.Pack, saved savedCheckpoint) destination {
	index, found := pack.LevelTable.Find(saved.Level)
	if !found {
		return entranceOf(pack, pack.FirstLevel)
	}
	in := pack.Level(index).Source
	savedAt := readVec(saved.At)
	at, found := in.Place(saved.Place)
	if !found {
		at, found = nearestPlaced(in, saved.Actor, savedAt)
	}
	switch {
	case found:
		return destination{level: int32(index), at: at}
	case hasGroundBelow(in, savedAt):
		return destination{level: int32(index), at: savedAt}
	}
	return entranceOf(pack, index)
}

// nearestPlaced returns the position nearest to another at which a level puts an actor of a kind.
func nearestPlaced(in *level.Level, kind string, to grid.Vec) (at grid.Vec, found bool) {
	for _, actor := range in.Actors {
		if !strings.EqualFold(actor.Kind.Text, kind) {
			continue
		}
		if !found || motion.Distance(actor.At.Sub(to)) < motion.Distance(at.Sub(to)) {
			at = actor.At
			found = true
		}
	}
	return at, found
}

// hasGroundBelow reports whether feet at a position are outside the walls, and over some tile.
func hasGroundBelow(in *level.Level, feet grid.Vec) bool {
	x := feet.X.Floor()
	if x < 0 || x >= in.Size.X || in.Tiles.Solid(x, (feet.Y-1).Floor()) {
		return false
	}
	for y := feet.Y.Floor(); y < in.Size.Y; y++ {
		if in.Tiles.At(x, y).Shape != level.Empty {
			return true
		}
	}
	return false
}
