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
)

const saveVersion = 1

// ErrNewerSave is what Resume returns, wrapped, for a save that a later version wrote.
var ErrNewerSave = errors.New("the save is from a newer version of Halfcell")

// progress is the stored form of a world. It holds names and no indexes, so that it still
// opens after the pack has been edited. Positions are in cells.
type progress struct {
	Format     int                   `json:"format"`
	Ticks      int64                 `json:"ticks"`
	Checkpoint savedCheckpoint       `json:"checkpoint"`
	Counters   map[string]int64      `json:"counters"`
	Things     map[string]savedThing `json:"things,omitempty"` // by "level/name"
	Levels     map[string]savedLevel `json:"levels,omitempty"`
}

// savedCheckpoint also names the place or the kind of actor that it is at, to follow that
// if it is moved.
type savedCheckpoint struct {
	Level string     `json:"level"`
	At    [2]float64 `json:"at"`
	Place string     `json:"place,omitempty"`
	Actor string     `json:"actor,omitempty"`
}

type savedThing struct {
	Gone   bool             `json:"gone,omitempty"`
	State  string           `json:"state,omitempty"`
	Clocks [2]int32         `json:"clocks,omitzero"`
	Moved  [2]float64       `json:"moved,omitzero"`
	Turned bool             `json:"turned,omitempty"`
	Swap   string           `json:"swap,omitempty"`
	Vars   map[string]int64 `json:"vars,omitempty"`
}

type savedLevel struct {
	Ambient string      `json:"ambient,omitempty"`
	Tiles   []savedTile `json:"tiles,omitempty"`
}

type savedTile struct {
	Area     [4]int16 `json:"area"` // x, y, width, height
	Shape    string   `json:"shape"`
	Material string   `json:"material"`
}

func toPair(v grid.Vec) [2]float64 { return [2]float64{v.X.Float(), v.Y.Float()} }

func fromPair(p [2]float64) grid.Vec {
	bounded := func(f float64) grid.Fixed {
		return grid.Float(min(max(f, -syntax.MaxCoordinate), syntax.MaxCoordinate))
	}
	return grid.Vec{X: bounded(p[0]), Y: bounded(p[1])}
}

// Save returns the progress made, as one line of JSON: the checkpoint, the counters, and
// what is remembered of every level. It changes nothing.
func (w *World) Save() []byte {
	now := w.Clone()
	now.rememberActors()
	p := progress{
		Format: saveVersion, Ticks: w.tick, Checkpoint: describePack(w.pack, w.checkpoint),
		Counters: map[string]int64{}, Things: map[string]savedThing{}, Levels: map[string]savedLevel{},
	}
	for i, name := range w.pack.Rules.Counters.Names {
		p.Counters[name] = w.counters[i]
	}
	for key, m := range now.memory {
		p.Things[key] = savedThing{Gone: m.Gone, State: m.State, Clocks: m.Clocks, Moved: toPair(m.Moved), Turned: m.Turned, Swap: m.Swap, Vars: m.Vars}
	}
	for name, changes := range w.changed {
		p.Levels[name] = describeChangesPack(w.pack, changes)
	}
	data, err := json.Marshal(p)
	if err != nil {
		panic(err) // nothing in progress can fail to encode
	}
	return data
}

func describePack(g *compiled.Pack, d destination) savedCheckpoint {
	s := g.LevelTable.Items[d.level]
	saved := savedCheckpoint{Level: s.Name, At: toPair(d.at)}
	if i := slices.IndexFunc(s.Source.Places, func(p level.Place) bool { return p.At == d.at }); i >= 0 {
		saved.Place = s.Source.Places[i].Name.Text
	} else if i := slices.IndexFunc(s.Source.Actors, func(a level.Actor) bool { return a.At == d.at }); i >= 0 {
		saved.Actor = s.Source.Actors[i].Kind.Text
	}
	return saved
}

func describeChangesPack(g *compiled.Pack, changes *levelChanges) (saved savedLevel) {
	if changes.Ambient != grid.None {
		saved.Ambient = changes.Ambient.String()
	}
	for _, c := range changes.Tiles {
		saved.Tiles = append(saved.Tiles, savedTile{
			Area:  [4]int16{int16(c.X), int16(c.Y), int16(c.W), int16(c.H)},
			Shape: level.ShapeNames()[c.Tile.Shape], Material: g.Rules.Materials.Names[c.Tile.Material],
		})
	}
	return saved
}

// Resume starts a game at the checkpoint of a Save. What the game no longer has is left out,
// and what is new starts afresh.
func Resume(g *compiled.Pack, save []byte, seed uint64) (*World, error) {
	var p progress
	err := json.Unmarshal([]byte(syntax.Decode(save)), &p)
	switch {
	case p.Format > saveVersion:
		return nil, fmt.Errorf("%w (format %d)", ErrNewerSave, p.Format)
	case err != nil:
		return nil, fmt.Errorf("this is not a whole save: %w", err)
	case p.Format < 1 || p.Checkpoint.Level == "" || p.Ticks < 0 || p.Ticks > 1<<31:
		return nil, errors.New("this is not a save: it lacks a format, a checkpoint or a time")
	}
	w := newWorld(g, seed)
	w.tick = p.Ticks
	for name, value := range p.Counters {
		// One that was saved at zero, as its action was under way, would never run it again.
		if i, ok := g.Rules.Counters.Find(name); ok && (value > 0 || g.Rules.Counters.Items[i].OnZero == 0) {
			w.counters[i] = min(max(value, 0), g.Rules.Counters.Items[i].Max)
		}
	}
	for key, t := range p.Things {
		w.remember(key, memo{Gone: t.Gone, State: t.State, Clocks: t.Clocks, Moved: fromPair(t.Moved), Turned: t.Turned, Swap: t.Swap, Vars: t.Vars})
	}
	for name, saved := range p.Levels {
		w.changed[name] = readChangesPack(g, saved)
	}
	w.checkpoint = locatePack(g, p.Checkpoint)
	w.enter(w.checkpoint, true)
	return w, nil
}

func readChangesPack(g *compiled.Pack, saved savedLevel) *levelChanges {
	changes := &levelChanges{}
	changes.Ambient, _ = grid.ParseColor(saved.Ambient) // None if there is none
	for _, t := range saved.Tiles {
		material, _ := g.Rules.Materials.Find(t.Material) // plain if it is gone
		if shape := slices.Index(level.ShapeNames()[:level.Rise], t.Shape); shape >= 0 {
			tile := level.Tile{Shape: level.Shape(shape), Material: uint8(material)}
			changes.Tiles = append(changes.Tiles, tileChange{int32(t.Area[0]), int32(t.Area[1]), int32(t.Area[2]), int32(t.Area[3]), tile})
		}
	}
	return changes
}

// locate finds a saved checkpoint in the game as it is now: by its place's name, at the
// nearest actor of its kind, where it was if there is still ground below, or at the start.
func locatePack(g *compiled.Pack, saved savedCheckpoint) destination {
	i, ok := g.LevelTable.Find(saved.Level)
	if !ok {
		return destination{int32(g.FirstLevel), g.LevelTable.Items[g.FirstLevel].Entrance()}
	}
	s, was := g.LevelTable.Items[i], fromPair(saved.At)
	if at, ok := s.Source.Place(saved.Place); ok {
		return destination{int32(i), at}
	}
	kin := slices.DeleteFunc(slices.Clone(s.Source.Actors), func(a level.Actor) bool { return !strings.EqualFold(a.Kind.Text, saved.Actor) })
	if len(kin) > 0 {
		nearest := slices.MinFunc(kin, func(a, b level.Actor) int { return int(distance(a.At.Sub(was))) - int(distance(b.At.Sub(was))) })
		return destination{int32(i), nearest.At}
	}
	if x := was.X.Floor(); x >= 0 && x < s.Source.Size.X && !s.Source.Tiles.Solid(x, (was.Y-1).Floor()) {
		for y := was.Y.Floor(); y < s.Source.Size.Y; y++ {
			if s.Source.Tiles.At(x, y).Shape != level.Empty {
				return destination{int32(i), was}
			}
		}
	}
	return destination{int32(i), s.Entrance()}
}
