// Package level holds what a .level file says, before its names are linked to the rest of
// a pack. docs/levels.md describes the format.
package level

import (
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// The limits on one level.
const (
	MaxWidth  = 8192
	MaxHeight = 1024
	MaxLayers = 16
	MaxCells  = 32_000_000

	MaxMaterials = 255 // in a pack, with plain ground and the kinds of tile

	MaxParallax = 3 // times the movement of the camera
)

// Start is the name of the place where the hero enters a level, unless a door names another.
const Start = "start"

// Level is one connected space of a game. Positions are in cells from its top-left corner.
type Level struct {
	File     string
	Size     grid.Point
	SizeAt   syntax.Span // where the size is written
	Title    syntax.Name // a catalogue key
	Music    syntax.Name
	Ambient  grid.Color
	Backdrop grid.Color
	Gravity  grid.Fixed // times each actor's own
	Sight    Sight
	FullView bool // the camera's margins do not apply

	Layers    []Layer
	Tiles     Tiles
	Materials []Material // the one that a Tile numbers n is at n-1
	Lights    []Light
	Drawings  []art.Drawing
	Places    []Place
	Actors    []Actor
	Zones     []Zone
	Waters    []Water
	Routines  []Routine

	Declarations []syntax.Snippet // its CONST, USE and FUNC statements

	Generator   *Generator // or nil
	IsRoom      bool       // it is meant for PASTE
	KeyedActors int        // how many of the Actors keys have placed

	NonASCII syntax.Span // the first glyph outside ASCII, or the zero Span
}

// Generator is the action that makes a level as the hero enters it.
type Generator struct {
	At     syntax.Span
	By     syntax.Name // the counter that goes into its seed, if any
	Action syntax.Snippet
}

// Material is a name that a level gives for what some of its tiles are made of.
type Material struct {
	syntax.Name
	IsKind bool // it stands in place of a shape, so it must be a kind of tile, which has one
}

// Layer is a plane of scenery.
type Layer struct {
	layers.Layer
	Name   string
	Pieces []Piece        // back to front
	Guard  syntax.Snippet // it shows only while this holds
}

// Piece is a block of art written in the level, a mesh, an emitter, or a stamp of a sprite.
type Piece struct {
	At   grid.Point
	Art  grid.Grid // empty unless it is a block
	Mesh *obj.View
	// Emitter is a blank sprite that carries the emitter of an "emit" statement.
	Emitter *sprites.Sprite
	Emitted syntax.Name // what that emits

	Sprite, Anim, Swap syntax.Name
	Mirror             bool
	Times              grid.Point     // copies across and down, edge to edge
	Ahead              int            // ticks by which its animation runs ahead
	Solid              bool           // the sprite's boxes named after tile shapes become tiles
	Guard              syntax.Snippet // it shows only while this holds
}

// Light is a light that shines while its guard, if any, holds.
type Light struct {
	lighting.Light
	Guard syntax.Snippet
}

// Place is a named position for an actor's feet.
type Place struct {
	Name  syntax.Name
	At    grid.Vec
	Keyed bool // it is given as a cell or a square, and At is the middle of its bottom edge
}

// Actor is an actor that is there when the level is entered.
type Actor struct {
	Kind   syntax.Name
	At     grid.Vec
	Name   syntax.Name
	Left   bool // it faces left
	Swap   syntax.Name
	Values []Value
	Path   []grid.Vec     // the points after At
	Guard  syntax.Snippet // it is there only while this holds
	Keyed  bool           // as for a Place
}

// Value is a starting value for one of an actor's variables.
type Value struct {
	Name  syntax.Name
	Value int64
}

// ZoneKind says what a zone does.
type ZoneKind uint8

// The kinds of zone.
const (
	Trigger ZoneKind = iota
	Door
	Checkpoint
	Console
)

// Zone is an area that acts when the hero enters it, or presses use inside it.
// It is also a place: the middle of its bottom edge.
type Zone struct {
	Kind   ZoneKind
	Name   syntax.Name
	Area   grid.Rect
	OnUse  bool
	Once   bool
	Hint   syntax.Name // the catalogue key of what using it does
	Guard  syntax.Snippet
	Action syntax.Snippet

	ToLevel, ToPlace syntax.Name   // a door's
	Program          syntax.Name   // what a console starts in place of its menu
	Senses, Signals  []syntax.Name // the counters that a console may read, and set
}

// Feet returns where the hero stands on arriving in the zone.
func (z *Zone) Feet() grid.Vec {
	return grid.Vec{X: grid.Int(z.Area.Min.X) + grid.Int(z.Area.Dx())/2, Y: grid.Int(z.Area.Max.Y)}
}

// Water is a rectangle of liquid.
type Water struct {
	Area     grid.Rect
	Color    grid.Color
	Depth    int
	Current  grid.Vec // cells a second
	Material syntax.Name
	Rises    syntax.Name // the counter that says by how many rows the surface has risen
	Speed    grid.Fixed  // of the surface, in rows a second
}

// Place returns the position of a place or zone.
func (l *Level) Place(name string) (grid.Vec, bool) {
	for _, p := range l.Places {
		if strings.EqualFold(p.Name.Text, name) {
			return p.At, true
		}
	}
	return grid.Vec{}, false
}

// PlaceNames returns the names that Place knows.
func (l *Level) PlaceNames() []string {
	names := make([]string, len(l.Places))
	for i, p := range l.Places {
		names[i] = p.Name.Text
	}
	return names
}
