package world_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

// rise is a controller, as in "move rise speed 4". It arrives under whatever is solid.
type rise struct{ speed grid.Fixed }

func (c *rise) Params() []world.Param          { return []world.Param{{Name: "speed", Number: &c.speed}} }
func (*rise) Start(*world.World, *world.Actor) {}

func (c *rise) Step(w *world.World, a *world.Actor) {
	a.Vel = grid.Vec{Y: -c.speed}
	w.Slide(a)
	top, _ := w.Body(a)
	if w.Solid(a.Pos.X.Floor(), (top.Y - grid.One/8).Floor()) {
		a.Raise(world.Arrived)
	}
}

func Example() {
	extensions := world.Extensions{
		Controllers: map[string]func() world.Controller{"rise": func() world.Controller { return &rise{} }},
		Instructions: []duhasm.Instruction[*world.World]{{
			Name: "POP_IT", Operands: []duhasm.Operand{duhasm.Num("who")},
			Run: func(w *world.World, call *duhasm.Call) error {
				fmt.Println("popped on row", w.Self().Pos.Y.Round(), "of", w.LevelName())
				w.Destroy(w.Actor(call.Num(0)))
				return nil
			},
		}},
	}
	pack := fstest.MapFS{
		"pack.toml":            {Data: []byte("format = 1\nid = \"party\"\nstart = \"hall\"\n")},
		"levels/hall.level":    {Data: []byte("halfcell level 1\nsize 80x25\nstart 5 20\nfill 0 0 80x3 solid\n")},
		"actors/hero.actor":    {Data: []byte("halfcell actor 1\nbody 1x1\n")},
		"actors/balloon.actor": {Data: []byte("halfcell actor 1\nbody 2x2\nmove rise speed 20\non arrive: POP_IT $self\n")},
	}
	game, err := play.New(pack, play.Options{Extensions: extensions, SkipTitle: true})
	if err != nil {
		log.Fatal(err)
	}
	w := game.World()
	balloon := w.Spawn("balloon", w.Hero().Pos).ID()
	err = halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{}).Hold(60)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("gone:", w.Actor(balloon) == nil)
	// Output:
	// popped on row 5 of hall
	// gone: true
}
