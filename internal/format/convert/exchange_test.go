package convert_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/convert"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/testkit/spritetest"
	"github.com/halfcell/halfcell/sprites"
)

func TestDOSArtSurvivesANSIForDOS(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 4))
		size := grid.Pt([]int{1, 5, 80, 120}[seed%4], 1+r.IntN(5))
		s := sprites.FromGrid(dosArt(r, size, []rune("a█▀░╔é☺▲⌂"), 16))
		s.Credits = []string{"Ann / Owls", "Title: Moth"}
		losses := convert.CellWriters().ForDOS().Losses("a.ans", s)
		back := read(t, "a.ans", writeForDOS(t, s))
		if len(losses) > 0 || !spritetest.Equal(back, s) {
			t.Fatalf("seed %d: the losses are %v, and\n%s\ncame back as\n%s", seed, losses, sprites.Format(s, nil), sprites.Format(back, nil))
		}
	}
}

func TestANSIForDOSFitsWhatItCannotHold(t *testing.T) {
	s := read(t, "a.sprite", "halfcell sprite 1\nsize 4x1\nink d 202028\nink r f05040 on 1010a0\nframe\n|x▀→╭| |ddrr|\n")
	back := read(t, "a.ans", writeForDOS(t, s))
	got := fmt.Sprint(shape(back), " ", paints(back), convert.CellWriters().ForDOS().Losses("a.ans", s))
	// The dark x would have vanished in black. The half block is a pixel, and may.
	const want = "4x1 x▀>. 555555 000000 ff5555/0000aa ff5555/0000aa[some of the glyphs the colours]"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestDurdrawIsWrittenAsItWritesItself(t *testing.T) {
	s := read(t, "a.sprite", "halfcell sprite 1\nsize 2x1\ncredit Ann\nink w ffffff on 0000aa\nframe 250ms\n|a |\nframe 1s\n|b |\nframe 250ms\n|c |\n")
	unpacker, err := gzip.NewReader(strings.NewReader(write(t, "a.dur", s)))
	if err != nil {
		t.Fatal(err)
	}
	got, _ := io.ReadAll(unpacker)
	const want = `{"DurMovie":{"formatVersion":7,"colorFormat":"16","preferredFont":"fixed","encoding":"utf-8","name":"",` +
		`"artist":"Ann","framerate":4,"sizeX":2,"sizeY":1,"extra":null,"frames":[` +
		`{"frameNumber":1,"delay":0,"contents":["a "],"colorMap":[[[16,1]],[[8,0]]]},{"frameNumber":2,"delay":1,`
	if !strings.HasPrefix(string(got), want) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAnimationsSurviveDurdraw(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	sixteen := sprites.FromGrid(grid.New(9, 4))
	sixteen.Credits = []string{"Ann / Owls", "Title: Moth"}
	sixteen.Anims[0].Frames = nil
	for _, length := range []time.Duration{70, 70, 1, 3000} {
		frame := sprites.Frame{Duration: length * time.Millisecond, Art: dosArt(r, sixteen.Size, []rune(`a"\█⣿`), 8)}
		sixteen.Anims[0].Frames = append(sixteen.Anims[0].Frames, frame)
	}
	many := read(t, "a.ans", "\x1b[38;5;67m夜\x1b[31mr\x1b[38;5;240m.")
	for _, s := range []*sprites.Sprite{sixteen, many} {
		losses := convert.CellWriters().Losses("a.dur", s)
		back := read(t, "a.dur", write(t, "a.dur", s))
		if len(losses) > 0 || !spritetest.Equal(back, s) {
			t.Errorf("the losses are %v, and\n%s\ncame back as\n%s", losses, sprites.Format(s, nil), sprites.Format(back, nil))
		}
	}
	near := read(t, "a.ans", "\x1b[38;2;96;136;176ma")
	got := paints(read(t, "a.dur", write(t, "a.dur", near)))
	if got != "5f87af" || !slices.Contains(convert.CellWriters().Losses("a.dur", near), convert.Colours) {
		t.Errorf("a colour that Durdraw lacks became %s", got)
	}
}

func TestPastedColoursSurviveWhatBecomesOfEscapes(t *testing.T) {
	const art = "\x1b[31ma \x1b[1;44mb\x1b[m\n\x1b[2C\x1b[38;2;1;2;3mc\x1b[0m\n"
	for _, standIn := range []string{"\x1b", "␛", " ", "", `\e`, `\033`, `\x1b`, "^["} {
		cells, isANSI, err := convert.ReadPasted("paste", strings.ReplaceAll(art, "\x1b", standIn), nil)
		if !isANSI || err != nil {
			t.Fatalf("with %q: %v, %v", standIn, isANSI, err)
		}
		s := sprites.FromGrid(cells)
		if shape(s) != "3x2 a b/  c" || paints(s) != "aa0000 ff5555/0000aa 010203" {
			t.Errorf("with %q: got %s in %s", standIn, shape(s), paints(s))
		}
	}
	for _, plain := range []string{"[oo]\n[m] [m]", "it is [5m] by [10m]"} {
		_, isANSI, _ := convert.ReadPasted("paste", plain, nil)
		if isANSI {
			t.Errorf("%q was taken for ANSI art", plain)
		}
	}
}

func TestOnePastedLineWrapsOnlyIfItIsTooLongForARow(t *testing.T) {
	for length, want := range map[int]grid.Point{200: grid.Pt(200, 1), 2000: grid.Pt(80, 25)} {
		cells, _, err := convert.ReadPasted("paste", "\x1b[31m"+strings.Repeat("x", length), nil)
		if err != nil || cells.Size() != want {
			t.Errorf("%d glyphs became %v, %v", length, cells.Size(), err)
		}
	}
}

func TestColouredTextIsPastedBack(t *testing.T) {
	cells := dosArt(rand.New(rand.NewPCG(6, 6)), grid.Pt(100, 5), []rune("a█é"), 16)
	cells.Set(99, 4, grid.Cell{Glyph: 'z', FG: grid.Hex(0x123456)})
	back, _, err := convert.ReadPasted("paste", convert.ColouredText(cells), nil)
	if err != nil || !spritetest.Equal(sprites.FromGrid(back), sprites.FromGrid(cells)) {
		t.Errorf("%v, and\n%s\ncame back as\n%s", err, cells, back)
	}
}

func FuzzPaste(f *testing.F) {
	f.Add("\x1b]52;c;YQ==\a\x1b[31ma\u009b2J")
	f.Add(" [31ma [0m\n\x1a")
	f.Fuzz(func(t *testing.T, text string) {
		cells, _, _ := convert.ReadPasted("paste", strings.ToValidUTF8(text, "?"), nil)
		shown := strings.ReplaceAll(cells.String(), "\n", "")
		if shown != syntax.Printable(shown) {
			t.Fatalf("the cells have a control: %q", shown)
		}
	})
}
