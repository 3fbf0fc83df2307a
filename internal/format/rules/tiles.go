package rules

import (
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on a kind of tile.
const (
	MaxTileGlyphs      = 256
	MaxTileCost        = 100
	MaxTileLightRadius = 32 // in columns
)

// materialOptions returns what a material says of how it treats a body.
func materialOptions() []syntax.Field {
	return []syntax.Field{
		syntax.Option("friction", "Multiplies an actor's acceleration; 0.1 is ice",
			syntax.Number("N", "friction", 0, 10)).Or("1"),
		syntax.Option("slide", "How fast an actor slides down a slope of it, in columns a second; 0 is not at "+
			"all. Without this it is 16 if the friction is under 0.5, and otherwise 0",
			syntax.Number("N", "a speed", 0, 100)),
		syntax.Option("push", "A conveyor, in columns a second to the right",
			syntax.Number("N", "a push", -100, 100)).Or("0"),
		syntax.Option("damage", "Raises the event `damage`, with `$damage` set",
			syntax.Int("N", "damage", 0, 1000)).Or("0"),
	}
}

func tileRule() syntax.Rule {
	share := func(what string) syntax.Type { return syntax.Number("N", what, 0, 1) }
	own := []syntax.Field{
		syntax.Arg("name", syntax.Word("NAME", "the tile's name")),
		syntax.Arg("shape", syntax.Word("SHAPE", "a shape")),
		syntax.Option("glyph", "Each cell shows one of these, always the same one", syntax.Quoted("GLYPHS", "a glyph")),
		syntax.Option("color", "The colour of the glyph", syntax.Color()).Or("c0c0c0"),
		syntax.Option("on", "The background", syntax.Color()),
		syntax.Option("sprite", "A sprite in place of glyphs, edge to edge", syntax.Word("SPRITE", "a sprite")),
		syntax.Option("anim", "The sprite's animation", syntax.Word("ANIM", "an animation")),
		syntax.Option("vary", "The share by which each cell is lighter or darker, from 0 to 1", share("a variation")),
		syntax.Option("shimmer", "The same, but the colours dance", share("a shimmer")),
		syntax.Option("glow", "It keeps its own colours in any light"),
		syntax.Option("opaque", "It stops sight and light, though it is not solid"),
		syntax.Option("clear", "It lets sight and light through, though it is solid"),
		syntax.Option("cost", "How many steps a path counts it as", syntax.Int("N", "a cost", 1, MaxTileCost)).Or("1"),
		syntax.Option("light", "Each cell of it gives this light. The radius is in columns",
			syntax.Color(), syntax.Number("RADIUS", "a radius", 1, MaxTileLightRadius)),
		syntax.Option("power", "The light's brightness at its centre", syntax.Number("N", "a power", 0, 16)).Or("1"),
		syntax.Option("flicker", "The share of its brightness that the light can lose", share("a flicker")),
		syntax.Option("shadows", "Opaque tiles stop the light"),
	}
	return syntax.Rule{
		Word:   "tile",
		Help:   "A [kind of tile](tiles.md): a material with a shape and a look",
		Fields: slices.Concat(own, materialOptions()),
	}
}
