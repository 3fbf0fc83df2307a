package tilemap_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/tilemap"
)

var lamp = lighting.Light{Radius: grid.Int(20), Color: grid.White, Shadows: true}

// glyphKinds are each named by the glyph that shows them.
var glyphKinds = tilemap.Kinds{
	"#":  {Shape: tilemap.Solid, Opaque: true, Glyphs: "#"},
	"|":  {Shape: tilemap.Solid, Glyphs: "|"},
	"+":  {Opaque: true, Glyphs: "+"},
	".":  {Glyphs: "."},
	"-":  {Shape: tilemap.OneWay, Glyphs: "-"},
	"/":  {Shape: tilemap.Rise, Glyphs: "/"},
	"\\": {Shape: tilemap.Fall, Glyphs: "\\"},
	"*":  {Glyphs: "*", Light: lamp},
	"~":  {Glyphs: "~", FG: grid.Hex(0x4080c0), Shimmer: grid.One / 2},
}

func mapOf(rows ...string) *tilemap.Map {
	m := tilemap.New(grid.Pt(len(rows[0]), len(rows)), maps.Clone(glyphKinds))
	for y, row := range rows {
		for x, glyph := range row {
			m.Set(grid.Pt(x, y), string(glyph))
		}
	}
	return m
}

func randomMap(random *rand.Rand, glyphs string) *tilemap.Map {
	m := tilemap.New(grid.Pt(24, 12), glyphKinds)
	for i := range 24 * 12 {
		m.Set(grid.Pt(i%24, i/24), string(glyphs[random.IntN(len(glyphs))]))
	}
	return m
}

func screenOf(m *tilemap.Map, draw drawing) grid.Grid {
	return halfcell.NewHeadless(draw, m.Bounds().Size(), halfcell.Options{}).Screen()
}

func expectScreen(t *testing.T, m *tilemap.Map, draw drawing, want string) {
	t.Helper()
	got := strings.TrimRight(screenOf(m, draw).String(), " \n")
	if got != want {
		t.Errorf("the screen is %q, want %q", got, want)
	}
}

func TestOutsideIsSolidAndNameless(t *testing.T) {
	m := mapOf("..")
	m.Fill(grid.Area(1, -5, 10, 10), "#")
	m.Set(grid.Pt(-1, 0), "#")
	got := fmt.Sprintf("%q %q %q", m.At(grid.Pt(0, 0)), m.At(grid.Pt(1, 0)), m.At(grid.Pt(1, 1)))
	if got != `"." "#" ""` || m.Solid(grid.Pt(0, 0)) || !m.Solid(grid.Pt(1, 0)) || !m.Solid(grid.Pt(0, -1)) {
		t.Errorf("the tiles are %s, or the wrong ones are solid", got)
	}
}

func TestOnlyOpaqueTilesCastShadows(t *testing.T) {
	for blocker, isLit := range map[string]bool{"#": false, "+": false, "|": true, ".": true} {
		m := mapOf("..."+blocker+"......", "*.."+blocker+"......", "..."+blocker+"......")
		screen := screenOf(m, func(s *halfcell.Scene) {
			s.Ambient = grid.Black
			m.Draw(s)
		})
		if (screen.At(8, 1).Glyph == '.') != isLit || screen.At(1, 1).Glyph != '.' {
			t.Errorf("past %s:\n%s", blocker, screen)
		}
	}
}

func TestWhatIsOutOfSightShowsAsItWasAndHidesWhatIsOnIt(t *testing.T) {
	m := mapOf("...+...+..")
	draw := func(s *halfcell.Scene) {
		m.Draw(s)
		s.DrawSprite(sprites.Figure{Sprite: sprites.FromText("r"), Layer: layers.Playfield(1), At: grid.At(1, 0)})
	}
	expectScreen(t, m, draw, ".r.+...+..")
	m.Look(grid.Pt(0, 0), 20)
	expectScreen(t, m, draw, ".r.+")
	m.Look(grid.Pt(5, 0), 20)
	m.Set(grid.Pt(2, 0), "#")
	expectScreen(t, m, draw, "...+...+")

	screen := screenOf(m, draw)
	if screen.At(0, 0).FG.Luma() >= screen.At(4, 0).FG.Luma() {
		t.Error("what is remembered is as bright as what is seen")
	}
	if m.Sees(grid.Pt(0, 0)) || !m.Remembers(grid.Pt(0, 0)) || !m.Sees(grid.Pt(7, 0)) || m.Remembers(grid.Pt(8, 0)) {
		t.Error("Sees and Remembers disagree with the screen")
	}
}

func TestOnlyTheSpritesThatShowCanBePicked(t *testing.T) {
	m := mapOf("x..+....")
	m.Kinds["x"] = tilemap.Kind{Sprite: sprites.FromText("x")}
	m.Look(grid.Pt(1, 0), 20)
	var picked string
	screenOf(m, func(s *halfcell.Scene) {
		draw := func(art string, x int) {
			s.DrawSprite(sprites.Figure{Sprite: sprites.FromText(art), Layer: layers.Playfield(1), At: grid.At(x, 0)})
		}
		hatch.OfScene(s).NotesFrames = true
		m.Draw(s)
		draw("ab", 3)
		draw("c", 5)
		hatch.OfScene(s).Shade(nil)
		draw("d", 6)
		for _, drawn := range hatch.OfScene(s).Frames {
			picked += strings.TrimSpace(drawn.Frame.Art.String())
		}
	})
	if picked != "xabd" {
		t.Errorf("these can be picked: %s", picked)
	}
}

func TestAChangeOfKindsChangesTheTilesThatAreThere(t *testing.T) {
	m := mapOf(".#x")
	expectScreen(t, m, m.Draw, ".#?")
	m.Kinds["#"] = tilemap.Kind{Sprite: sprites.FromText("ab")}
	m.Kinds["x"] = glyphKinds["#"]
	expectScreen(t, m, m.Draw, ".b#")
	if m.Solid(grid.Pt(1, 0)) || !m.Solid(grid.Pt(2, 0)) {
		t.Error("the tiles have kept their old shapes")
	}
}

func TestTilesShimmerByTheScenesTickUnlessItIsCalm(t *testing.T) {
	m := mapOf("~")
	colorAt := func(tick int, calm bool) grid.Color {
		return screenOf(m, func(s *halfcell.Scene) {
			s.Begin(layers.Camera{}, tick)
			s.Calm = calm
			m.Draw(s)
		}).At(0, 0).FG
	}
	if colorAt(0, false) == colorAt(100, false) || colorAt(0, true) != colorAt(100, true) {
		t.Error("the tile does not shimmer, or does so on a calm scene")
	}
}

func TestNoBodyEndsUpInAWallOrPassesThroughOne(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	stops := 0
	for range 40 {
		m := randomMap(random, "...........#")
		m.Fill(grid.Area(12, 0, 1, 12), "#")
		m.Fill(grid.Area(0, 0, 24, 1), "#")
		m.Fill(grid.Area(0, 11, 24, 1), "#")
		m.Fill(grid.Area(4, 4, 3, 3), ".")
		body := tilemap.Body{At: grid.At(4, 4), Size: grid.Vec{X: grid.One * 3 / 2}}
		for range 100 {
			aim := grid.At(random.IntN(1201)-600, random.IntN(1201)-600)
			body.Vel = aim
			m.Slide(&body)
			if body.Vel != aim {
				stops++
			}
			far := body.At.Add(grid.Vec{X: body.Size.X - 1, Y: grid.One - 1})
			for _, corner := range []grid.Vec{body.At, far, {X: body.At.X, Y: far.Y}, {X: far.X, Y: body.At.Y}} {
				cell := grid.Pt(corner.X.Floor(), corner.Y.Floor())
				if m.Solid(cell) || cell.X > 12 {
					t.Fatalf("the body is at %v:\n%s", cell, screenOf(m, m.Draw))
				}
			}
		}
	}
	if stops < 2000 {
		t.Errorf("only %d moves met a wall", stops)
	}
}

func TestABodyWalksOverSlopesOfAnyLengthAndJumpsThroughAOneWayFloor(t *testing.T) {
	for _, run := range []int{1, 2, 3, 4, 256} {
		hill := ".." + strings.Repeat("/", run) + "##" + strings.Repeat("\\", run) + "..."
		m := mapOf(strings.Repeat(".", len(hill)), hill, strings.Repeat("#", len(hill)))
		body := tilemap.Body{At: grid.At(0, 1)}
		highest := body.At.Y
		for range 4 * len(hill) {
			body.Vel = grid.At(20, 10)
			m.Slide(&body)
			highest = min(highest, body.At.Y)
		}
		if highest != 0 || body.At != grid.At(len(hill)-1, 1) || !body.Grounded {
			t.Errorf("run %d: it rose to %v, and ended as %+v", run, highest, body)
		}
	}

	m := mapOf(".", "-", ".", "#")
	body := tilemap.Body{At: grid.At(0, 2), Vel: grid.At(0, -20)}
	for range 120 {
		body.Vel.Y += grid.One
		m.Slide(&body)
	}
	if body.At != grid.At(0, 0) || !body.Grounded {
		t.Errorf("the jump ended as %+v", body)
	}
}

func TestASavedMapShowsAndSavesTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	for round := range 20 {
		m := randomMap(random, "......#+|~?")
		for range round % 4 {
			m.Look(grid.Pt(random.IntN(24), random.IntN(12)), 12)
			m.Set(grid.Pt(random.IntN(24), random.IntN(12)), "|")
		}
		if round%4 > 0 {
			m.Look(grid.Pt(3, 3), 6)
		}
		saved := testkit.Must(json.Marshal(m))
		restored := mapOf("*")
		restored.Look(grid.Pt(0, 0), 5)
		testkit.Check(t, json.Unmarshal(saved, restored))

		got, want := screenOf(restored, restored.Draw), screenOf(m, m.Draw)
		for i := range 24 * 12 {
			if got.At(i%24, i/24) != want.At(i%24, i/24) {
				t.Fatalf("cell %d differs:\n%s\nwant:\n%s", i, got, want)
			}
		}
		if string(testkit.Must(json.Marshal(restored))) != string(saved) {
			t.Fatalf("the second save is not %s", saved)
		}
	}
}

// This text is the stored format, which players' saves hold.
const storedMap = `{"size":[4,1],"names":["",".","#"],"tiles":[[1,1],[2,1],[1,2]],` +
	`"sight":{"eye":[0,0],"radius":9,"memory":[[1,1],[2,1],[-1,1],[2,1]]}}`

func TestTheStoredFormatOpens(t *testing.T) {
	m := &tilemap.Map{Kinds: glyphKinds}
	testkit.Check(t, json.Unmarshal([]byte(storedMap), m))
	expectScreen(t, m, m.Draw, ".# #")
}

func TestADamagedMapIsRefusedAndChangesNothing(t *testing.T) {
	for _, damage := range [][3]string{
		{"[4,1]", "[-4,1]", "its size is -4x1"},
		{"[4,1]", "[4,100000]", "its size is"},
		{"[4,1]", "[5,1]", "4 of its 5 cells"},
		{"[1,2]]", "[1,9000000000]]", "cells does not fit|cannot unmarshal"},
		{"[1,2]]", "[3,2]]", "the number 3"},
		{"[-1,1]", "[-2,1]", "the number -2"},
		{`["",`, `["x",`, "list of names"},
		{`"tiles":[`, `"tiles":[7,`, "cannot unmarshal"},
	} {
		m := mapOf("~")
		err := json.Unmarshal([]byte(strings.Replace(storedMap, damage[0], damage[1], 1)), m)
		if !regexp.MustCompile(damage[2]).MatchString(fmt.Sprint(err)) || m.At(grid.Point{}) != "~" {
			t.Errorf("%v: the error is %v", damage, err)
		}
	}
}

func TestTheZeroMapHasNoCells(t *testing.T) {
	var m tilemap.Map
	m.Set(grid.Point{}, "#")
	m.Look(grid.Point{}, 5)
	m.Slide(&tilemap.Body{})
	halfcell.NewHeadless(drawing(m.Draw), grid.Pt(5, 5), halfcell.Options{}).Screen()
	testkit.Check(t, json.Unmarshal(testkit.Must(json.Marshal(&m)), &m))
	if !m.Bounds().Empty() || m.Sees(grid.Point{}) {
		t.Error("it has a cell")
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	m := randomMap(rand.New(rand.NewPCG(3, 1)), "........#~*?/")
	run := halfcell.NewHeadless(drawing(m.Draw), grid.Pt(24, 12), halfcell.Options{})
	m.Look(grid.Pt(10, 5), 20)
	var body tilemap.Body
	allocations := testing.AllocsPerRun(5, func() {
		m.Slide(&body)
		run.Screen()
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
