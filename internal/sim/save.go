package sim

import (
	"encoding/json"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/pack/compiled"
)

// saveFormat is the number of the format that Save writes.
const saveFormat = 1

// savedWorld is the stored form of a world. It holds names and no indexes, so that it still opens
// after the pack has been edited. Positions are in cells.
type savedWorld struct {
	Format     int                   `json:"format"`
	Ticks      int64                 `json:"ticks"`
	Checkpoint savedCheckpoint       `json:"checkpoint"`
	Counters   map[string]int64      `json:"counters"`
	Things     map[string]savedThing `json:"things,omitempty"` // by "level/name"
	Levels     map[string]savedLevel `json:"levels,omitempty"`
	Exact      *savedExact           `json:"exact,omitempty"`
	Log        []savedLogLine        `json:"log,omitempty"`
	Seen       map[string]savedChart `json:"seen,omitempty"` // by level
	savedArrays
}

// savedCheckpoint also names the place or the kind of actor that the checkpoint is at, so as to
// follow that if it is moved.
type savedCheckpoint struct {
	Level string     `json:"level"`
	At    [2]float64 `json:"at"`
	Place string     `json:"place,omitempty"`
	Actor string     `json:"actor,omitempty"`
}

// savedThing is the stored form of a memo.
type savedThing struct {
	Gone   bool             `json:"gone,omitempty"`
	State  string           `json:"state,omitempty"`
	Clocks [2]int32         `json:"clocks,omitzero"`
	Moved  [2]float64       `json:"moved,omitzero"`
	Turned bool             `json:"turned,omitempty"`
	Swap   string           `json:"swap,omitempty"`
	Vars   map[string]int64 `json:"vars,omitempty"`
	Shine  shine            `json:"shine,omitzero"`
}

// savedLevel is the stored form of levelChanges.
type savedLevel struct {
	Ambient  string      `json:"ambient,omitempty"`
	Backdrop string      `json:"backdrop,omitempty"`
	Tiles    []savedTile `json:"tiles,omitempty"`
	Ground   uint64      `json:"ground,omitempty,string"`
}

type savedTile struct {
	Area [4]int16 `json:"area"` // x, y, width, height
	savedCell
}

// savedCell is the stored form of a level.Tile.
type savedCell struct {
	Shape    string   `json:"shape"`
	Material string   `json:"material"`
	Slope    [2]uint8 `json:"slope,omitzero"` // its Run and its Part
}

// Save returns the progress made, as one line of JSON: the checkpoint, the counters, and what is
// remembered of every level, this one included. If the rules say "saves exact" it holds the whole
// world. It changes nothing.
func (w *World) Save() []byte { return w.SaveBefore(w.cues.heldOver()...) }

// SaveBefore is Save for a game that is to go on, if its saves are exact, with some menus or talks.
func (w *World) SaveBefore(opens ...Cue) []byte {
	var remembered memory
	remembered.copyFrom(&w.memory)
	if !w.pack.Rules.SavesExact {
		remembered.rememberActors(w)
	}
	saved := savedWorld{
		Format:     saveFormat,
		Ticks:      w.tick,
		Checkpoint: saveCheckpoint(w.pack, w.travel.checkpoint),
		Counters:   w.counters.byName(),
		Log:        w.log.save(),
		Things:     map[string]savedThing{},
		Levels:     map[string]savedLevel{},
		Seen:       w.sight.saveCharts(w.pack),

		savedArrays: w.arrays.save(),
	}
	for key, memo := range remembered.things {
		saved.Things[key] = saveMemo(memo)
	}
	for name, changes := range remembered.levels {
		saved.Levels[name] = saveChanges(w.pack, changes)
	}
	if w.pack.Rules.SavesExact {
		saved.Exact = saveExact(w, opens)
	}
	data, err := json.Marshal(saved)
	if err != nil {
		panic(err) // nothing in a savedWorld can fail to encode
	}
	return data
}

func saveVec(v grid.Vec) [2]float64 { return [2]float64{v.X.Float(), v.Y.Float()} }

func saveCheckpoint(pack *compiled.Pack, checkpoint destination) savedCheckpoint {
	in := pack.LevelTable.Items[checkpoint.level]
	saved := savedCheckpoint{Level: in.Name, At: saveVec(checkpoint.at)}
	for _, place := range in.Source.Places {
		if place.At == checkpoint.at {
			saved.Place = place.Name.Text
			return saved
		}
	}
	for _, actor := range in.Source.Actors {
		if actor.At == checkpoint.at {
			saved.Actor = actor.Kind.Text
			return saved
		}
	}
	return saved
}

func saveMemo(m memo) savedThing {
	return savedThing{
		Gone:   m.Gone,
		State:  m.State,
		Clocks: m.Clocks,
		Moved:  saveVec(m.Moved),
		Turned: m.Turned,
		Swap:   m.Swap,
		Shine:  m.Shine,
		Vars:   m.Vars,
	}
}

func saveChanges(pack *compiled.Pack, changes *levelChanges) savedLevel {
	saved := savedLevel{Ground: changes.Ground}
	if changes.Ambient != grid.None {
		saved.Ambient = changes.Ambient.String()
	}
	if changes.Backdrop != grid.None {
		saved.Backdrop = changes.Backdrop.String()
	}
	for _, change := range changes.Tiles {
		saved.Tiles = append(saved.Tiles, savedTile{
			Area:      [4]int16{int16(change.X), int16(change.Y), int16(change.W), int16(change.H)},
			savedCell: saveCell(pack, change.Tile),
		})
	}
	return saved
}

func saveCell(pack *compiled.Pack, tile level.Tile) savedCell {
	return savedCell{
		Shape:    level.ShapeNames()[tile.Shape],
		Material: pack.Rules.Materials.Names[tile.Material],
		Slope:    [2]uint8{tile.Run, tile.Part},
	}
}
