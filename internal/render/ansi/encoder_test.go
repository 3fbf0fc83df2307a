package ansi

import (
	"bytes"
	"fmt"
	"image/color"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/halfcell/halfcell/grid"
)

// terminal is an emulator with a white default background, fed by an encoder.
type terminal struct {
	*vt.Emulator
	*Encoder
	t *testing.T
}

func newTerminal(t *testing.T, depth Depth, exact bool) terminal {
	emulator := vt.NewEmulator(1, 1)
	emulator.SetDefaultBackgroundColor(color.White)
	return terminal{emulator, NewEncoder(depth, exact), t}
}

func eachEncoder(t *testing.T, test func(t *testing.T, term terminal)) {
	for name, depth := range map[string]Depth{"truecolor": TrueColor, "exact": TrueColor, "256": Colors256, "16": Colors16, "none": NoColor} {
		t.Run(name, func(t *testing.T) { test(t, newTerminal(t, depth, name == "exact")) })
	}
}

// show sends frame, checks that the terminal then shows it, and returns the bytes.
func (term terminal) show(frame grid.Grid) []byte {
	term.t.Helper()
	size := frame.Size()
	if size != grid.Pt(term.Width(), term.Height()) && size.X*size.Y > 0 {
		term.Resize(size.X, size.Y)
	}
	out := term.Encode(frame)
	term.Write(out)
	for y := range size.Y {
		for x, want := range frame.Row(y) {
			problem := term.compare(x, y, want)
			if problem != "" {
				term.t.Fatalf("cell %d,%d: %s\nwant\n%v\ngot\n%v\nafter %.2000q", x, y, problem, frame, term.String(), out)
			}
		}
	}
	if term.ScrollbackLen() > 0 || bytes.Contains(out, []byte("\x1b[2J")) {
		term.t.Fatalf("scrolled or cleared the screen with %.2000q", out)
	}
	if len(out) > 0 && !(bytes.HasPrefix(out, []byte("\x1b[?2026h")) && bytes.HasSuffix(out, []byte("\x1b[?2026l"))) {
		term.t.Fatalf("not inside mode 2026: %q", out)
	}
	return out
}

func (term terminal) compare(x, y int, want grid.Cell) (problem string) {
	if want.Glyph == grid.Tail {
		return ""
	}
	if term.depth.Unseen(want) {
		want.Glyph = ' '
	}
	got := term.CellAt(x, y)
	if got.Content != string(want.Glyph) {
		return fmt.Sprintf("glyph %q, want %q", got.Content, want.Glyph)
	}
	bgInk := term.background(want.BG)
	if term.depth == NoColor {
		if got.Style.Fg != nil || got.Style.Bg != nil || (got.Style.Attrs != 0) != (bgInk == reverse) {
			return fmt.Sprintf("style %v on %v", got.Style, want.BG)
		}
		return ""
	}
	allowed := allowances[term.leeway]
	if !term.matches(got.Style.Bg, want.BG, bgInk, allowed.background) || got.Style.Attrs != 0 {
		return fmt.Sprintf("style %v, want background %v", got.Style, want.BG)
	}
	if want.Glyph != ' ' && !term.matches(got.Style.Fg, want.FG, term.glyph(want.FG, want.BG, bgInk), allowed.glyph) {
		return fmt.Sprintf("colour %v, want %v", got.Style.Fg, want.FG)
	}
	return ""
}

func (term terminal) matches(got color.Color, want grid.Color, fitted ink, limit int) bool {
	if got == nil {
		return false
	}
	if term.depth != TrueColor {
		return color.RGBAModel.Convert(got) == color.RGBAModel.Convert(term.IndexedColor(indexOf(fitted)))
	}
	if term.exact {
		limit = 0
	}
	have := color.RGBAModel.Convert(got).(color.RGBA)
	r, g, b := channels(want)
	return max(int(have.R)-r, r-int(have.R), int(have.G)-g, g-int(have.G), int(have.B)-b, b-int(have.B)) <= limit
}

func blank(w, h int) grid.Grid {
	frame := grid.New(w, h)
	frame.Fill(grid.Cell{Glyph: ' ', FG: grid.White, BG: grid.Black})
	return frame
}

// scribble writes a few runs of text, in colours that are often the same or nearly so.
func scribble(random *rand.Rand, frame grid.Grid) {
	texts := []string{"#", `/\/\/\/\`, "   ", "a b  c   d", "温室", "夜班x机器人", "Привет", "========================", "                  "}
	pick := func() grid.Color {
		bases := []uint32{0, 0, 0x102030, 0xf0b040, 0xf8f8f8, random.Uint32() & 0xf8f8f8}
		return grid.Hex(bases[random.IntN(len(bases))] + random.Uint32()&0x070707*uint32(random.IntN(2)))
	}
	size := frame.Size()
	for range random.IntN(8) {
		bg := grid.Black
		if random.IntN(3) == 0 {
			bg = pick()
		}
		frame.Print(random.IntN(size.X+4)-4, random.IntN(size.Y+1), texts[random.IntN(len(texts))], pick(), bg)
	}
}

func TestRandomFramesAndResizes(t *testing.T) {
	eachEncoder(t, func(t *testing.T, term terminal) {
		random := rand.New(rand.NewPCG(3, 4))
		for _, size := range []grid.Point{{X: 30, Y: 6}, {X: 1, Y: 1}, {}, {X: 1, Y: 1}, {X: 2, Y: 12}, {X: 120, Y: 3}, {X: 30, Y: 6}} {
			frame := blank(size.X, size.Y)
			for range 150 {
				scribble(random, frame)
				term.show(frame)
				out := term.show(frame)
				if len(out) > 0 {
					t.Fatalf("an unchanged frame wrote %q", out)
				}
			}
		}
	})
}

func TestPanelSlidesOverChinese(t *testing.T) {
	eachEncoder(t, func(t *testing.T, term terminal) {
		for _, x := range []int{-8, -7, -3, -2, 0, 1, 2, 3, 5, 4, 3, 8, 13, 14, 15, 16, 17, 18, 19, 20, 21} {
			frame := blank(20, 3)
			for y := range 3 {
				frame.Print(y, y, "机器人重新点亮了温室", grid.Hex(0x80ff80), grid.Hex(0x001000))
			}
			frame.Print(x, 1, "| 暂停 |", grid.Black, grid.White)
			frame.Print(x, 2, "+------+", grid.Black, grid.White)
			term.show(frame)
		}
	})
}

// landscape draws a textured strip that the camera moves along, with a light that stays with it.
func landscape(frame grid.Grid, camera int) {
	for y := range frame.Size().Y {
		for x := range frame.Row(y) {
			at := uint32(x + camera + 1000*y)
			frame.Set(x, y, grid.Cell{
				Glyph: rune(`  _/\|[]`[at*at*2654435761>>29]),
				FG:    grid.RGB(uint8(5*at), 200, 90),
				BG:    grid.RGB(0, 0, uint8(at/16%2*60)),
			})
		}
	}
}

func TestScrolling(t *testing.T) {
	eachEncoder(t, func(t *testing.T, term terminal) {
		random := rand.New(rand.NewPCG(7, 8))
		for _, width := range []int{17, 64, 80, 150} {
			frame, camera := blank(width, 4), 500
			for range 100 {
				camera += random.IntN(21) - 10
				landscape(frame, camera)
				scribble(random, frame)
				term.show(frame)
			}
		}
	})
}

func TestScrollingSendsLittleMoreThanTheNewColumns(t *testing.T) {
	term, frame, camera := newTerminal(t, TrueColor, true), blank(80, 10), 500
	landscape(frame, camera)
	full := len(term.show(frame))
	for _, step := range []int{1, -1, 3, -4} {
		camera += step
		landscape(frame, camera)
		sent := len(term.show(frame))
		if sent > full/8 {
			t.Errorf("a step of %d took %d bytes, and a whole frame %d", step, sent, full)
		}
	}
}

func TestScrollingStaysInsideTheFrameOnAWiderScreen(t *testing.T) {
	term, frame := newTerminal(t, TrueColor, false), blank(60, 2)
	term.Resize(70, 2)
	for _, camera := range []int{500, 499, 496, 498, 497} {
		landscape(frame, camera)
		term.Write(term.Encode(frame))
		got := term.String()
		if got != frame.String() {
			t.Fatalf("shows\n%s\nwant\n%v", got, frame)
		}
	}
}

func TestCursorIsPlacedAfterGlyphsOfUncertainWidth(t *testing.T) {
	frame := blank(5, 1)
	frame.Print(0, 0, "aДа|я", grid.White, grid.Black)
	const want = "\x1b[?2026h\x1b[m\x1b[Ha\x1b[?7lДа\x1b[1;4H|я\x1b[?7h\x1b[m\x1b[?2026l"
	got := string(NewEncoder(NoColor, false).Encode(frame))
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEndlessNewGlyphs(t *testing.T) {
	encoder, frame := NewEncoder(NoColor, false), blank(2000, 1)
	ascii := regexp.MustCompile(`[[:ascii:]]+`)
	for _, block := range [][2]rune{{0x4e00, 0x9c20}, {0xac00, 0xd310}, {0x20000, 0x2a410}} {
		for first := block[0]; first < block[1]; first += 1000 {
			for i := range 1000 {
				frame.Put(2*i, 0, grid.Cell{Glyph: first + rune(i), FG: grid.White, BG: grid.Black})
			}
			sent := ascii.ReplaceAll(encoder.Encode(frame), nil)
			if string(sent) != frame.String() {
				t.Fatalf("the glyphs from %U were not sent", first)
			}
		}
	}
}

func TestPaletteIsSentExactly(t *testing.T) {
	term, frame := newTerminal(t, TrueColor, false), blank(1, 1)
	term.show(frame)
	frame.Print(0, 0, " ", grid.White, grid.Hex(0x020202))
	term.show(frame)
	term.SetPalette([]grid.Color{grid.Hex(0x020202), grid.White})
	term.exact = true // for the comparison
	term.show(frame)
}

func TestSlowFadeNeverDrifts(t *testing.T) {
	term, sent := newTerminal(t, TrueColor, false), 0
	for v := range 256 {
		frame := blank(4, 1)
		frame.Print(0, 0, "fade", grid.RGB(uint8(v), 9, 9), grid.RGB(0, 0, uint8(255-v)))
		if len(term.show(frame)) > 0 {
			sent++
		}
	}
	if sent > 256/4 {
		t.Errorf("%d steps were sent, want every fourth at most", sent)
	}
}

func TestResetRepaints(t *testing.T) {
	eachEncoder(t, func(t *testing.T, term terminal) {
		frame := blank(12, 3)
		frame.Print(1, 1, "hello", grid.White, grid.Black)
		term.show(frame)
		term.WriteString("\x1b[1;7;42m\x1b[Hdebris\x1b[3;5Hmore")
		term.Reset()
		term.show(frame)
	})
}

func TestBrokenCellsStayText(t *testing.T) {
	term, frame := newTerminal(t, TrueColor, false), blank(8, 1)
	for x, glyph := range []rune{0x1b, grid.Tail, '温', 0, 0x9b, 0x301, 'x', '室'} {
		frame.Set(x, 0, grid.Cell{Glyph: glyph, FG: grid.White, BG: grid.Black})
	}
	term.Resize(8, 1)
	term.Write(term.Encode(frame))
	got := term.String()
	if got != "?   ??x" {
		t.Errorf("shows %q", got)
	}
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	eachEncoder(t, func(t *testing.T, term terminal) {
		random := rand.New(rand.NewPCG(5, 6))
		a, b := blank(40, 10), blank(40, 10)
		for range 30 {
			scribble(random, a)
			scribble(random, b)
		}
		n := testing.AllocsPerRun(20, func() { term.Encode(a); term.Encode(b) })
		if n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}
