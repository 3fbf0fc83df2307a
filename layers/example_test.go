package layers_test

import (
	"fmt"
	"log"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/layers"
)

// walk is a game in which the camera goes right, past a crate and a range of hills.
type walk struct{ x int }

func (g *walk) Tick(*halfcell.Host, input.State) error { g.x += 4; return nil }

func (g *walk) Draw(s *halfcell.Scene) {
	hills := layers.Layer{Depth: -1, Parallax: grid.Vec{X: grid.One / 2}, Repeat: grid.Pt(8, 0)}
	s.Begin(layers.CameraAt(grid.At(g.x, 0)), 0)
	s.Draw(hills, grid.FromText(`___/\___`, grid.White), grid.At(0, 0))
	s.Draw(layers.Playfield(0), grid.FromText("[]", grid.White), grid.At(10, 0))
}

func Example() {
	run := halfcell.NewHeadless(&walk{}, grid.Pt(80, 25), halfcell.Options{})
	for range 2 {
		fmt.Println(run.Screen().View(grid.Area(0, 0, 20, 1)))
		err := run.Hold(1)
		if err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// ___/\_____[]\______/
	// _/\___[]_/\______/\_
}
