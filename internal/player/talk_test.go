package player_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

var market = map[string]string{
	"game.rules":        "halfcell rules 1\ncounter seeds 6\ncounter met\n",
	"sprites/face.txt":  "(o o)\n \\-/",
	"levels/hall.level": packtest.HallLevel + "trigger stall 8 16 6x4 use: TALK keeper\n",
	"dialogue/keeper.talk": `halfcell talk 1
talk keeper
  speaker name name portrait face
  say hello if $met == 0
  do: SET $met 1
  say seeds count seeds
  choice buy if $seeds >= 5 -> sold: SUB $seeds 5
  choice bye
talk sold
  say thanks
talk circle
  do: TALK circle
  goto circle
`,
	"text/en.toml": `format = 1
name = "Keeper"
hello = "Good evening to you."
seeds = { one = "One seed.", other = "{count} seeds." }
buy = "Buy"
bye = "Bye"
thanks = "That leaves {seeds}."
`,
	"text/ru.toml": "format = 1\nseeds = { one = \"{count} зерно\", few = \"{count} зерна\", many = \"{count} зёрен\", other = \"{count} зерна\" }\n",
	"text/zh.toml": "format = 1\nhello = \"" + strings.Repeat("夜", 32) + "。晚上好。\"\n",
}

func (p tester) goesOn() {
	p.Helper()
	p.Holds(1, input.Use)
	p.Holds(60)
}

func TestTalkIsTypedAndItsChoicesTestAndSetCounters(t *testing.T) {
	p := newPlayer(t, market, player.Options{SkipTitle: true})
	p.Holds(1, input.Use)
	p.Holds(9, input.Right)
	p.Sees("Keeper", "(o o)  Good even ")
	p.Presses(input.KeyEnter)
	p.Sees("Good evening to you.")
	if p.game.Status().Hero.X != grid.Float(10.5) {
		t.Error("the hero moved during the talk")
	}
	p.goesOn()
	p.Sees("6 seeds.", "> 1. Buy", "  2. Bye")
	p.clicks("Buy")
	p.Holds(60)
	p.Sees("That leaves 1.", "(o o)")
	p.goesOn()
	p.seesNo("Keeper")

	p.goesOn()
	p.Sees("One seed.", "> 1. Bye")
	p.Presses('1')
	p.seesNo("Keeper")
}

func TestTalkWrapsAndCountsInEachLanguage(t *testing.T) {
	p := newPlayer(t, market, player.Options{SkipTitle: true, Language: "zh"})
	p.goesOn()
	p.Sees("夜。晚上好。") // the full stop does not start the second line
	p = newPlayer(t, market, player.Options{SkipTitle: true, Language: "ru"})
	p.goesOn()
	p.Sees("Good evening")
	p.goesOn()
	p.Sees("6 зёрен")
}

func TestTalkThatGoesRoundInSilenceEnds(t *testing.T) {
	files := maps.Clone(market)
	files["levels/hall.level"] = packtest.HallLevel + "trigger stall 8 16 6x4: TALK circle\n"
	p := newPlayer(t, files, player.Options{SkipTitle: true})
	p.Holds(30, input.Right)
	if p.game.Status().Hero.X < grid.Int(20) {
		t.Error("the hero is stuck")
	}
}

func TestBadTalksAndMeshesNameTheirPlace(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{"dialogue/a.talk", "halfcell talk 1\nsay hi", `a.talk:2:1: this belongs after a "talk" line`},
		{"dialogue/a.talk", "halfcell talk 1\ntalk one\nchoice hi", "a.talk:3:1: a choice belongs straight after"},
		{"dialogue/a.talk", "halfcell talk 1\ntalk one\ngoto oen", `a.talk:3:6: no talk "oen"; did you mean "one"?`},
		{"dialogue/a.talk", "halfcell talk 1\ntalk one\nsay hi count gold", `a.talk:3:14: no counter "gold"`},
		{"dialogue/a.talk", "halfcell talk 1\ntalk one\ndo: INC $gold", `a.talk:3:9: no counter or variable "gold"`},
		{"meshes/a.obj", "v 0 0 0\nf 1 2 3", `a.obj:2:5: "2" is not one of the 1 vertices`},
		{"levels/hall.level", packtest.HallLevel + "mesh ship 1 1 20 ffffff", `hall.level:5:6: no mesh "ship"`},
	} {
		files := pack.Files{c.file: {Path: c.file, Data: []byte(c.text)}}
		for key, file := range packtest.Load(t, nil).Files {
			if key != c.file {
				files[key] = file
			}
		}
		_, err := pack.Load(files, sim.Extensions{})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q gave %v, want %s", c.text, err, c.want)
		}
	}
}

func TestMeshTurnsHidesAndIsLitLikeASprite(t *testing.T) {
	const plate = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n"
	for name, line := range map[string]string{"by time": "layer near depth 5\nmesh plate 0 14 20 ffffff spin 90 0 0\n", "by a behaviour": "actor vane 10.5 20\n"} {
		p := newPlayer(t, map[string]string{
			"meshes/plate.obj":  plate,
			"actors/vane.actor": "halfcell actor 1\ndepth 5\nmesh plate 20 ffffff\nafter 50t: SET $yaw 90\n",
			"levels/hall.level": strings.Replace(packtest.HallLevel, "10.5", "13.5", 1) + "ambient 0080ff\n" + line,
		}, player.Options{SkipTitle: true})
		p.seesNo("@")
		edge := p.find("|")
		if p.Screen().At(edge.X, edge.Y).FG != grid.Hex(0x0080ff) {
			t.Errorf("%s: the edge does not take the ambient light", name)
		}
		p.Holds(60)
		p.Sees("@")
	}
}
