package tilemap

import (
	"cmp"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// Shape is how a tile stops bodies.
type Shape uint8

// The shapes. Two or four slopes of one shape that stand side by side make one gentler slope.
const (
	Empty  = Shape(level.Empty)
	Solid  = Shape(level.Solid)
	OneWay = Shape(level.OneWay) // can be stood on, and passed from below or the side
	Ladder = Shape(level.Ladder) // its top can be stood on
	Rise   = Shape(level.Rise)   // a slope that is higher on the right
	Fall   = Shape(level.Fall)   // a slope that is higher on the left
)

// Kind is a kind of tile, as a "tile" line of game.rules declares one. The zero Kind is empty space.
type Kind struct {
	Shape  Shape
	Opaque bool // it stops sight and light, whatever its shape
	Cost   int  // of a step into it, for the game's own search for paths; 0 means 1

	Friction grid.Fixed // times the acceleration that Steer gives a body that stands on it; 0 means 1
	Push     grid.Fixed // columns a second by which Slide carries such a body to the right
	Damage   int        // what Slide reports of a body that stands on it or, if it is Empty, in it

	Glyphs string // each cell shows one of these, by a hash of its place; each is one column wide
	FG, BG grid.Color
	Glow   bool // light leaves its colours alone

	Sprite *sprites.Sprite // shows in place of Glyphs, repeated edge to edge from the map's corner
	Anim   string

	Vary    grid.Fixed // the share by which each cell's colours may be lighter or darker, from 0 to 1
	Shimmer grid.Fixed // the same, but changing as time passes

	Light lighting.Light // that each cell gives, from its middle; none if the Radius is 0
}

// Kinds holds kinds of tile by name. The name "" is always the zero Kind. Any other name that it
// lacks is empty and shows as a magenta question mark, so that a misspelling is seen.
type Kinds map[string]Kind

func (k Kinds) find(name string) Kind {
	if name == "" {
		return Kind{}
	}
	kind, isKnown := k[name]
	if !isKnown {
		return Kind{Glyphs: "?", FG: grid.Hex(0xff00ff), Glow: true}
	}
	return kind
}

// material returns how the kind treats bodies, in the form that the engine works with.
func (k Kind) material() motion.Material {
	return motion.Material{Friction: cmp.Or(k.Friction, grid.One), Push: k.Push, Damage: k.Damage}
}

// declared returns the kind in the form that the engine works with.
func (k Kind) declared() tileset.Kind {
	opacity := tileset.Clear
	if k.Opaque {
		opacity = tileset.Opaque
	}
	look := tileset.Look{
		Glyphs: []rune(k.Glyphs), FG: k.FG, BG: k.BG, Glow: k.Glow,
		Sprite: k.Sprite, Anim: k.Anim, Vary: k.Vary, Shimmer: k.Shimmer,
	}
	return tileset.Kind{Shape: level.Shape(k.Shape), Opacity: opacity, Look: look, Light: k.Light}
}
