package particles_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/particles"
	"github.com/halfcell/halfcell/sprites"
)

func parse(lines string) *sprites.Sprite {
	return testkit.Must(sprites.Parse("test.sprite", []byte("halfcell sprite 1\n"+lines)))
}

// flight is a game of one figure, which moves by a step on each tick and leaves a trail.
type flight struct {
	figure sprites.Figure
	step   grid.Vec
	trail  particles.System
}

func (g *flight) Tick(*halfcell.Host, input.State) error {
	g.figure.At = g.figure.At.Add(g.step)
	g.figure.Ticks++
	g.trail.Tick()
	g.trail.Emit(g.figure)
	return nil
}

func (g *flight) Draw(scene *halfcell.Scene) {
	scene.Library = g.trail.Library
	if g.figure.NoParticles {
		g.trail.Draw(scene)
	}
	scene.DrawSprite(g.figure)
}

func Example() {
	rocket := parse("size 2x1\nemit 0.5 0.5 smoke every 100ms life 400ms\nframe\n|=>|")
	game := &flight{
		figure: sprites.Figure{Sprite: rocket, Layer: layers.Playfield(0), NoParticles: true},
		step:   grid.Vec{X: grid.One / 2},
		trail:  particles.System{Library: sprites.Set{"smoke": sprites.FromText("o")}},
	}
	run := halfcell.NewHeadless(game, grid.Pt(24, 1), halfcell.Options{})
	run.Hold(40)
	fmt.Println(strings.TrimSpace(run.Screen().String()))
	// Output: o  o  o  o =>
}

// The system moves each particle a tick at a time, and is the slow twin of the scene's own particles.
func TestAStillFigureShowsTheSameParticlesWithASystemAndWithout(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	emit := func() string {
		every := []string{"", "every 50ms", "every 200ms"}[random.IntN(3)]
		life := []string{"", "life 100ms", "life 700ms"}[random.IntN(3)]
		return fmt.Sprintf("emit %d 0 drop %s %s speed %d %d gravity %d\n",
			random.IntN(3), every, life, random.IntN(30)-15, -random.IntN(12), random.IntN(30))
	}
	framesWithParticles := 0
	for range 30 {
		library := sprites.Set{
			"drop":   parse("size 1x1\nframe 200ms\n|o|\nframe 100ms\n|.|"),
			"nozzle": parse("size 2x1\n" + emit() + "frame\n|=>|"),
		}
		fountain := parse("size 3x1\npart nozzle 3 0 mirror\n" + emit() + "frame 150ms\n|(_)|\nframe\n|(-)|\n" + emit())
		figure := sprites.Figure{Sprite: fountain, Layer: layers.Playfield(0), At: grid.At(20, 10), Ticks: -1}
		figure.Look.Mirror = random.IntN(2) == 0
		workedOut := &flight{figure: figure, trail: particles.System{Library: library}}
		figure.NoParticles = true
		kept := &flight{figure: figure, trail: particles.System{Library: library}}

		fast := halfcell.NewHeadless(workedOut, grid.Pt(44, 20), halfcell.Options{})
		slow := halfcell.NewHeadless(kept, grid.Pt(44, 20), halfcell.Options{})
		for tick := range 70 {
			testkit.Check(t, fast.Hold(1))
			testkit.Check(t, slow.Hold(1))
			got, want := fast.Screen().String(), slow.Screen().String()
			if got != want {
				t.Fatalf("tick %d:\n%s\nwant:\n%s", tick, got, want)
			}
			if strings.ContainsAny(got, "o.") {
				framesWithParticles++
			}
		}
	}
	if framesWithParticles < 1000 {
		t.Errorf("only %d frames had particles", framesWithParticles)
	}
}

func TestABurstIsThrownOnceAndEnds(t *testing.T) {
	system := particles.System{Library: sprites.Set{"spark": sprites.FromText("*")}}
	burst := parse("size 1x1\nemit 0 0 spark count 5 life 3t\nemit 0 0 unknown count 9\nframe\n| |")
	system.Emit(sprites.Figure{Sprite: burst})
	system.Emit(sprites.Figure{Sprite: burst, Ticks: 1})
	system.Emit(sprites.Figure{})
	var counts []int
	for range 4 {
		counts = append(counts, system.Len())
		system.Tick()
	}
	if fmt.Sprint(counts) != "[5 5 5 0]" {
		t.Errorf("the counts are %v", counts)
	}
}

func TestASystemStopsAtItsLimit(t *testing.T) {
	system := particles.System{Library: sprites.Set{"spark": sprites.FromText("*")}}
	burst := sprites.FromText("+")
	burst.Emitters = []sprites.Emitter{{What: "spark", Count: 1 << 30}}
	system.Emit(sprites.Figure{Sprite: burst})
	if system.Len() != 100_000 {
		t.Errorf("%d particles", system.Len())
	}
}
