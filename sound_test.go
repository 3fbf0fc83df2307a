package halfcell_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// beeper plays an effect at each press of jump.
type beeper struct{ beep *halfcell.Sound }

func (g beeper) Draw(*halfcell.Scene) {}

func (g beeper) Tick(h *halfcell.Host, in input.State) error {
	if in.Pressed.Has(input.Jump) {
		h.Play(g.beep, 1)
	}
	return nil
}

func ExampleParseSounds() {
	sounds, err := halfcell.ParseSounds("game.effects", []byte("halfcell effects 1\neffect beep 100ms A4 pulse\n"))
	if err != nil {
		log.Fatal(err)
	}
	run := halfcell.NewHeadless(beeper{sounds["beep"]}, grid.Pt(80, 25), halfcell.Options{})
	fmt.Println("heard:", slices.Max(run.Listen(2000)) > 0)
	err = run.Hold(1, input.Jump)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("heard:", slices.Max(run.Listen(2000)) > 0)
	// Output:
	// heard: false
	// heard: true
}
