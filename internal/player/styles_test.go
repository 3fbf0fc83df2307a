package player_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/styles"
)

func TestEachPartOfAPackHasItsRole(t *testing.T) {
	p := newPlayer(t, map[string]string{
		"game.rules": `halfcell rules 1
material acid damage 1
tile wall solid glyph "W"
tile lawn empty glyph "L"
tile spikes empty glyph "K" damage 1
style all far ink 000001
style all scenery ink 000002
style all ground ink 000003
style all thing ink 000005
style all danger ink 000006
style all hero ink 000007
`,
		"sprites/gem.txt":  "J",
		"actors/imp.actor": "halfcell actor 1\nrole danger\nbody 1x1\ndraw: PUT 0 0 'I'\n",
		"levels/hall.level": packtest.HallLevel + `fill 20 10 1x1 wall
fill 22 10 1x1 lawn
fill 24 10 1x1 spikes
water 50 18 9x2 material acid
actor gem 30.5 20
actor imp 34.5 20
layer sky parallax 0.5
art 5 9 1x1
|F|
layer props depth -1
art 7 9 1x1
|Z|
layer deck
art 9 9 1x1
|G|
layer thorns role danger
art 11 9 1x1
|X|
`,
	}, player.Options{})
	p.Presses(input.KeyEnter)
	for glyph, role := range map[string]layers.Role{
		"F": layers.Far, "Z": layers.Scenery, "L": layers.Scenery, "G": layers.Ground, "W": layers.Ground,
		"J": layers.Thing, "I": layers.Danger, "X": layers.Danger, "K": layers.Danger, "~": layers.Danger,
		"@": layers.Hero,
	} {
		at := p.find(glyph)
		got := p.Screen().At(at.X, at.Y).FG
		if got != grid.Hex(uint32(role)) {
			t.Errorf("%s has the ink %v; want that of role %d", glyph, got, role)
		}
	}
}

func TestAHeroWithPaperFlashesAndNeverVanishes(t *testing.T) {
	p := newPlayer(t, map[string]string{
		"game.rules":        "halfcell rules 1\nstyles standard\n",
		"actors/hero.actor": "halfcell actor 1\nstate hurt\n  enter: SET $blink 60\n",
	}, player.Options{})
	p.Presses(input.KeyEnter)
	papers := map[grid.Color]bool{}
	for range 16 {
		p.Holds(1)
		at := p.find("@")
		papers[p.Screen().At(at.X, at.Y).BG] = true
	}
	if len(papers) != 2 {
		t.Errorf("the hero's backgrounds are %v; want two", papers)
	}
}

func TestStyleLinesActInOrderOnTheModesThatTheyName(t *testing.T) {
	text := "halfcell rules 1\nstyle four all dark 0\nstyles standard\nstyle gameboy hero afresh dim 0.5 halftone\n"
	for _, mode := range palettes.Builtin() {
		text += "style " + mode.Name() + " thing paper " + mode.Background(grid.White).String() + "\n"
	}
	declared := packtest.Load(t, map[string]string{"game.rules": text}).Compiled.Rules.Styles
	for _, mode := range palettes.Builtin() {
		want := styles.Standard(mode)
		want.Thing.Paper = mode.Background(grid.White)
		if mode.Family() == palettes.Four {
			want.Far.Dark, want.Scenery.Dark, want.Ground.Dark = 0, 0, 0
		}
		if mode.Name() == "gameboy" {
			want.Hero = styles.Style{Dim: grid.One / 2, Halftone: true}
		}
		got := declared.Sheet(mode)
		if got != want {
			t.Errorf("%s has\n%+v; want\n%+v", mode.Name(), got, want)
		}
	}
}

func TestWrongStylesAreRefused(t *testing.T) {
	for lines, want := range map[string]string{
		"style gamboy hero dim 1\n":                          `did you mean "gameboy"`,
		"style all heor dim 1\n":                             `did you mean "hero"`,
		"style all plain dim 1\n":                            "game.rules:2:11",
		"style all hero dark 256\n":                          "255",
		strings.Repeat("style all all\n", rules.MaxStyles+1): "limit of 256 styles",
	} {
		files := packtest.Files(map[string]string{"game.rules": "halfcell rules 1\n" + lines})
		_, err := pack.Load(files, sim.Extensions{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gives %v; want %q", lines, err, want)
		}
	}
}
