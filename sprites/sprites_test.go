package sprites_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

func ExampleLook() {
	fmt.Println(sprites.Look{Mirror: true}.Apply(grid.FromText("(o-->/ 夜[", grid.White)))
	// Output: ]夜 \<--o)
}

const chest = `halfcell sprite 1
# A chest.
size 5x2
ink y e0b040
ink # ffffff on 000040 glow
ink : 808080
box lid 0 0 5x1

anim closed
light 2.5 1 ffcc80 6 flicker 0.2   # the lock
frame 400ms
| ___ | | yyy |
||_o_|| |yy#yy|
frame 6t
|'''\#|
||   || |:::::|
box lid 1 0 3x0.5

anim open once
frame
layer back
|.....|
|     |
layer front
| \_/ |
|     |
sub y 1/3
|'    |
|     |
frame 50ms move 1 0
`

func mustParse(t *testing.T, file, text string) *sprites.Sprite {
	t.Helper()
	s, err := sprites.Parse(file, []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestParseReadsGlyphsInksAndRigs(t *testing.T) {
	s := mustParse(t, "chest.sprite", chest)
	first, second := s.Pose("closed", 0), s.Pose("closed", 24)
	got := second.Frame.Art.String()
	if got != "'''\\#\n|   |" {
		t.Errorf("the second frame is\n%s", got)
	}
	for name, c := range map[string][2]grid.Cell{
		"transparent": {first.Frame.Art.At(0, 0), {}},
		"glowing":     {first.Frame.Art.At(2, 1), {Glyph: 'o', FG: grid.White, BG: grid.Hex(0x40), Glow: true}},
		"uninked":     {second.Frame.Art.At(0, 0), {Glyph: '\'', FG: grid.Hex(0xe0b040)}},
		"opaque":      {second.Frame.Art.At(2, 1), {Glyph: ' ', FG: grid.Hex(0x808080)}},
	} {
		if c[0] != c[1] {
			t.Errorf("the %s cell is %+v, want %+v", name, c[0], c[1])
		}
	}
	whole, _ := first.Box("lid")
	own, _ := second.Box("lid")
	if whole.Size != grid.At(5, 1) || own.Size.Y != grid.One/2 || len(first.Anim.Lights) != 1 {
		t.Errorf("boxes %v and %v, lights %v", whole, own, first.Anim.Lights)
	}
	got = s.Pose("open", 0).Frame.Art.String()
	if got != ".\\_/.\n" {
		t.Errorf("the layers flatten to\n%s", got)
	}
}

func TestFramesAreTimed(t *testing.T) {
	s := mustParse(t, "chest.sprite", chest)
	closed, open := s.Anim("closed"), s.Anim("open")
	got := []int{closed.Index(23), closed.Index(24), closed.Index(29), closed.Index(30), open.Index(5), open.Index(6), open.Index(900)}
	want := []int{0, 1, 1, 0, 0, 1, 1}
	if !reflect.DeepEqual(got, want) || open.Ended(8) || !open.Ended(9) {
		t.Errorf("frames %v, want %v, and an end on tick 9", got, want)
	}
}

func TestVariantsShowTheFractionOfACell(t *testing.T) {
	drop := mustParse(t, "drop.sprite", "halfcell sprite 1\nsize 1x1\nframe\n|-|\nsub y 1/3\n|'|\nsub y 3/3\n|.|")
	var fall strings.Builder
	for third := range grid.Fixed(6) {
		at := grid.Vec{Y: (third - 1) * grid.One / 3}
		fmt.Fprint(&fall, at.Cell().Y, drop.Pose("", 0).Frame.Snapped(at), " ")
	}
	got, want := fall.String(), "0 ' 0 - 0 . 1 ' 1 - 1 . "
	if got != want {
		t.Errorf("the drop falls as %q, want %q", got, want)
	}
}

func TestHowAFileWasSavedChangesNothing(t *testing.T) {
	for file, text := range map[string]string{"a.sprite": chest, "A.TXT": " /\\\n\n(__)\n"} {
		for name, saved := range map[string]string{
			"CRLF":            strings.ReplaceAll(text, "\n", "\r\n"),
			"byte-order mark": "\ufeff" + text,
			"no last newline": strings.TrimSuffix(text, "\n"),
			"trailing spaces": strings.ReplaceAll(text, "\n", "  \n"),
		} {
			if !reflect.DeepEqual(mustParse(t, file, saved), mustParse(t, file, text)) {
				t.Errorf("%s with %s is a different sprite", file, name)
			}
		}
	}
}

func TestErrorsNameThePlaceAndCause(t *testing.T) {
	const head = "halfcell sprite 1\nsize 2x1\nink a ffffff\n"
	for text, want := range map[string]string{
		"":                                     `s:1:1: the first line must be "halfcell sprite 1"`,
		"halfcell sprite 2":                    "s:1:17: sprite format 2 is newer",
		head:                                   "s: the sprite has no frame",
		head + "farme":                         `s:4:1: unknown key "farme"; did you mean "frame"?`,
		head + "frame\n|a\t|":                  "s:5:3: a tab inside art",
		head + "frame\n|abc|":                  "s:5:4: a row must have 2 columns",
		head + "frame\n|ab| |az|":              `s:5:8: no ink "z"`,
		head + "frame\n|ab|\n|cd|":             "s:6:1: this row of art belongs to nothing",
		head + "frame 4\n|ab|":                 "s:4:7: a frame's length must be",
		head + "ink b red":                     `s:4:7: "red" is not a colour`,
		head + "anim a\nanim b\nframe":         `s:4:6: animation "a" has no frame`,
		head + strings.Repeat("frame\n", 1025): "s:1028:1: the sprite is past the limit of 1024 frames",
		"halfcell sprite 1\nsize 2000x1":       "s:2:6: 2000x1 is past the limit of 1024x1024",
		"halfcell sprite 1\nsize 1024x1024\nframe\nframe\nframe\nframe": "s:6:1: the sprite is past the limit of 4 million cells",
	} {
		_, err := sprites.Parse("s", []byte(text))
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q gave %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(chest)
	f.Fuzz(func(t *testing.T, text string) {
		s, err := sprites.Parse("s.sprite", []byte(text))
		if err != nil {
			return
		}
		for _, name := range s.AnimNames() {
			got := s.Pose(name, 50).Frame.Snapped(grid.Vec{}).Size()
			if got != s.Size {
				t.Errorf("a frame of %v in a sprite of %v", got, s.Size)
			}
		}
	})
}
