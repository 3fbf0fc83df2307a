package convert_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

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
			back, losses := read(t, name, write(t, name, s)), convert.CellWriters().Losses(name, s)
			same := spritetest.Equal(back, s)
			if same != (len(losses) == 0) || back.Size != size {
				t.Fatalf("seed %d, %s: the losses are %v, and\n%s\ncame back as\n%s", seed, name, losses, sprites.Format(s, nil), sprites.Format(back, nil))
			}
			if same && size.X == 120 {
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
	at := func(s *sprites.Sprite, n int) grid.Cell { return firstCells(s).At(n%80, n/80) }
	for n, want := range map[int]uint32{0: 0, 3: 0xaa5500, 12: 0x5555ff, 16: 0, 67: 0x5f87af, 201: 0xff00ff, 232: 0x080808, 255: 0xeeeeee} {
		fg, bg := at(s, n).FG, at(s, 255-n).BG
		if fg != grid.Hex(want) || bg != fg {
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
	got := fmt.Sprintln(len(layers), layers[0].Art, back, paints(back))
	if got != "2 ab ?b ffffff/0000ff ffffff/0000ff\n" {
		t.Error(got)
	}
}

func TestEachFieldOfTheCreditsSurvivesSAUCE(t *testing.T) {
	for _, lines := range [][]string{{"Group: Owls"}, {"Licence: CC0"}, {"Ann / Owls", "Title: Moth", "Licence: CC0"}} {
		s := sprites.FromText("a")
		s.Credits = lines
		back := read(t, "a.ans", write(t, "a.ans", s))
		if !slices.Equal(back.Credits, lines) {
			t.Errorf("%q came back as %q", lines, back.Credits)
		}
	}
}

func TestLongCreditsBecomeSAUCEComments(t *testing.T) {
	s := sprites.FromText("a")
	s.Credits = []string{strings.Repeat("x", 70)}
	back := read(t, "a.ans", write(t, "a.ans", s))
	if strings.Join(back.Credits, "") != s.Credits[0] {
		t.Error(back.Credits)
	}
}

func TestToASCII(t *testing.T) {
	s := sprites.FromText("╔═╗a█░é│Ａ⣿夜.")
	n := convert.ToASCII(s)
	if n != 10 || s.String() != "+=+a#:e|A #? ." {
		t.Errorf("replaced %d, to give %s", n, s)
	}
	s = sprites.FromText("\U0001cd00\U0001cd07\U0001cde5\U0001fb00\U0001fb3b")
	convert.ToASCII(s)
	if s.String() != ":+#:#" {
		t.Errorf("octants and sextants became %s", s)
	}
	for code := range int32(256) {
		s := read(t, "a.xp", zipped(words(-1, 1, 1, 1)+xpCells(blue, code)))
		was := s.String()
		convert.ToASCII(s)
		if firstCells(s).At(0, 0).Glyph > '~' || s.String() == "?" && was != "?" && was != "¿" {
			t.Errorf("%s has no look-alike", was)
		}
	}
	s = read(t, "lamp.sprite", spritetest.Lamp)
	before, n := convert.Count(s).NonASCII, convert.ToASCII(s)
	if before != 1 || n != 1 || convert.Count(s).NonASCII != 0 {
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
		merged, err := convert.Merge(files)
		if err != nil || len(files) != len(s.Anims) || !spritetest.Equal(merged, s) {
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
	got := write(t, "a.sprite", merged)
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	_, err = convert.Merge(slices.Repeat([]convert.File{{Sprite: small}}, sprites.MaxFrames+1))
	if err == nil {
		t.Error("a merge passed the limit on frames")
	}
}
