package level

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

const head = "halfcell level 1\nsize 20x6\nstart 2.5 4\n"

const everything = head + `title level.yard
ambient 102030
gravity 0.5
ink y e0b040

art 1 1 2x1
|#||
layer sky depth -3 parallax 0.1 0.2 light 0 repeat 40 0 drift 1 0 offset 0 2
stamp star 4 2 anim blink swap red mirror times 3x2 ahead 1s solid if $night
light 3 3 ffb060 20 flicker 0.2 if $power

fill -5 5 99x9 solid   # clipped to the level
tile > rise belt
tile # solid ice
tiles 0 3 12x3
|  -H!       |
|/#>>#\\\\ / |
|   #        |
water 1 2 3x2 current 1 -2 rises tide speed 3
actor crab 5.5 4 name Bob left set speed -3 path 1 2 3 4
door out 8 1 3x3 to farm use if $key:
  DEC $key
  NOTE "bye"
console desk 0 0 2x2 program gate sense a signal b signal c
`

func parse(t *testing.T, text string) *Level {
	t.Helper()
	l, err := Parse("a.level", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestTiles(t *testing.T) {
	l := parse(t, everything)
	var picture strings.Builder
	for y := 3; y < 7; y++ {
		for x := -1; x < 12; x++ {
			picture.WriteByte(ShapeKeys[l.Tiles.At(x, y).Shape])
		}
		picture.WriteString("|\n")
	}
	want := "#  -H!       |\n#/#//#\\\\\\\\ / |\n#############|\n#            |\n"
	if picture.String() != want {
		t.Errorf("the tiles are\n%swant\n%s", picture.String(), want)
	}
	for at, want := range map[grid.Point]Tile{
		{X: 0, Y: 4}: {Shape: Rise, Run: 1}, {X: 3, Y: 4}: {Shape: Rise, Material: 1, Run: 2, Part: 1},
		{X: 7, Y: 4}: {Shape: Fall, Run: 4, Part: 2}, {X: 3, Y: 5}: {Shape: Solid, Material: 2}, {X: 4, Y: 5}: {Shape: Solid},
	} {
		got := l.Tiles.At(at.X, at.Y)
		if got != want {
			t.Errorf("the tile at %v is %+v, want %+v", at, got, want)
		}
	}
}

func TestThings(t *testing.T) {
	l := parse(t, everything)
	stamp, crab, door := l.Layers[1].Pieces[0], l.Actors[0], l.Zones[0]
	feet, _ := l.Place("OUT")
	for _, c := range [][2]string{
		{fmt.Sprint(l.Title.Text, l.Ambient, l.Gravity), "level.yard102030 0.5"},
		{l.Layers[0].Name + " " + strings.TrimSpace(l.Layers[0].Pieces[0].Art.String()), "playfield #|"},
		{fmt.Sprint(l.Layers[1].Depth, l.Layers[1].Parallax, l.Layers[1].Repeat), "-3 {0.1 0.2} (40,0)"},
		{fmt.Sprintf("%v %v %v %v %s", stamp.Times, stamp.Ahead, stamp.Mirror, stamp.Solid, stamp.Guard[0].Text), "(3,2) 60 true true $night"},
		{fmt.Sprint(crab.At, crab.Left, crab.Values[0].Value, crab.Path), "{5.5 4} true -3 [{1 2} {3 4}]"},
		{fmt.Sprintf("%s %v %v %v", door.ToPlace.Text, feet, door.OnUse, door.Action[1].At), "start {9.5 4} true a.level:26:3"},
		{fmt.Sprint(len(l.Zones[1].Senses), len(l.Zones[1].Signals), l.Zones[1].OnUse), "1 2 true"},
		{fmt.Sprint(l.Waters[0].Area, l.Waters[0].Current, l.Waters[0].Speed), "(1,2)-(4,4) {1 -2} 3"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	messy := "\ufeff" + strings.ReplaceAll(strings.TrimSuffix(everything, "\n"), "\n", " \r\n")
	if !reflect.DeepEqual(parse(t, messy), parse(t, everything)) {
		t.Error("a byte-order mark, CRLF, trailing spaces or a missing last newline changed the level")
	}
}

func numbered(format string, n int) (lines string) {
	for i := range n {
		lines += fmt.Sprintf(format+"\n", i)
	}
	return lines
}

var mistakes = map[string]string{
	"":                                              `a.level:1:1: the first line must be "halfcell level 1"`,
	"halfcell level 2":                              "a.level:1:16: level format 2 is newer",
	"halfcell level 1":                              "a.level: the level must begin with its size",
	"halfcell level 1\nstart 1 1":                   "a.level:2:1: the level must begin with its size",
	"halfcell level 1\nsize 8193x1":                 "a.level:2:6: 8193x1 is past the limit of 8192x1024",
	"halfcell level 1\nsize 1x1025":                 "past the limit of 8192x1024",
	"halfcell level 1\nsize 2.5x2":                  "whole cells",
	"halfcell level 1\nsize 9x9":                    "the hero has no way into this level",
	head + "ambiant 000000":                         `4:1: unknown key "ambiant"; did you mean "ambient"?`,
	head + "ambient blue":                           "a.level:4:9:",
	head + "gravity NaN":                            "gravity must be a number from 0 to 10",
	head + "start 1 1":                              `4:1: the name "start" is used twice`,
	head + "actor a 1 1 name START":                 `4:18: the name "START" is used twice`,
	head + "actor a 1 10001":                        "from -10000 to 10000",
	head + "actor a 1 1 path 2":                     "a point of the path is missing",
	head + "layer a repeat 4 0":                     "at least 8",
	head + "fill 0 0 1x1 sold ice":                  `did you mean "solid"?`,
	head + "fill 0 0 1x1 solid a b":                 `4:22: "b" is not expected here`,
	head + "fill 0 0 2x2 rise":                      "a slope is one row high",
	head + "fill 0 0 5x1 rise":                      "4:1: this slope is 5 columns long",
	head + "tiles 0 0 5x1\n| ///#|":                 "5:3: this slope is 3 columns long",
	head + "tiles 0 0 2x1\n|#x|":                    `5:3: no tile has the key 'x'`,
	head + "tiles 0 0 2x1\n|###|":                   "must have 2 columns",
	head + "tiles 0 0 2x1\n|#\t|":                   "5:3: a tab inside art",
	head + "tiles 0 0 1x2\n|#|":                     "expected 2 rows between bars after this line, found 1",
	head + "art 0 0 1x1\n|a|\n|b|":                  "6:1: this row of art belongs to nothing",
	head + "art 0 0 1x1 ink q\n|a|":                 `no ink "q"`,
	head + "tile ab solid":                          "one ASCII character",
	head + "door d 0 0 1x1":                         `a door needs "to LEVEL"`,
	head + "trigger t 0 0 1x1":                      "a trigger needs a colon",
	head + "trigger t 0 0 1x1 to a":                 `unknown option "to"`,
	head + numbered("layer l%d", 17):                "20:7: the level is past the limit of 16 layers",
	head + numbered("fill %d 0 8192x1024 empty", 4): "7:20: the level is past the limit of 32 million cells",
	head + numbered("fill 0 0 1x1 solid m%d", 256):  "past the limit of 255 materials",
}

func TestMistakesAreNamedWithTheirPlace(t *testing.T) {
	for text, want := range mistakes {
		_, err := Parse("a.level", []byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives the error %q, want one with %q", strings.TrimPrefix(text, head), err, want)
		}
	}
}

func TestEveryMistakeIsListedUpToAPoint(t *testing.T) {
	for text, want := range map[string]int{
		head + "gravity x\nambient y\nfill 0 0 3x1 rise":                                  3,
		head + strings.Repeat("nonsense\n", 1000):                                         40,
		"halfcell level 1\nsize 9x900\nstart 1 1\n" + numbered("fill 0 %d 3x1 rise", 900): 10,
	} {
		_, err := Parse("a.level", []byte(text))
		if strings.Count(err.Error(), "a.level:") != want {
			t.Errorf("want %d problems, got\n%v", want, err)
		}
	}
}

func TestLevelAtTheLimitsIsRead(t *testing.T) {
	l := parse(t, "halfcell level 1\nsize 8192x1024\nstart 1 1\nfill 8191 1023 1x1 solid\n"+numbered("layer l%d", MaxLayers))
	if !l.Tiles.Solid(8191, 1023) || len(l.Layers) != MaxLayers {
		t.Errorf("its last tile is %+v, and it has %d layers", l.Tiles.At(8191, 1023), len(l.Layers))
	}
}

func FuzzParse(f *testing.F) {
	f.Add(everything)
	for text := range mistakes {
		if len(text) < 100 {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Parse("a.level", []byte(text))
		if err != nil {
			for line := range strings.Lines(err.Error()) {
				if !strings.HasPrefix(line, "a.level:") || strings.Contains(line, "\x1b") {
					t.Fatalf("the problem %q has no place, or has an escape", line)
				}
			}
			return
		}
		for _, tile := range l.Tiles.tiles {
			if int(tile.Material) > len(l.Materials) || tile.IsSlope() && (tile.Part >= tile.Run || 4%tile.Run != 0) {
				t.Fatalf("it has the tile %+v", tile)
			}
		}
	})
}
