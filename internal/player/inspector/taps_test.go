package inspector_test

import (
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

func TestTapsWaitForTheNextStepAndTheInspectorsOwnKeysTapNothing(t *testing.T) {
	pack := packtest.Load(t, map[string]string{
		"game.rules":        "halfcell rules 1\naction wait .\ncounter sum\n",
		"actors/hero.actor": "halfcell actor 1\nstate still\n on tap right: INC $sum\n on tap wait: ADD $sum 100\n",
	})
	game, err := player.New(pack, player.Options{SkipTitle: true, Tools: []player.Tool{inspector.Tool()}})
	if err != nil {
		t.Fatal(err)
	}
	s := playtest.Sit(t, game)
	s.Presses(input.KeyF3)
	tap := func(key input.Key, action input.Action) int64 {
		in := input.State{Events: []input.Event{input.Press(key, 0)}, Taps: []input.Actions{input.SetOf(action)}}
		err := s.Step(in)
		if err != nil {
			t.Fatal(err)
		}
		sum, _ := game.World().Counter("sum")
		return sum
	}
	const wait = input.Extra
	got := [...]int64{tap('d', input.Right), tap('d', input.Right), tap('.', wait), tap('.', wait), tap('.', wait)}
	if got != [...]int64{0, 0, 1, 2, 2} {
		t.Errorf("the sums were %v", got)
	}
}
