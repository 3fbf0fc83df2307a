package compiled

import (
	"slices"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/pack/spatial"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// MaxActors bounds the live actors and particles of a world together.
const MaxActors = 100_000

// Level is a level that is linked to the rest of its pack.
type Level struct {
	// Source is what its file says. Its tiles include those of solid stamps, and their materials
	// are indexes in Rules.Materials.
	Source *level.Level
	Name   string
	Script Script
	Music  string // the name of its song in lower case, or ""

	Generator Generator

	Scenery    []SceneryLayer // for each of Source.Layers
	Lights     []Light
	Drawings   []Drawing
	Placements []Placement
	Visitors   []int // the indexes of the Placements that have guards
	Zones      []Zone
	Waters     []Water
	Routines   Routines

	Emitters        []*Scenery // the pieces on the playfield that emit
	DistantEmitters []*Scenery // those on other layers, which count as near wherever the hero is

	EmitterIndex spatial.Index // finds Emitters
	LightIndex   spatial.Index // finds Lights

	// Complete is set in a level that lacks its scenery: its layers, lights and tiles. Pack.Level calls it.
	Complete func() *Level
	// Problem is what turned out to be wrong with scenery that was put off. The level then has none.
	Problem error
}

// Entrance returns the level's start, or its first place if it has none.
func (l *Level) Entrance() grid.Vec {
	at, ok := l.Source.Place(level.Start)
	if !ok {
		return l.Source.Places[0].At
	}
	return at
}

// Generator is the action that makes a level as the hero enters it. Its Action is 0 if there is none.
type Generator struct {
	Action  duhasm.Entry
	Counter int // the index in Rules.Counters of the one that goes into its seed, or -1
	At      duhasm.Pos
}

// SceneryLayer is the art of one of a level's layers.
type SceneryLayer struct {
	Pieces []Scenery     // back to front
	Index  spatial.Index // finds pieces by the cells that their art or their lights can touch
	Guard  duhasm.Entry
}

// Scenery is a piece of a level's art: a block of cells, a mesh, or one copy of a sprite.
type Scenery struct {
	At   grid.Point // its top-left corner, on its layer
	Art  grid.Grid  // if Mesh and Sprite are nil, or if IsStill
	Mesh *obj.View

	Sprite  *sprites.Sprite
	Anim    string
	Ahead   int // ticks by which its animation runs ahead of the world
	Look    sprites.Look
	IsStill bool // the sprite shows only Art, on every tick

	Layer int32 // in Level.Scenery
	Guard duhasm.Entry
	Reach grid.Rect // the cells of its layer that its art or its lights can touch
}

// Find returns the indexes of the pieces that may reach into an area, from back to front and in the
// memory of found. The layer repeats at a period.
func (l *SceneryLayer) Find(area grid.Rect, period grid.Point, found []int32) []int32 {
	if period == (grid.Point{}) {
		return l.Index.Find(area, found)
	}
	const far = 1 << 20 // past any level
	wide := area
	if period.X > 0 {
		wide.Min.X, wide.Max.X = -far, far
	}
	if period.Y > 0 {
		wide.Min.Y, wide.Max.Y = -far, far
	}
	found = l.Index.Find(wide, found)
	return slices.DeleteFunc(found, func(i int32) bool { return !l.Pieces[i].Reaches(area, period) })
}

// Reaches reports whether any copy of the piece may reach into an area of a layer that repeats at a period.
func (s *Scenery) Reaches(area grid.Rect, period grid.Point) bool {
	return meetsACopy(area.Min.X, area.Max.X, s.Reach.Min.X, s.Reach.Max.X, period.X) &&
		meetsACopy(area.Min.Y, area.Max.Y, s.Reach.Min.Y, s.Reach.Max.Y, period.Y)
}

// meetsACopy reports whether the cells from low up to high overlap those from start up to end, or a
// copy of those that is some periods away.
func meetsACopy(low, high, start, end, period int) bool {
	if period <= 0 {
		return low < end && start < high
	}
	gap := (low - end) % period // from the end of the last copy before low
	if gap < 0 {
		gap += period
	}
	return gap+(high-low)+(end-start) > period
}

// Light is a light that shines while its guard holds.
type Light struct {
	lighting.Light
	Guard duhasm.Entry
}

// Placement is an actor that a level starts with.
type Placement struct {
	Source *level.Actor
	Kind   int32  // in Pack.Kinds
	Swap   int32  // in Rules.Swaps
	Name   Symbol // 0 if the level gives it none
	Memory string // its key in a world's memory, or "" if it is not remembered
	Vars   []int  // the VAR that each of Source.Values sets
	Guard  duhasm.Entry
}

// Zone is a trigger, a door, a checkpoint or a console.
type Zone struct {
	Source *level.Zone
	To     int    // the index in Pack.LevelTable of the level that a door leads to
	Hint   string // the catalogue key of what using it does
	Memory string // its key in a world's memory if it acts only once, or ""
	Guard  duhasm.Entry
	Action duhasm.Entry
}

// Water is a rectangle of liquid.
type Water struct {
	Source   *level.Water
	Material int // in Rules.Materials
	Counter  int // the index in Rules.Counters of the one that raises the surface, or -1
}
