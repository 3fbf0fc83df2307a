package player_test

import (
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
)

func TestAGameSeenFromAboveTeachesItsOwnKeys(t *testing.T) {
	files := map[string]string{"actors/hero.actor": "halfcell actor 1\nbody 3x2\nmove roam steer\n"}
	p := newPlayer(t, files, player.Options{SkipTitle: true})
	p.isTaught("Hold [Up] [Left] [Down] [Right] to move.", 1)
	p.isTaught(menuHint, 1.5, input.Up)

	p = newPlayer(t, files, player.Options{SkipTitle: true})
	guessed := input.State{Buttons: input.Buttons{Held: input.SetOf(input.Right), Inferred: 100}}
	step := func(ticks int) {
		for range ticks {
			err := p.Step(guessed)
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	step(60)
	p.Sees("two keys together")
	p.Presses(input.KeyF1)
	step(1)
	p.Sees("make a diagonal")
}
