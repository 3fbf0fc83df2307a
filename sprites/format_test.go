package sprites_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

func ExampleFormat() {
	s := sprites.FromText("o-->")
	s.Anims[0].Frames[0].Art.Set(0, 0, grid.Cell{Glyph: '@', FG: grid.Hex(0xff4000), Glow: true})
	fmt.Printf("%s", sprites.Format(s, nil))
	// Output:
	// halfcell sprite 1
	// size 4x1
	// ink w c0c0c0
	// ink r ff4000 glow
	//
	// frame 100ms
	// |@-->| |rwww|
}

// saved formats s and checks that the result reads back as s.
func saved(t *testing.T, s *sprites.Sprite, previous string) string {
	t.Helper()
	text := sprites.Format(s, []byte(previous))
	back, err := sprites.Parse("saved.sprite", text)
	if err != nil || !spritetest.Equal(back, s) {
		t.Fatalf("the sprite did not survive (%v):\n%s\nin place of:\n%s", err, text, previous)
	}
	return string(text)
}

const lamp = `# above all
halfcell sprite 1 # kind
size 3X2
ink Y   #E0B040   # brass
light 1.50 0.5 FFCC80 6 flicker .2 # wick

# lit
anim on
frame 6t # first
  |(o)|  |Y Y| # glass
  |_#_|
# second
frame
|(O)|
|_#_|

anim off once # dark
frame 1.5s
# the end
`

func TestFormatChangesOnlyWhatChanged(t *testing.T) {
	brass := grid.Cell{Glyph: '*', FG: grid.Hex(0xe0b040)}
	for name, c := range map[string]struct {
		edit    func(s *sprites.Sprite, on []sprites.Frame)
		replace []string
	}{
		"nothing": {func(*sprites.Sprite, []sprites.Frame) {}, nil},
		"a glyph": {func(_ *sprites.Sprite, on []sprites.Frame) { on[0].Art.Set(1, 0, brass) }, []string{"(o)", "(*)"}},
		"a new colour": {
			func(_ *sprites.Sprite, on []sprites.Frame) {
				on[1].Art.Set(1, 0, grid.Cell{Glyph: 'O', FG: grid.Hex(0xff)})
			},
			[]string{"|(O)|", "|(O)| |YbY|", "brass\n", "brass\nink b 0000ff\n"},
		},
		"a value":   {func(s *sprites.Sprite, _ []sprites.Frame) { s.Lights[0].Radius = grid.Int(8) }, []string{" 6 flicker", " 8 flicker"}},
		"a move":    {func(_ *sprites.Sprite, on []sprites.Frame) { on[0].Move = grid.At(1, 0) }, []string{"6t", "6t move 1 0"}},
		"a name":    {func(s *sprites.Sprite, _ []sprites.Frame) { s.Anims[1].Name = "out" }, []string{"anim off", "anim out"}},
		"an anchor": {func(s *sprites.Sprite, _ []sprites.Frame) { s.Anchor = grid.At(0, 1) }, []string{"3X2\n", "3X2\nanchor 0 1\n"}},
		"a deleted frame": {
			func(s *sprites.Sprite, on []sprites.Frame) { s.Anims[0].Frames = on[1:] },
			[]string{"frame 6t # first\n  |(o)|  |Y Y| # glass\n  |_#_|\n", "# first\n# glass\n"},
		},
		"swapped frames": {
			func(_ *sprites.Sprite, on []sprites.Frame) { on[0], on[1] = on[1], on[0] },
			[]string{"# second\nframe\n|(O)|\n|_#_|\n", "", "anim on\n", "anim on\n# second\nframe\n|(O)|\n|_#_|\n"},
		},
	} {
		for style, save := range map[string]func(string) string{
			"clean":   func(s string) string { return s },
			"Windows": func(s string) string { return "\ufeff" + strings.ReplaceAll(strings.TrimSuffix(s, "\n"), "\n", "\r\n") },
			"Latin-1": func(s string) string { return strings.ReplaceAll(s, "# lit", "# allum\xe9") },
		} {
			s := mustParse(t, "lamp.sprite", save(lamp))
			c.edit(s, s.Anims[0].Frames)
			got, want := saved(t, s, save(lamp)), save(strings.NewReplacer(c.replace...).Replace(lamp))
			if got != want {
				t.Errorf("%s, %s: got\n%s\nwant\n%s", name, style, got, want)
			}
		}
	}
}

func TestFormatWithInksAmongTheFrames(t *testing.T) {
	const late = "halfcell sprite 1\nsize 2x1\nink g 00ff00\nframe\n|ab|\nink r ff0000 # late\nframe\n|cd| | r|\n"
	s := mustParse(t, "late.sprite", late)
	s.Anims[0].Frames[1].Art.Set(0, 0, grid.Cell{})
	got, want := saved(t, s, late), strings.Replace(late, "cd", " d", 1)
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	slices.Reverse(s.Anims[0].Frames)
	got = saved(t, s, late)
	if !strings.Contains(got, "00ff00\nink r ff0000 # late\n") {
		t.Errorf("the ink did not move above its use:\n%s", got)
	}
}

func TestOldMacLineEndsAndPastedSpaces(t *testing.T) {
	odd := strings.NewReplacer("\n", "\r", "ink y ", "ink\u00a0y\u00a0").Replace(chest)
	if !spritetest.Equal(mustParse(t, "odd.sprite", odd), mustParse(t, "chest.sprite", chest)) {
		t.Error("they changed the sprite")
	}
}

func TestFormatWidensKeys(t *testing.T) {
	s := mustParse(t, "chest.sprite", chest)
	for i := range 300 {
		frame := sprites.Frame{Duration: time.Second, Art: grid.New(5, 2)}
		frame.Art.Set(0, 0, grid.Cell{Glyph: 'x', FG: grid.Hex(uint32(i))})
		s.Anims[1].Frames = append(s.Anims[1].Frames, frame)
	}
	got := saved(t, s, chest)
	if !strings.Contains(got, "ink y. e0b040\n") || !strings.Contains(got, "||_o_|| |y.y.#.y.y.|") {
		t.Errorf("the author's keys are not to be seen in:\n%s", got)
	}
}

func TestFormatMendsWhatNoFileCanSay(t *testing.T) {
	s := sprites.FromGrid(grid.New(4, 1))
	copy(s.Anims[0].Frames[0].Art.Row(0), []grid.Cell{{Glyph: '\x1b'}, {Glyph: grid.Tail}, {BG: grid.Black}, {Glyph: '夜'}})
	s.Anims[0].Name, s.Anims[0].Frames[0].Duration, s.Credits = "two words:", 0, []string{"a\nframe"}
	s.Anims = append(s.Anims, s.Anims[0])
	back := mustParse(t, "odd.sprite", string(sprites.Format(s, nil)))
	got := fmt.Sprintf("%s %v %q", back, back.AnimNames(), back.Credits)
	if got != `? [two_words_ two_words__] ["a frame"]` {
		t.Error(got)
	}
}

func edit(r *rand.Rand, s *sprites.Sprite) {
	a := &s.Anims[r.IntN(len(s.Anims))]
	i := r.IntN(len(a.Frames))
	switch r.IntN(7) {
	case 0:
		a.Frames[i] = spritetest.Frame(r, s.Size, 200)
	case 1:
		a.Frames = slices.Insert(a.Frames, i, a.Frames[r.IntN(len(a.Frames))].Clone())
	case 2:
		a.Frames = a.Frames[i:]
	case 3:
		slices.Reverse(a.Frames)
	case 4:
		slices.Reverse(s.Anims)
	case 5:
		s.Rig, a.Rig = spritetest.Rig(r), spritetest.Rig(r)
	case 6:
		*s = *spritetest.Sprite(r)
	}
}

func TestAnySpriteAndEveryCommentSurvive(t *testing.T) {
	for seed := range uint64(600) {
		r := rand.New(rand.NewPCG(seed, 1))
		s := spritetest.Sprite(r)
		var text strings.Builder
		notes := 0
		for line := range strings.Lines(saved(t, s, "")) {
			if r.IntN(3) == 0 {
				notes++
				fmt.Fprintf(&text, "# <note %d>\n", notes)
			}
			if r.IntN(3) == 0 && !strings.HasPrefix(line, "credit") {
				notes++
				line = fmt.Sprintf("%s # <note %d>\n", line[:len(line)-1], notes)
			}
			text.WriteString(line)
		}
		previous := text.String()
		got := saved(t, s, previous)
		if got != previous {
			t.Fatalf("seed %d: an untouched sprite changed:\n%s", seed, got)
		}
		for range 3 {
			edit(r, s)
			got := saved(t, s, previous)
			for note := 1; note <= notes; note++ {
				n := strings.Count(got, fmt.Sprintf("# <note %d>", note))
				if n != 1 {
					t.Fatalf("seed %d: note %d is there %d times:\n%s\nin place of:\n%s", seed, note, n, got, previous)
				}
			}
			previous = got
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	s := mustParse(t, "chest.sprite", chest)
	clone := s.Clone()
	clone.Boxes[0].Name, clone.Anims[0].Lights[0].Radius, clone.Anims[0].Frames[1].Boxes[0].Name = "", 0, ""
	open := clone.Anims[1].Frames[0]
	for _, g := range []grid.Grid{clone.Anims[0].Frames[0].Art, open.Layers[0].Art, open.Variants[0].Art} {
		g.Fill(grid.Cell{})
	}
	if !spritetest.Equal(s, mustParse(t, "chest.sprite", chest)) || spritetest.Equal(s, clone) {
		t.Error("a change to the clone shows in the original")
	}
}

func FuzzFormat(f *testing.F) {
	f.Add([]byte(chest), uint64(1))
	f.Add([]byte(strings.ReplaceAll(chest, "\n", "\r")), uint64(1))
	f.Add([]byte(strings.Replace(lamp, "\n\n", "\nanchor 1 1\nanchor 0 0\n", 1)), uint64(2))
	f.Add([]byte("halfcell sprite 1\nanim a\nsize 2x1\nframe\nink r ff0000\ncredit x\nframe\n|夜| |r |\nanchor 0 0"), uint64(3))
	f.Fuzz(func(t *testing.T, data []byte, seed uint64) {
		s, err := sprites.Parse("fuzz.sprite", data)
		if err != nil || s.Size.X*s.Size.Y > 1000 {
			return
		}
		if !bytes.Equal(sprites.Format(s, data), data) {
			t.Fatal("an untouched sprite changed")
		}
		edit(rand.New(rand.NewPCG(seed, 1)), s)
		saved(t, s, string(data))
	})
}
