package sim_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim"
)

// tileRules has a kind of tile for each glyph that mapOf shows.
const tileRules = someRules + `counter depth 1
tile wall solid glyph "#"
tile floor empty glyph "."
tile door empty glyph "+" opaque
tile glass solid glyph "=" clear
tile lava empty glyph "~" damage 3 cost 9
`

// hovering is a behaviour of one cell, which stays where it is put.
const hovering = "body 1x1\ngravity 0\nVAR hp 5\nstate still\n"

// tiled returns a pack with tileRules and a hero of one cell, whose first level is the one given.
func tiled(levelText string) files {
	return files{"game.rules": tileRules, "hero.actor": hovering, "rat.actor": hovering, "room.level": levelText}
}

// mapOf returns a line for each row of the world's tiles: the glyph of each, or else its shape's key.
func mapOf(w *sim.World) string {
	m := w.TileMap()
	var text strings.Builder
	for y := range m.Tiles.Bounds().Dy() {
		for x, tile := range m.Tiles.Row(y) {
			glyph := m.Kinds.Kind(tile.Material).Look.Still(grid.Pt(x, y)).Glyph
			if glyph == 0 {
				glyph = rune(level.ShapeKeys[tile.Shape])
			}
			text.WriteRune(glyph)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// onFirstTick returns a trigger that runs an action as soon as a hero is in a level.
func onFirstTick(action string) string {
	return "every 1t if $c == 0:\n  SET $c 1\n  " + strings.ReplaceAll(action, "\n", "\n  ") + "\n"
}

func TestATilesNameStandsForItsShapeAndMaterial(t *testing.T) {
	s := start(t, tiled(`size 8x2
start 1.5 1
fill 0 0 8x1 floor
fill 6 0 1x1 solid floor
tile w WALL
tile d door
tile g glass
tiles 0 1 8x1
|wdg#    |
`+onFirstTick("TILE 4 1 1 1 lava\nTILE_AT v 0 1\nTILE 5 1 1 1 (v)\nTILE 6 1 1 1 empty wall\nTILE 0 0 1 1 @plain")))
	s.hold(2)
	equal(t, "the map", mapOf(s.World), " .......\n#+=#~## \n")

	var solid, opaque string
	for x := range 8 {
		solid += map[bool]string{true: "x", false: "-"}[s.Tiles().Solid(x, 1)]
		opaque += map[bool]string{true: "x", false: "-"}[s.TileMap().IsOpaque(x, 1)]
	}
	equal(t, "the solid cells", solid, "x-xx-x--")
	equal(t, "the opaque cells", opaque, "xx-x-x--")
	equal(t, "a floor made solid", s.Tiles().Solid(6, 0), true)
	equal(t, "the cost of lava", s.TileMap().Kinds.Cost(s.Tiles().At(4, 1)), 9)
}

func TestTheStampFollowsTheTiles(t *testing.T) {
	f := tiled("size 8x2\nstart 1.5 1\nevery 1t if $a > 0: TILE $a 1 1 1 wall\n")
	s := start(t, f)
	before := s.TileStamp()
	s.hold(3)
	equal(t, "with no change", s.TileStamp(), before)

	other := &trial{TB: t, World: s.Clone()}
	equal(t, "in a clone", other.TileStamp(), before)
	s.SetCounter("a", 2)
	other.SetCounter("a", 3)
	s.hold(1)
	other.hold(1)
	stamps := map[uint64]bool{before: true, s.TileStamp(): true, other.TileStamp(): true}
	s.Reload(build(t, f), true)
	stamps[s.TileStamp()] = true
	equal(t, "different stamps", len(stamps), 4)
}

func TestKeysPlaceActorsAndTheStart(t *testing.T) {
	s := start(t, tiled(`size 6x3
tile . floor
tile @ floor start
tile r floor actor rat set hp 9 left
tile W empty actor wide
tiles 0 1 6x1
|.r@.Wr|
`).with(files{"wide.actor": "body 2x1\ngravity 0\nstate still\n"}))
	equal(t, "the map", mapOf(s.World), "      \n.... .\n      \n")
	equal(t, "the hero's cell", s.Hero().Cell(), grid.Pt(2, 1))
	rats := s.all("rat")
	equal(t, "rats", len(rats), 2)
	equal(t, "the second's cell", rats[1].Cell(), grid.Pt(5, 1))
	equal(t, "its hp", s.varOf(rats[1], "hp"), 9)
	equal(t, "its facing", rats[1].Facing, -1)
	equal(t, "the feet of a wide actor", s.all("wide")[0].Pos, at(4, 2))
}

func TestAMaterialCanStillHaveTheNameOfAKeysOption(t *testing.T) {
	s := start(t, files{
		"game.rules": "material start\nmaterial actor\n",
		"room.level": room + "tile s solid start\ntile a solid actor\ntiles 0 0 2x1\n|sa|\n",
	})
	equal(t, "materials", [2]uint8{s.Tiles().At(0, 0).Material, s.Tiles().At(1, 0).Material}, [2]uint8{1, 2})
	equal(t, "the start", s.Hero().Pos, at(10, 20))
}

func TestMistakesWithTilesAreNamed(t *testing.T) {
	for rule, want := range map[string]string{
		`tile solid solid`:                   `game.rules:2:6: "solid" is the name of a shape`,
		`tile a rise`:                        `"rise" is not a flat shape`,
		"material a\ntile a solid":           `declared twice`,
		`tile a solid glyph #`:               `game.rules:2:20: this must be between double quotes`,
		`tile a solid glyph "\"`:             `write \" for a quote`,
		`tile a solid glyph ""`:              `no glyph between the quotes`,
		`tile a solid glyph "é"`:             `ASCII only`,
		`tile a solid glyph "山"`:             `one column wide`,
		`tile a solid opaque clear`:          `not both`,
		`tile a solid sprite tuft`:           `no sprite "tuft"`,
		`tile a solid glyph "#" flicker 0.5`: `"flicker" does nothing without "light"`,
		`tile a solid light ffffff 33`:       `from 1 to 32`,
	} {
		_, err := compileFiles(files{"game.rules": rule + "\n"}, sim.Extensions{})
		contains(t, err, want)
	}
	for line, want := range map[string]string{
		"fill 0 0 1x1 wal":                             `room.level:4:14: no shape or tile "wal"; did you mean "wall"?`,
		"fill 0 0 1x1 sold":                            `did you mean "solid"?`,
		"fill 0 0 1x1 ice":                             `"ice" is a material, which has no shape`,
		"tile @ empty start":                           `write "plain start"`,
		"tile r floor actor":                           `an actor is missing`,
		"tile r empty ice left":                        `nothing without "actor"`,
		"tile r floor actor rot\ntiles 0 0 1x1\n|r|":   `room.level:4:20: no actor "rot"`,
		"tile @ floor start\ntiles 0 0 2x1\n| @|":      `room.level:6:3: the name "start" is used twice`,
		"generate: TILE 0 0 1 1 flor":                  `did you mean "floor"?`,
		"generate by dept: CULL wall 1":                `did you mean "depth"?`,
		"generate: CULL wall 1\ngenerate: CULL wall 1": `a generator already`,
		"tile r floor actor rat\ntiles 0 0 7000x3\n" + strings.Repeat("|"+strings.Repeat("r", 7000)+"|\n", 3): `past the limit of 20000 actors`,
	} {
		_, err := compileFiles(tiled("size 9x9\nstart 1 1\n"+line+"\n"), sim.Extensions{})
		contains(t, err, want)
	}
}

func TestGlyphsMayHaveSpacesQuotesAndBackslashes(t *testing.T) {
	game := build(t, files{"game.rules": `tile a solid glyph "\" # \\:" glow # a comment` + "\n"})
	look := game.Rules.Tiles.Kind(1).Look
	equal(t, "the glyphs", string(look.Glyphs), `" # \:`)
	equal(t, "the option after them", look.Glow, true)
}
