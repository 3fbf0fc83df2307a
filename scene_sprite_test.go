package halfcell_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// portrait is a game that draws one figure, and notes what that put on the scene.
type portrait struct {
	library sprites.Set
	figure  sprites.Figure
	calm    bool
	lights  []lighting.Light
}

func (*portrait) Tick(*halfcell.Host, input.State) error { return nil }

func (p *portrait) Draw(scene *halfcell.Scene) {
	scene.Library = p.library
	scene.Calm = p.calm
	scene.DrawSprite(p.figure)
	p.lights = append(p.lights[:0], scene.Lights()...)
}

func (p *portrait) screen(size grid.Point) string {
	return halfcell.NewHeadless(p, size, halfcell.Options{}).Screen().String()
}

func spriteOf(lines string) *sprites.Sprite {
	return testkit.Must(sprites.Parse("test.sprite", []byte("halfcell sprite 1\n"+lines)))
}

func ExampleScene_DrawSprite() {
	train := spriteOf("size 4x1\npart wagon -4 0\nemit 3.5 -0.5 puff every 200ms speed -10 0 life 600ms\nframe\n|[__n|")
	game := &portrait{
		library: sprites.Set{"wagon": sprites.FromText("[_]-"), "puff": sprites.FromText("o")},
		figure:  sprites.Figure{Sprite: train, Layer: layers.Playfield(0), At: grid.At(4, 1), Ticks: 60},
	}
	for line := range strings.Lines(game.screen(grid.Pt(8, 2))) {
		fmt.Printf("|%s|\n", strings.TrimSuffix(line, "\n"))
	}
	// Output:
	// |   o o o|
	// |[_]-[__n|
}

func TestASpriteBringsItsOwnLightsAndThoseOfItsPartsAndParticles(t *testing.T) {
	cart := spriteOf("size 4x1\nlight 1 0 ff0000 5 flicker 0.5\npart lamp 0 -1\nemit 0 0 ember\nframe\n|o--o|")
	game := &portrait{
		library: sprites.Set{
			"lamp":  spriteOf("size 1x1\nlight 0 0 00ff00 5\nframe\n|*|"),
			"ember": spriteOf("size 2x2\nlight 0 0 0000ff 5\nframe\n|. |\n|  |"),
		},
		figure: sprites.Figure{Sprite: cart, Layer: layers.Playfield(0), At: grid.At(10, 5)},
	}
	game.figure.Look.Mirror = true
	game.screen(grid.Pt(20, 10))
	var got []grid.Vec
	for _, light := range game.lights {
		got = append(got, light.Pos)
	}
	want := []grid.Vec{grid.At(13, 4), grid.At(14, 4), grid.At(13, 5)}
	if !slices.Equal(got, want) || game.lights[2].Flicker == 0 {
		t.Fatalf("the lights are %v, want them at %v", game.lights, want)
	}
	game.calm = true
	game.screen(grid.Pt(20, 10))
	if game.lights[2].Flicker != 0 {
		t.Error("a light flickers on a calm scene")
	}
}

func TestParticlesScatterByTheSeedAndKeepTheirCourse(t *testing.T) {
	fountain := spriteOf("size 1x1\nemit 0 0 drop count 6 spread 15 5 life 2s\nframe\n| |")
	game := &portrait{library: sprites.Set{"drop": spriteOf("size 1x1\nlight 0 0 ffffff 2\nframe\n|o|")}}
	placesAt := func(ticks int, seed uint32) (places []grid.Vec) {
		game.figure = sprites.Figure{Sprite: fountain, Layer: layers.Playfield(0), Ticks: ticks, Seed: seed}
		game.screen(grid.Pt(20, 10))
		for _, light := range game.lights {
			places = append(places, light.Pos)
		}
		return places
	}
	start, half, whole := placesAt(0, 1), placesAt(30, 1), placesAt(60, 1)
	if len(whole) != 6 || whole[0] == whole[1] || slices.Equal(whole, placesAt(60, 2)) {
		t.Fatalf("the particles do not scatter: %v", whole)
	}
	for i := range whole {
		if whole[i].Sub(half[i]) != half[i].Sub(start[i]) {
			t.Errorf("particle %d went by %v, %v and %v", i, start[i], half[i], whole[i])
		}
	}
}

func TestASpriteWithNoEndToItsPartsOrParticlesIsStillDrawn(t *testing.T) {
	storm := sprites.FromText("S")
	storm.Parts = []sprites.Part{{Sprite: "storm", At: grid.Pt(1, 0)}, {Sprite: "missing"}}
	storm.Emitters = []sprites.Emitter{{What: "storm", At: grid.At(0, 3), Every: 1, Count: 1 << 30, Life: time.Hour}}
	game := &portrait{
		library: sprites.Set{"storm": storm},
		figure:  sprites.Figure{Sprite: storm, Layer: layers.Playfield(0), Ticks: 1 << 30},
	}
	screen := game.screen(grid.Pt(20, 5))
	if !strings.HasPrefix(screen, "SSSSS") {
		t.Errorf("the screen is:\n%s", screen)
	}
}

func TestDrawingAWholeSpriteAllocatesNothing(t *testing.T) {
	torch := spriteOf("size 1x1\nlight 0 0 ff8000 5\npart ember 0 1\nemit 0 0 ember every 2t spread 3 3\nframe\n|!|")
	game := &portrait{
		library: sprites.Set{"ember": sprites.FromText(".")},
		figure:  sprites.Figure{Sprite: torch, Layer: layers.Playfield(0), At: grid.At(5, 5), Ticks: 100},
	}
	run := halfcell.NewHeadless(game, grid.Pt(20, 10), halfcell.Options{})
	allocations := testing.AllocsPerRun(5, func() { run.Screen() })
	if allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}
