package convert_test

import (
	"fmt"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

const lamp = `halfcell sprite 1
size 3x1
anchor 0 1
credit Анна
ink y e0b040
ink g ffffff on ff00ff glow
box body 0 0 3x1
anim on once
frame 1t
layer glass
|夜 | |yyy|
layer wick
|*  | |g  |
sub x 1/2
|...|
frame 250ms
| o |
anim off
frame
`

func TestLosses(t *testing.T) {
	s := read(t, "lamp.sprite", lamp)
	for name, want := range map[string]string{
		"a.sprite": "",
		"a.dur":    "",
		"a.txt":    "animations frames layers colours opaque_spaces glow variants rig anchor credits",
		"a.ans":    "animations frames layers opaque_spaces glow variants rig anchor credits",
		"a.XP":     "animations frames layer_names glyphs magenta transparency glow variants rig anchor credits",
		"a.png":    "animations frames layers transparency glow variants rig anchor credits",
		"a.gif":    "animations timing layers transparency glow variants rig anchor credits",
		"a.jsonl":  "animations timing layers glow variants rig anchor credits",
	} {
		var keys []string
		for _, loss := range convert.Losses(name, s) {
			keys = append(keys, string(loss))
		}
		if got := strings.Join(keys, " "); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

// A format either gives a picture back exactly, or says that it cannot.
func TestWhatIsNotLostSurvives(t *testing.T) {
	exact := map[string]int{}
	for seed := range uint64(600) {
		r := rand.New(rand.NewPCG(seed, 2))
		size := grid.Pt([]int{1, 5, 80, 120}[r.IntN(4)], 1+r.IntN(3))
		g, style := spritetest.Art(r, size, []int{1, 300}[r.IntN(2)]), r.IntN(4)
		for y := range size.Y {
			for x, c := range g.Row(y) {
				c.Glow = false
				switch {
				case style == 0 && c.Glyph == ' ':
					c = grid.Cell{}
				case style == 0:
					c.BG = grid.None
				case style == 1 && c.Glyph != 0:
					c.BG = c.BG.Or(grid.Hex(0x123456))
				}
				g.Set(x, y, c)
			}
		}
		s := sprites.FromGrid(g)
		if r.IntN(2) == 0 {
			convert.ToASCII(s)
		}
		if r.IntN(4) == 0 {
			s.Credits = []string{"me / us", "Title: Café", "a third line"}[r.IntN(3):]
		}
		for _, name := range []string{"a.sprite", "a.txt", "a.ans", "a.xp"} {
			back, losses := read(t, name, write(t, name, s)), convert.Losses(name, s)
			if same := spritetest.Equal(back, s); same != (len(losses) == 0) || back.Size != size {
				t.Fatalf("seed %d, %s: the losses are %v, and\n%s\ncame back as\n%s", seed, name, losses, sprites.Format(s, nil), sprites.Format(back, nil))
			} else if same && size.X == 120 {
				exact[name]++
			}
			if !slices.Contains(losses, convert.Glyphs) && back.String() != s.String() {
				t.Fatalf("seed %d, %s: the glyphs\n%s\ncame back as\n%s", seed, name, s, back)
			}
		}
	}
	if len(exact) != 4 {
		t.Errorf("not every format was seen to keep 120 columns whole: %v", exact)
	}
}

func TestAll256ColoursSurvive(t *testing.T) {
	var text strings.Builder
	for n := range 256 {
		fmt.Fprintf(&text, "\x1b[38;5;%d;48;5;%dmx", n, 255-n)
	}
	s := read(t, "all.ans", text.String())
	at := func(s *sprites.Sprite, n int) grid.Cell { return artOf(s).At(n%80, n/80) }
	for n, want := range map[int]uint32{0: 0, 3: 0xaa5500, 12: 0x5555ff, 16: 0, 67: 0x5f87af, 201: 0xff00ff, 232: 0x080808, 255: 0xeeeeee} {
		if fg, bg := at(s, n).FG, at(s, 255-n).BG; fg != grid.Hex(want) || bg != fg {
			t.Errorf("colour %d is %v as text and %v as background, not %06x", n, fg, bg, want)
		}
	}
	for _, name := range []string{"a.sprite", "a.ans", "a.xp"} {
		back := read(t, name, write(t, name, s))
		for n := range 256 {
			want := at(s, n)
			if name == "a.xp" && 255-n == 201 { // REXPaint's mark for a transparent cell
				want.BG = grid.Hex(0xfe00ff)
			}
			if at(back, n) != want {
				t.Errorf("%s: cell %d is %v, not %v", name, n, at(back, n), want)
			}
		}
	}
}

func TestXPKeepsLayersAndWhatShowsThroughThem(t *testing.T) {
	s := read(t, "a.sprite", "halfcell sprite 1\nsize 2x1\nink w ffffff\nink b ffffff on 0000ff\nframe\nlayer 1\n|ab| |bb|\nlayer 2\n|Ж |\n")
	back := read(t, "a.xp", write(t, "a.xp", s))
	layers := back.Anims[0].Frames[0].Layers
	if got := fmt.Sprintln(len(layers), layers[0].Art, back, paints(back)); got != "2 ab ?b ffffff/0000ff ffffff/0000ff\n" {
		t.Error(got)
	}
}

func TestLongCreditsBecomeSAUCEComments(t *testing.T) {
	s := sprites.FromText("a")
	s.Credits = []string{strings.Repeat("x", 70)}
	if back := read(t, "a.ans", write(t, "a.ans", s)); strings.Join(back.Credits, "") != s.Credits[0] {
		t.Error(back.Credits)
	}
}

func TestJSONL(t *testing.T) {
	s := read(t, "a.sprite", "halfcell sprite 1\nsize 4x1\nink r ff0000\nink b 000000 on 0000ff\nframe 1t\n|夜< | |  b |\nanim b\nframe\n")
	const want = `{"width":4,"height":1,"ms":16.667,"cells":[["夜","ff0000",null],["","ff0000",null],["<","000000","0000ff"],null]}
{"width":4,"height":1,"ms":100,"cells":[null,null,null,null]}
`
	if got := write(t, "a.jsonl", s); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestImages(t *testing.T) {
	s := read(t, "a.sprite", "halfcell sprite 1\nsize 2x1\nink r ff0000\nframe 250ms\n|🮂 |\nframe 1s\n| █|\n")
	still, err := png.Decode(strings.NewReader(write(t, "a.png", s)))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(still.Bounds().Max, still.At(0, 3), still.At(0, 4), still.At(8, 0)); got != "(16,16) {255 0 0 255} {0 0 0 255} {0 0 0 255}" {
		t.Errorf("the PNG has %s", got)
	}
	film, err := gif.DecodeAll(strings.NewReader(write(t, "a.gif", s)))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(film.Delay, film.Image[1].At(8, 0)); got != "[25 100] {255 0 0 255}" {
		t.Errorf("the GIF has %s", got)
	}
}

func TestToASCII(t *testing.T) {
	s := sprites.FromText("╔═╗a█░é│Ａ⣿夜.")
	if n := convert.ToASCII(s); n != 10 || s.String() != "+=+a#:e|A #? ." {
		t.Errorf("replaced %d, to give %s", n, s)
	}
	for code := range int32(256) {
		s := read(t, "a.xp", zipped(words(-1, 1, 1, 1)+xpCells(blue, code)))
		was := s.String()
		if convert.ToASCII(s); artOf(s).At(0, 0).Glyph > '~' || s.String() == "?" && was != "?" && was != "¿" {
			t.Errorf("%s has no look-alike", was)
		}
	}
	s = read(t, "lamp.sprite", lamp)
	if before, n := convert.Count(s).NonASCII, convert.ToASCII(s); before != 1 || n != 1 || convert.Count(s).NonASCII != 0 {
		t.Errorf("counted %d glyphs under a layer, and replaced %d", before, n)
	}
}

func TestSplitAndMergeGiveTheSpriteBack(t *testing.T) {
	for seed := range uint64(200) {
		s := spritetest.Sprite(rand.New(rand.NewPCG(seed, 3)))
		var files []convert.File
		for _, part := range convert.Split(s) {
			files = append(files, convert.File{Name: part.Anims[0].Name + ".sprite", Sprite: part})
		}
		if merged, err := convert.Merge(files); err != nil || len(files) != len(s.Anims) || !spritetest.Equal(merged, s) {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestMergeLinesUpAnchors(t *testing.T) {
	small := read(t, "a.sprite", "halfcell sprite 1\nsize 1x1\npoint hand 0 0\nframe\n|o|\n")
	merged, err := convert.Merge([]convert.File{{Name: "art/my hero.sprite", Sprite: small}, {Name: "my hero.txt", Sprite: sprites.FromText(" o\n/|\\")}})
	if err != nil {
		t.Fatal(err)
	}
	const want = "halfcell sprite 1\nsize 3x2\n\nanim my_hero\npoint hand 1 1\nframe 100ms\n|   |\n| o |\n\nanim my_hero-2\nframe 100ms\n| o |\n|/|\\|\n"
	if got := write(t, "a.sprite", merged); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if _, err := convert.Merge(slices.Repeat([]convert.File{{Sprite: small}}, sprites.MaxFrames+1)); err == nil {
		t.Error("a merge passed the limit on frames")
	}
}
