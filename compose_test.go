package halfcell_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/palettes"
)

// still is a game that only draws.
type still func(*halfcell.Scene)

func (still) Tick(*halfcell.Host, input.State) error { return nil }
func (draw still) Draw(s *halfcell.Scene)            { draw(s) }

func ExampleHeadless() {
	game := still(func(s *halfcell.Scene) {
		s.Draw(layers.Playfield(0), grid.FromText("/\\/\\/\\/\\", grid.White), grid.At(0, 0))
		s.UI.Print(3, 0, "hi", grid.White, grid.None)
	})
	fmt.Println(halfcell.NewHeadless(game, grid.Pt(8, 1), halfcell.Options{}).Screen())
	// Output: /\/hi\/\
}

func mode(t *testing.T, name string) palettes.Mode {
	t.Helper()
	m, err := palettes.Named(name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestLightReachesSceneryButNotGlowOrInterface(t *testing.T) {
	grey := grid.Hex(0x808080)
	art := grid.New(30, 1)
	art.Fill(grid.Cell{Glyph: '#', FG: grey, BG: grey})
	art.Set(29, 0, grid.Cell{Glyph: '*', FG: grey, Glow: true})
	screen := halfcell.NewHeadless(still(func(s *halfcell.Scene) {
		s.Begin(layers.CameraAt(grid.At(100, 0)), 0)
		s.Ambient = grid.Hex(0x004000)
		s.Light(lighting.Light{Pos: grid.Vec{X: grid.Float(100.5), Y: grid.One / 2}, Radius: grid.Int(5), Color: grid.Hex(0xff0000)})
		s.Draw(layers.Playfield(0), art, grid.At(100, 0))
		s.UI.Print(28, 0, "u", grid.White, grid.None)
	}), grid.Pt(30, 1), halfcell.Options{}).Screen()
	for x, want := range map[int]string{0: "802000 802000", 20: "002000 002000", 28: "ffffff 002000", 29: "808080 000000"} {
		c := screen.At(x, 0)
		if fmt.Sprint(c.FG, c.BG) != want {
			t.Errorf("column %d is %v on %v, want %s", x, c.FG, c.BG, want)
		}
	}
}

func TestMarginsArePaintedAndTheViewIsCentred(t *testing.T) {
	options := halfcell.Options{Mode: mode(t, "gameboy"), MaxView: grid.Pt(4, 1)}
	game := still(func(s *halfcell.Scene) { s.UI.Fill(grid.Cell{Glyph: 'o'}) })
	screen := halfcell.NewHeadless(game, grid.Pt(8, 3), options).Screen()
	if screen.String() != "\n  oooo\n" || screen.At(0, 0).BG != grid.Hex(0x0f380f) {
		t.Errorf("got\n%s\nwith a margin of %v", screen, screen.At(0, 0).BG)
	}
}

func TestFadeDimsOrDissolves(t *testing.T) {
	wall := grid.New(40, 10)
	wall.Fill(grid.Cell{Glyph: '#', FG: grid.Hex(0xc0c0c0)})
	for _, fade := range []grid.Fixed{0, grid.One / 2, grid.One} {
		game := still(func(s *halfcell.Scene) {
			s.Fade = fade
			s.Draw(layers.Playfield(0), wall, grid.Vec{})
		})
		red, _, _ := halfcell.NewHeadless(game, wall.Size(), halfcell.Options{}).Screen().At(3, 3).FG.RGB()
		left := strings.Count(halfcell.NewHeadless(game, wall.Size(), halfcell.Options{Mode: mode(t, "2bit")}).Screen().String(), "#")
		want := 1 - fade.Float()
		if float64(red) != 192*want || float64(left) < 390*want || float64(left) > 410*want {
			t.Errorf("at a fade of %v red is %d, and 2bit shows %d of 400 glyphs", fade, red, left)
		}
	}
}

func TestLEDFontBrightensGlyphsWithinTheMode(t *testing.T) {
	game := still(func(s *halfcell.Scene) {
		s.Draw(layers.Playfield(0), grid.FromText("#", grid.Hex(0x000040)), grid.Vec{})
	})
	for name, want := range map[string]string{"truecolor": `"fg":"000094"`, "dos16": `"fg":"0000aa"`} {
		var out strings.Builder
		o := halfcell.RenderOptions{Options: halfcell.Options{Font: halfcell.LEDFont, Mode: mode(t, name)}, Format: ".jsonl", Size: grid.Pt(1, 1)}
		err := halfcell.Render(&out, game, o)
		if err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s gives %s, %v", name, &out, err)
		}
	}
}

func TestCoveringHalfAWideGlyphBlanksTheOther(t *testing.T) {
	game := still(func(s *halfcell.Scene) {
		s.Draw(layers.Playfield(0), grid.FromText("夜班机器", grid.White), grid.At(-1, 0))
		s.UI.Print(2, 0, "ab", grid.White, grid.None)
	})
	got := halfcell.NewHeadless(game, grid.Pt(8, 1), halfcell.Options{}).Screen().String()
	if got != "  ab 器" {
		t.Errorf("got %q", got)
	}
}

func TestRenderListsGlyphsAtTheirPixels(t *testing.T) {
	game := still(func(s *halfcell.Scene) {
		s.Draw(layers.Playfield(-1), grid.FromText("ab", grid.White), grid.Vec{})
		s.Draw(layers.Playfield(2), grid.FromText("c", grid.White), grid.Vec{X: grid.Float(1.375)})
		s.UI.Print(3, 0, "夜", grid.White, grid.Black)
	})
	var out bytes.Buffer
	err := halfcell.Render(&out, game, halfcell.RenderOptions{Format: ".jsonl", From: 3, To: 4, Size: grid.Pt(5, 1)})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for line := range bytes.Lines(out.Bytes()) {
		var frame struct {
			Tick   int
			Cells  [][3]string
			Glyphs []struct {
				Ch string
				X  int
				UI bool
			}
		}
		err := json.Unmarshal(line, &frame)
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, fmt.Sprintf("%d %s %q %v", frame.Tick, frame.Cells[1][0], frame.Cells[4][0], frame.Glyphs))
	}
	const glyphs = ` c "" [{a 0 false} {c 11 false} {夜 24 true}]`
	if len(got) != 2 || got[0] != "3"+glyphs || got[1] != "4"+glyphs {
		t.Errorf("got %q", got)
	}
}
