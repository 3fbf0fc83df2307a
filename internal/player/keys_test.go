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
