// Package tmx reads the maps of the Tiled editor, in XML or JSON, with their tile sets and
// templates. It gives plain values that mean what they do in Tiled, and knows nothing of levels.
//
// Both syntaxes are first read into one tree of elements, so each part of a map is interpreted once.
package tmx

import (
	"image"
	"image/color"
	"iter"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on a map, together with the files that it names.
const (
	MaxTiles      = 32_000_000 // in all its layers, empty ones included
	MaxElements   = 500_000    // layers, objects, properties and the like
	MaxDepth      = 64         // of elements inside one another
	MaxProperties = 256        // of one thing, with those that it inherits
	MaxFiles      = 1024
	MaxBytes      = 128 << 20

	maxNumber = 1 << 30 // bounds each position and size, so that sums cannot overflow
)

// Pair is a position, a size or a factor for each axis. Positions and sizes are in pixels.
type Pair struct{ X, Y float64 }

// Add returns the sum on each axis.
func (p Pair) Add(q Pair) Pair { return Pair{p.X + q.X, p.Y + q.Y} }

// Sub returns the difference on each axis.
func (p Pair) Sub(q Pair) Pair { return Pair{p.X - q.X, p.Y - q.Y} }

// Mul returns the product on each axis.
func (p Pair) Mul(q Pair) Pair { return Pair{p.X * q.X, p.Y * q.Y} }

// Map is an orthogonal map.
type Map struct {
	At             syntax.Span
	Size           image.Point // in tiles; it means nothing if the map is Infinite
	TileSize       Pair
	Infinite       bool
	Background     color.NRGBA // transparent if it has none
	ParallaxOrigin Pair
	Properties     Properties
	Layers         []*Layer // from back to front, with those in groups in their places
	Unknown        []syntax.Name

	tilesets tilesets
}

// Tile returns the tile that a GID of one of the map's layers stands for, or nil for an empty cell.
func (m *Map) Tile(gid GID) *Tile { return m.tilesets.tile(gid) }

// GID is a tile's number in a map, with its Flips in the highest bits.
type GID uint32

// Flips says how a tile is turned. The diagonal flip, which swaps the axes, comes first.
type Flips uint32

// The bits of Flips.
const (
	Horizontal Flips = 1 << 31
	Vertical   Flips = 1 << 30
	Diagonal   Flips = 1 << 29

	// numberBits leaves out a fourth flag too, which a map keeps from having been hexagonal.
	numberBits = 1<<28 - 1
)

// Flips returns how the tile is turned.
func (g GID) Flips() Flips { return Flips(g) & (Horizontal | Vertical | Diagonal) }

// LayerKind says what a layer holds.
type LayerKind uint8

// The kinds of layer.
const (
	TileLayer LayerKind = iota
	ObjectLayer
	ImageLayer
)

// Layer is a layer, with the effect of the groups around it worked in.
type Layer struct {
	At          syntax.Span
	Kind        LayerKind
	Name, Class string
	Hidden      bool
	Opacity     float64
	Tint        color.NRGBA
	BlendMode   string // "" for the normal one
	Offset      Pair
	Parallax    Pair
	Properties  Properties // its own, and then those of its groups
	Chunks      []Chunk    // one, unless the map is infinite
	Objects     []*Object  // in the order that they are drawn
}

// Chunk is a rectangle of a tile layer.
type Chunk struct {
	Area image.Rectangle // in tiles
	GIDs []GID           // row by row
}

// Tiles yields each cell of the layer that is not empty.
func (l *Layer) Tiles() iter.Seq2[image.Point, GID] {
	return func(yield func(image.Point, GID) bool) {
		for _, chunk := range l.Chunks {
			width := chunk.Area.Dx()
			for i, gid := range chunk.GIDs {
				if gid&numberBits != 0 && !yield(chunk.Area.Min.Add(image.Pt(i%width, i/width)), gid) {
					return
				}
			}
		}
	}
}

// Tileset is a sheet of tiles, or a collection of separate images.
type Tileset struct {
	At         syntax.Span
	Name       string
	TileSize   Pair
	Offset     Pair // by which its tiles are drawn out of their cells
	IsSheet    bool
	Count      int // of its tiles, or 0 if the file does not say
	Properties Properties

	anchor Pair          // the point of a tile object that is at its position, in shares of its size
	tiles  map[int]*Tile // those that the file says something of
}

// Tile is one tile of a set.
type Tile struct {
	At         syntax.Span
	Set        *Tileset
	ID         int
	Class      string
	IsAnimated bool
	Collision  []*Object
	Properties Properties
}

// Form is the outline of an object.
type Form uint8

// The forms.
const (
	Rectangle Form = iota
	Ellipse        // or a capsule
	Point
	Polygon
	Polyline
	Text
)

// Object is a thing on an object layer, with what it takes from its template and its tile worked in.
type Object struct {
	At          syntax.Span
	ID          int
	Name, Class string
	Hidden      bool
	Form        Form
	Corner      Pair // the top left, before any rotation; of a polygon or polyline, what its Points count from
	Size        Pair
	Rotation    float64 // degrees
	Points      []Pair
	Tile        *Tile // or nil
	Flips       Flips
	Text        string
	TextColor   color.NRGBA
	TextAlign   Pair // the share of the spare room that is to the left of the text, and above it
	Properties  Properties
}

// Property is a custom property. Its Value is as the XML syntax writes it.
type Property struct {
	At                syntax.Span
	Name, Type, Value string
}

// Properties is a list in which an earlier property overrides a later one of the same name.
type Properties []*Property
