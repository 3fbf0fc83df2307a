package sim_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/compiled"
	"github.com/halfcell/halfcell/internal/sim"
)

func TestEveryTwentiethPickupGivesALife(t *testing.T) {
	for pickups, lives := range map[int]int{19: 0, 20: 1, 39: 1, 41: 2} {
		s := start(t, files{
			"game.rules": "counter lives\ncounter to_life 20\non zero to_life:\n SET $to_life 20\n INC $lives",
			"coin.actor": "hits touch\non hit touch:\n DEC $to_life\n DESTROY",
			"room.level": room + strings.Repeat("actor coin 10 20\n", pickups), // all on one tick
		})
		s.hold(2)
		equal(t, fmt.Sprint("lives from ", pickups), s.count("lives"), lives)
		equal(t, "pickups to the next", s.count("to_life"), 20-pickups%20)
	}
}

func TestCountersKeepTheirBoundsAndChain(t *testing.T) {
	s := start(t, files{"game.rules": "on zero a: DEC $b\non zero b: INC $c\ncounter a 2 max 3\ncounter b 1\ncounter c"})
	s.SetCounter("A", 9)
	equal(t, "above the most", s.count("a"), 3)
	for range 2 { // it only falls to zero once
		s.SetCounter("a", -9)
		s.hold(1)
		equal(t, "counters", s.counts(), [3]int{0, 0, 1})
	}
	s.SetCounter("a", 1)
	s.SetCounter("b", 1)
	s.Destroy(s.Hero())
	s.SetCounter("a", 0)
	s.arrive()
	equal(t, "emptied during a fade", s.counts(), [3]int{0, 0, 2})
}

func TestPackActions(t *testing.T) {
	s := start(t, files{"game.rules": someRules + "action dash q Tab", "hero.actor": "on press dash: INC $a\nwhen $dash: INC $b"})
	s.hold(3, input.Extra)
	equal(t, "presses and ticks held", s.counts(), [3]int{1, 3})
	equal(t, "keys", len(s.Pack().Bindings()[input.Extra].Keys), 2)
}

func TestHUD(t *testing.T) {
	s := start(t, files{
		"heart.sprite": "size 1x1\nanim full\nframe\n|#|",
		"game.rules":   "counter a 2 max 5\ncounter b 3\nhud 1 0 bar a heart\nhud 1 1 bar b heart\nhud -1 0 text low color ff0000 if $a < 2",
	})
	items := slices.Collect(s.HUD())
	equal(t, "items", len(items), 2)
	equal(t, "bars", [4]int{items[0].Value, items[0].Max, items[1].Value, items[1].Max}, [4]int{2, 5, 3, 3})
	s.SetCounter("a", 1)
	want := compiled.HUDItem{Kind: compiled.HUDText, At: grid.Pt(-1, 0), Color: grid.Hex(0xff0000), Key: "low", Guard: 1}
	equal(t, "the guarded item", slices.Collect(s.HUD())[2], sim.HUDItem{HUDItem: want})
}

func TestMovesAreThoseAvailableNow(t *testing.T) {
	s := start(t, files{
		"hero.actor": "hits grab\non press fire as throw if $a: DEC $a\non press fire touching grab as grab: INC $a\non press use as wave: INC $b",
		"it.actor":   "takes grab if $c", "room.level": room + "actor it 10 20\ntrigger sign 0 0 20x20 use as read if $b: INC $b",
	})
	moves := func() string {
		s.hold(1)
		hash := s.Hash()
		defer func() { equal(t, "the hash after asking", s.Hash(), hash) }()
		return fmt.Sprint(s.Moves(nil))
	}
	equal(t, "at first", moves(), "[{6 wave}]")
	s.SetCounter("c", 1)
	equal(t, "touching", moves(), "[{5 grab} {6 wave}]")
	s.hold(1, input.Fire, input.Use)
	equal(t, "holding, at the sign", moves(), "[{6 read} {5 throw}]")
}

func TestListsAndMenus(t *testing.T) {
	s := start(t, files{"game.rules": `counter a 1
counter b 2
counter c
action bag i
list pockets
item a
item b if $c < 1:
  DEC $b
  INC $c
item c
menu bag title on bag
text hello
text secret if $c
items pockets
choice shake if $c: SHAKE 5`})
	show := func(rows []sim.Row) (text string) {
		for _, row := range rows {
			text += fmt.Sprintf("%s %d %v, ", row.Key, row.Count, row.Active)
		}
		return text
	}
	s.hold(3, input.Extra)
	if len(s.cues) != 1 || s.cues[0] != (sim.Cue{Kind: sim.OpenMenu, Name: "bag"}) {
		t.Errorf("the cues are %+v", s.cues)
	}
	_, rows := s.Menu("bag")
	equal(t, "rows", show(rows), "hello 0 false, item.a 1 false, item.b 2 true, shake 0 false, ")
	s.Choose(rows[3])
	equal(t, "cues of a greyed choice", len(s.Cues()), 0)
	s.Choose(rows[2])
	equal(t, "items", show(s.Items("pockets", nil)), "item.a 1 false, item.b 1 false, item.c 1 false, ")
	_, rows = s.Menu("bag")
	s.Choose(rows[5])
	equal(t, "cue", s.Cues()[0], sim.Cue{Kind: sim.Shake, Ticks: 5})
}

func TestGuardedLightsAndScenery(t *testing.T) {
	s := start(t, files{"it.txt": "i", "room.level": room + "light 10 10 ffffff 8 if $a\nlight 150 10 ffffff 8\nstamp it 10 10 if $a\nstamp it 150 10"})
	view := grid.Area(0, 0, 80, 25)
	for want := range 2 {
		s.SetCounter("a", int64(want))
		equal(t, "lights", len(slices.Collect(s.Lights(view))), want)
		equal(t, "stamps", len(slices.Collect(s.Scenery(0, view))), want)
	}
}

const shop = `talk shop
  speaker name keeper portrait face
  say hello if $c == 0
  do: SET $c 1
  say offer count a
  choice buy if $a >= 5 -> sold:
    SUB $a 5
    INC $b
  choice wait
  say bye
talk sold
  say thanks
  end if $a < 5
  goto shop
talk silent
  goto silent
`

func TestTalk(t *testing.T) {
	for _, c := range []struct {
		coins  int64
		pick   int
		want   string
		counts [3]int
	}{
		{4, 0, "hello[] offer[{wait -1}] bye[] ", [3]int{4, 0, 1}},
		{5, 1, "hello[] offer[{buy -1} {wait -1}] bye[] ", [3]int{5, 0, 1}},
		{11, 0, "hello[] offer[{buy -1} {wait -1}] thanks[] offer[{buy -1} {wait -1}] thanks[] ", [3]int{1, 2, 1}},
	} {
		s := start(t, files{"shop.talk": shop, "face.txt": ":)"})
		s.SetCounter("a", c.coins)
		said, talk := "", s.Converse("shop")
		for more := true; more; more = talk.Answer(c.pick) {
			said += fmt.Sprint(talk.Key, fmt.Sprint(talk.Choices), " ")
			equal(t, "speaker", talk.Speaker, "keeper")
			if talk.Key == "offer" {
				equal(t, "count", talk.Count, s.count("a"))
			}
		}
		equal(t, "said", said, c.want)
		equal(t, "counters", s.counts(), c.counts)
		equal(t, "a talk that goes round in silence", s.Converse("silent"), nil)
	}
}
