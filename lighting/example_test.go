package lighting_test

import (
	"fmt"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
)

// cellar is a game of one white wall and one orange lamp.
type cellar struct{}

func (cellar) Tick(*halfcell.Host, input.State) error { return nil }

func (cellar) Draw(s *halfcell.Scene) {
	s.Ambient = grid.Hex(0x202040)
	s.Draw(layers.Playfield(0), grid.FromText("########", grid.White), grid.At(0, 0))
	s.Light(lighting.Light{Pos: grid.Vec{X: grid.One / 2, Y: grid.One / 2}, Radius: grid.Int(6), Color: grid.Hex(0xc08000)})
}

func Example() {
	screen := halfcell.NewHeadless(cellar{}, grid.Pt(80, 25), halfcell.Options{}).Screen()
	fmt.Println(screen.At(0, 0).FG, screen.At(3, 0).FG, screen.At(6, 0).FG)
	// Output: e0a040 8c6840 202040
}
