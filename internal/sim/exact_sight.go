package sim

import (
	"maps"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
)

// savedSight is what an exact save adds to the charts of what the hero has seen.
type savedSight struct {
	Radius    *int32          `json:"radius,omitempty"` // if a script has changed it
	Landmarks []savedLandmark `json:"landmarks,omitempty"`
}

// savedLandmark is the stored form of a Landmark.
type savedLandmark struct {
	ID      ID         `json:"id"`
	Cell    [2]int16   `json:"cell"`
	At      [2]float64 `json:"at"`
	Carrier [2]float64 `json:"carrier,omitzero"`
	Depth   int16      `json:"depth"`
	Sprite  string     `json:"sprite,omitempty"`
	Anim    string     `json:"anim,omitempty"`
	Ticks   int32      `json:"ticks,omitzero"`
	Mirror  bool       `json:"mirror,omitzero"`
	Swap    string     `json:"swap,omitempty"`
}

func saveSight(w *World) (saved savedSight) {
	if int(w.sight.radius) != w.level.Source.Sight.Radius {
		saved.Radius = new(w.sight.radius)
	}
	if len(w.sight.landmarks) == 0 {
		return saved
	}
	spriteNames := map[*sprites.Sprite]string{}
	for _, name := range syntax.Names(w.pack.Sprites) {
		spriteNames[w.pack.Sprite(name)] = name
	}
	for _, mark := range w.sight.landmarks {
		saved.Landmarks = append(saved.Landmarks, saveLandmark(w.pack, mark, spriteNames[mark.Figure.Pose.Sprite]))
	}
	return saved
}

func saveLandmark(pack *compiled.Pack, mark Landmark, sprite string) savedLandmark {
	f := mark.Figure
	saved := savedLandmark{
		ID: mark.ID, Cell: [2]int16{int16(mark.Cell.X), int16(mark.Cell.Y)},
		At: saveVec(f.Spot.At), Carrier: saveVec(f.Spot.Carrier), Depth: int16(f.Layer.Depth),
		Sprite: sprite, Ticks: int32(f.Ticks), Mirror: f.Look.Mirror,
	}
	if f.Pose.Anim != nil {
		saved.Anim = f.Pose.Anim.Name
	}
	swaps := &pack.Rules.Swaps
	swap := slices.IndexFunc(swaps.Items, func(swap sprites.Swap) bool { return maps.Equal(swap, f.Look.Swap) })
	if swap > 0 {
		saved.Swap = swaps.Names[swap]
	}
	return saved
}

// restoreSight follows enterSight.
func restoreSight(w *World, saved savedSight) {
	if !w.HasSight() {
		return
	}
	if saved.Radius != nil {
		setSight(w, nil, int64(*saved.Radius))
	}
	var last ID
	for _, mark := range saved.Landmarks[:min(len(saved.Landmarks), maxLandmarks)] {
		if mark.ID > last {
			last = mark.ID
			w.sight.landmarks = append(w.sight.landmarks, readLandmark(w.pack, mark))
		}
	}
}

func readLandmark(pack *compiled.Pack, saved savedLandmark) Landmark {
	f := Figure{
		Layer: layers.Playfield(int(saved.Depth)).As(layers.Map),
		Spot:  layers.Spot{At: readVec(saved.At), Carrier: readVec(saved.Carrier)},
		Ticks: int(max(saved.Ticks, notBegun)),
		Look:  sprites.Look{Mirror: saved.Mirror, Swap: pack.Swap(saved.Swap)},
	}
	sprite := pack.Sprite(saved.Sprite)
	if sprite != nil {
		f.Pose = sprite.Pose(saved.Anim, f.Ticks)
	}
	return Landmark{ID: saved.ID, Cell: grid.Pt(int(saved.Cell[0]), int(saved.Cell[1])), Figure: f}
}
