package level

import (
	"math"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/obj"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The traits of a level's statements.
const (
	Setting    syntax.Traits = 1 << iota // a level has one of it, which the editor shows among the settings
	OnLayer                              // it is scenery, on the layer that was started last
	Ground                               // it lays tiles, or declares a key for them
	Thing                                // it stands at its "at", where the editor can pick it up
	TakesCells                           // the cells of its "size" count against MaxCells
	HoldsArt                             // they count against the pack's limit on art too
	Scenery                              // it adds only to the picture or the ground, so an Outline leaves it out
)

// Table is the grammar of a .level file. The meaning of each statement is in parser.meanings.
var Table = &syntax.Table{
	Kind:    "level",
	Version: 1,
	Rules: slices.Concat(
		settingRules(),
		sceneryRules(),
		groundRules(),
		thingRules(),
		zoneRules(),
		routineRules(),
		syntax.DeclarationRules(),
	),
}

var maxSize = grid.Pt(MaxWidth, MaxHeight)

// area returns the fields "X Y WxH", and then any others.
func area(others ...syntax.Field) []syntax.Field {
	return append([]syntax.Field{syntax.Cell("at"), syntax.Arg("size", syntax.Size("WxH", maxSize))}, others...)
}

func depth() syntax.Type { return syntax.Int("N", "a depth", -1000, 1000) }

func settingRules() []syntax.Rule {
	setting := func(word, help string, value syntax.Field) syntax.Rule {
		return syntax.Rule{Word: word, Help: help, Traits: Setting, Fields: []syntax.Field{value}}
	}
	return []syntax.Rule{
		setting("size", "Comes first. The sides of a level are walls, its top is open, and what falls out is lost",
			syntax.Arg("size", syntax.Size("WxH", maxSize))),
		setting("title", "A catalogue string to show on entering",
			syntax.Arg("key", syntax.CatalogKey())),
		setting("music", "Its [music](sound.md), which cross-fades at a door. Without this line it has none",
			syntax.Arg("song", syntax.Word("SONG", "a song"))),
		setting("ambient", "The light everywhere. Without this line it is white",
			syntax.Arg("colour", syntax.Color())),
		setting("backdrop", "The background. Without this line it is black",
			syntax.Arg("colour", syntax.Color())),
		setting("gravity", "Multiplies every actor's own gravity. Jumps keep their height",
			syntax.Arg("times", syntax.Number("N", "gravity", 0, 10)).Hinted("1")),
		sightRule(),
		{Word: "fullview", Help: "It fills the view, whatever [margins](turns.md#the-camera) the rules keep"},
	}
}

func sceneryRules() []syntax.Rule {
	parallax := func(label string) syntax.Type { return syntax.Number(label, "parallax", 0, MaxParallax) }
	return []syntax.Rule{
		art.InkRule(Scenery),
		{
			Word:   "layer",
			Help:   "Starts a layer. The scenery after it is on that layer, later lines in front",
			Traits: Scenery,
			Fields: []syntax.Field{
				syntax.Arg("name", syntax.Word("NAME", "the layer's name")),
				syntax.Option("depth", "Larger is nearer. Actors are at 1 unless they say otherwise", depth()).Or("0"),
				syntax.Option("parallax", "The share of the camera's movement, from 0 to 3",
					parallax("X"), parallax("Y").OnlyIf(syntax.IsNumber)).Or("1").Hinted("0..3"),
				syntax.Option("light", "How much light it takes, from 0 (it keeps its own colours) to 1",
					syntax.Number("N", "a share of the light", 0, 1)).Or("1").Hinted("0..1"),
				syntax.Option("repeat", "The columns and rows after which it repeats; 0 is never",
					syntax.Int("W H", "a period", 0, MaxWidth)).Or("0 0"),
				syntax.Option("drift", "It slides by itself, in cells a second",
					syntax.Vector("VX VY", "a drift")).Or("0 0"),
				syntax.Option("offset", "Moves the whole layer", syntax.Vector("X Y", "an offset")).Or("0 0"),
				syntax.Option("role", "What it is to the player, if not what [its place](styles.md#roles) suggests",
					art.RoleType()),
				syntax.Guard(),
			},
		},
		{
			Word:   "art",
			Help:   "Rows of art follow, as in a sprite",
			Traits: OnLayer | TakesCells | HoldsArt | Scenery,
			Below:  syntax.Rows,
			Fields: area(
				syntax.Option("ink", "The ink of glyphs that have no key", syntax.Word("KEY", "an ink")),
				syntax.Guard(),
			),
		},
		{
			Word:   "stamp",
			Help:   "A sprite, by its top-left corner, with its lights, emitters and parts",
			Traits: OnLayer | Thing | Scenery,
			Fields: []syntax.Field{
				syntax.Arg("sprite", syntax.Word("SPRITE", "a sprite")),
				syntax.Cell("at"),
				syntax.Option("anim", "Its animation", syntax.Word("ANIM", "an animation")),
				syntax.Option("swap", "Its palette swap", syntax.Word("SWAP", "a palette swap")),
				syntax.Option("mirror", "It is turned left to right"),
				syntax.Option("times", "Copies across and down, edge to edge", syntax.Size("NxM", maxSize)).Or("1x1"),
				syntax.Option("ahead", "Runs its animation ahead, so that neighbours are out of step",
					syntax.Duration("a time")),
				syntax.Option("solid", "Makes ground of the sprite's boxes named `solid`, `oneway`, `ladder` or "+
					"`fence`, or of all of it if it has none"),
				syntax.Guard(),
			},
		},
		{
			Word:   "emit",
			Help:   "An [emitter](sprites.md) with no sprite of its own",
			Traits: OnLayer | Thing | Scenery,
			Fields: append(art.EmitterFields(), syntax.Guard()),
		},
		{
			Word:   "mesh",
			Help:   "A [3D shape](meshes.md), WIDTH columns across",
			Traits: OnLayer | Thing | Scenery,
			Fields: append(obj.ViewFields(syntax.Cell("at")), syntax.Guard()),
		},
		{
			Word:   "light",
			Help:   "Adds to the ambient light. The radius is in columns, and a row counts as two",
			Traits: Thing | Scenery,
			Fields: append(art.LightFields(), syntax.Guard()),
		},
		{
			Word: "draw",
			Help: "A [script that draws](drawing.md) in every frame",
			Fields: []syntax.Field{
				syntax.Switch("where", "WHERE", "where to draw", art.DrawingInWorld()),
				syntax.Guard(),
				art.DrawingCode(),
			},
		},
	}
}

func groundRules() []syntax.Rule {
	shape := syntax.Arg("shape", syntax.Word("SHAPE", "a shape"))
	material := syntax.Arg("material", syntax.Word("MATERIAL", "a material")).OnlyIf(syntax.AnyWord)
	key := syntax.Arg("key", syntax.Word("KEY", "a key").Checked(checkTileKey))
	return []syntax.Rule{
		{
			Word:   "fill",
			Help:   "A rectangle of tiles. The name of a [kind of tile](tiles.md) can stand for `SHAPE [MATERIAL]`",
			Traits: Ground | TakesCells | Scenery,
			Fields: area(shape, material),
		},
		{
			Word:   "tiles",
			Help:   "Rows of keys follow, between bars. A space leaves the tile as it is",
			Traits: Ground | TakesCells | Scenery,
			Below:  syntax.Rows,
			Fields: area(syntax.Option("square", "Each key stands for so many cells. Without this it is one",
				syntax.Size("WxH", maxSize))),
		},
		{
			Word:   "tile",
			Help:   "Declares a key for the rows below it",
			Traits: Ground,
			Fields: []syntax.Field{
				key, shape, material.OnlyIf(isMaterialOfKey),
				syntax.Option(startOption, "The hero starts in the cell that has the key"),
				syntax.Option(actorOption, "Each cell that has the key gets one",
					syntax.Word("ACTOR", "an actor").OnlyIf(syntax.AnyWord)),
				leftOption(), swapOption(), setOption(),
			},
		},
		{
			Word: "generate",
			Help: "Runs as the hero enters, to [make the level](tiles.md#generated-levels)",
			Fields: []syntax.Field{
				syntax.Option("by", "Each of its values gives another level", syntax.Word("COUNTER", "a counter")),
				syntax.Do().Needed("write a colon and what makes the level"),
			},
		},
		{Word: "room", Help: "The level is a [room](tiles.md#rooms) for `PASTE`, and needs no start"},
	}
}

func leftOption() syntax.Field { return syntax.Option("left", "It faces left") }

func swapOption() syntax.Field {
	return syntax.Option("swap", "Its palette swap", syntax.Word("SWAP", "a palette swap"))
}

func setOption() syntax.Field {
	value := syntax.Int("VALUE", "a value", math.MinInt32, math.MaxInt32)
	return syntax.Option("set", "A starting value", syntax.Word("VAR", "a variable"), value).Repeated()
}

func checkTileKey(key string) *syntax.Diagnostic {
	if len(key) != 1 || key[0] > '~' {
		return syntax.Invalid("a tile's key is one ASCII character")
	}
	return nil
}

func thingRules() []syntax.Rule {
	return []syntax.Rule{
		{
			Word:   "water",
			Help:   "A pool",
			Traits: Thing,
			Fields: area(
				syntax.Option("current", "Carries whatever is in it, in cells a second",
					syntax.Number("VX VY", "a current", -100, 100)),
				syntax.Option("material", "For its damage", syntax.Word("MATERIAL", "a material")),
				syntax.Option("rises", "The surface makes for as many rows above its start as the counter says",
					syntax.Word("COUNTER", "a counter")),
				syntax.Option("speed", "How fast the surface moves, in rows a second",
					syntax.Number("N", "a speed", 0, 100)).Or("2"),
				syntax.Option("color", "Its colour", syntax.Color()).Or("40a0ff"),
				syntax.Option("depth", "The depth at which it is drawn", depth()).Or("-1"),
			),
		},
		{
			Word:   "start",
			Help:   "Where the hero's feet enter. For a hero of odd width, X ends in `.5`",
			Traits: Thing,
			Fields: []syntax.Field{syntax.Arg("at", syntax.Position())},
		},
		{
			Word:   "place",
			Help:   "Another way in, for doors and `GOTO`",
			Traits: Thing,
			Fields: []syntax.Field{
				syntax.Arg("name", syntax.Word("NAME", "the place's name")),
				syntax.Arg("at", syntax.Position()),
			},
		},
		{
			Word:   "actor",
			Help:   "Places an [actor](actors.md) by its feet",
			Traits: Thing,
			Fields: []syntax.Field{
				syntax.Arg("actor", syntax.Word("ACTOR", "an actor")),
				syntax.Arg("at", syntax.Position()),
				syntax.Option("name", "Scripts find it with `NAMED`, and it is remembered when the hero leaves",
					syntax.Word("NAME", "a name")),
				leftOption(), swapOption(), setOption(),
				syntax.Option("path", "The points for the `path` controller, after its own position",
					syntax.Vector("X Y", "a point of the path")).AndMore(syntax.IsNumber),
				syntax.Guard(),
			},
		},
	}
}

func zoneRules() []syntax.Rule {
	name := []syntax.Field{syntax.Arg("name", syntax.Word("NAME", "a name"))}
	shared := []syntax.Field{
		syntax.Option("use", "It acts when use is pressed inside it, and not on entering"),
		syntax.Option("once", "It acts once in a game"),
		syntax.Option("as", "The catalogue string that the HUD's moves show for it", syntax.CatalogKey()),
		syntax.Guard(),
		syntax.Do(),
	}
	zone := func(word, help string, own ...syntax.Field) syntax.Rule {
		return syntax.Rule{Word: word, Help: help, Traits: Thing, Fields: slices.Concat(name, area(own...), shared)}
	}
	counter := syntax.Word("COUNTER", "a counter")
	return []syntax.Rule{
		zone("trigger", "An area that runs its action when the hero enters"),
		zone("checkpoint", "An area where the hero respawns, once it has been entered"),
		zone("door", "An area that fades to another place, which becomes the checkpoint",
			syntax.Option("to", "The level that it leads to; a door must have this", syntax.Word("LEVEL", "a level")),
			syntax.Option("at", "The place in that level, if not its start",
				syntax.Word("PLACE", "a place")).Named("place")),
		zone("console", "An area where use logs in to a [console](consoles.md)",
			syntax.Option("program", "What it starts in place of its menu", syntax.Word("PROGRAM", "a program")),
			syntax.Option("sense", "A counter that its programs can read", counter).Repeated(),
			syntax.Option("signal", "A counter that its programs can set", counter).Repeated()),
	}
}
