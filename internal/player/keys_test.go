package player_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestACapitalInTheRulesIsItsKeyUnlessBothCasesAreBound(t *testing.T) {
	const rules = "halfcell rules 1\naction talk E\naction throw G\naction grab g\naction dash Shift+d >\n"
	var got []input.Key
	for _, action := range packtest.Load(t, map[string]string{"game.rules": rules}).Compiled.Bindings()[input.Extra:] {
		got = append(got, action.Keys...)
	}
	if !slices.Equal(got, []input.Key("eGgD>")) {
		t.Errorf("the keys are %v", got)
	}
}

func TestSymbolsAndCapitalsCanBeGivenToActions(t *testing.T) {
	options := player.Options{SkipTitle: true, Home: t.TempDir()}
	p := newPlayer(t, nil, options)
	p.Presses(input.KeyEsc)
	p.clicks("Keys")
	for action, press := range map[string]input.Event{
		"Jump": {Key: ':', Base: '.', Mod: input.Shift}, // on a German keyboard
		"Fire": {Key: 'П', Base: 'g', Mod: input.Shift}, // on a Russian one
		"Use":  {Key: 'Q', Base: 'q'},                   // with Caps Lock
	} {
		p.clicks(action)
		err := p.Send(press)
		if err != nil {
			t.Fatal(err)
		}
	}

	again := newPlayer(t, nil, options)
	again.Presses(input.KeyEsc)
	again.clicks("Keys")
	again.Sees(":, Space", "Shift+G, X", " Q, E")
}

// runAndJump gives a player what a terminal without key releases makes of Right held and jump tapped.
func (p tester) runAndJump() {
	for range 30 {
		p.guesses(input.Right)
	}
	p.guesses(input.Jump)
}

// guesses runs a tick on which the actions are thought to be held. Only jump counts as pressed on it.
func (p tester) guesses(actions ...input.Action) {
	held := input.SetOf(actions...)
	err := p.Step(input.State{Buttons: input.Buttons{Held: held, Pressed: held & input.SetOf(input.Jump), Inferred: 100}})
	if err != nil {
		p.Fatal(err)
	}
}

// speedAfter returns the hero's columns a second after some ticks with no key.
func (p tester) speedAfter(ticks int) int {
	for range ticks {
		p.guesses()
	}
	return p.game.World().Hero().Vel.X.Round()
}

func TestRunningOnIsRecordedAndNotAddedToAReplay(t *testing.T) {
	var tape input.Replay
	live := newPlayer(t, nil, player.Options{SkipTitle: true, Record: &tape})
	live.runAndJump()
	again := newPlayer(t, nil, player.Options{SkipTitle: true, Replay: &tape})
	speed := live.speedAfter(89)
	again.Holds(120)
	if speed != 24 || again.game.World().Hash() != live.game.World().Hash() {
		t.Errorf("the speed is %d; the replay ends at %v", speed, again.game.World().Hero().Pos)
	}

	const text = "halfcell replay 1\n0 speed 100 +right\n30 -right +jump\n31 -jump\n200 +down\n"
	written, err := input.ParseReplay("r", []byte(text), input.DefaultBindings().Names())
	if err != nil {
		t.Fatal(err)
	}
	speed = newPlayer(t, nil, player.Options{SkipTitle: true, Replay: written}).speedAfter(120)
	if speed != 0 {
		t.Errorf("in a replay that lets go, the speed after landing is %d", speed)
	}
}

func TestTheMenuEndsRunningOn(t *testing.T) {
	p := newPlayer(t, nil, player.Options{SkipTitle: true})
	p.runAndJump()
	p.speedAfter(60)
	p.Presses(input.KeyEsc, input.KeyEsc)
	speed := p.speedAfter(10)
	if speed != 0 {
		t.Errorf("the speed is %d", speed)
	}
}
