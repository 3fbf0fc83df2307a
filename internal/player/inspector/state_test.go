package inspector_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

const stateRules = `halfcell rules 1
counter gold -5 min -9
array bag
array map 40000
array last = 424242
table slot
  none
  hand
table item price glyph color    slot      look  a_rather_long_name another_rather_long_name far
  dagger   10    '/'   0xc0c0c0 slot.hand @hall 0                  0                        777
  torch    5     '!'   0xffa040 -         -     0                  0                        0
every 10t:
  PUSH $bag @item.torch
  ADD $item.price[1] 100
`

func startWithState(t *testing.T) session {
	pack := packtest.Load(t, map[string]string{
		"game.rules":        stateRules,
		"actors/hero.actor": "halfcell actor 1\nbody 1x1\nVAR place @hall\n" + testkit.Numbered(200, "VAR v%[1]d %[1]d\n"),
	})
	game, err := player.New(pack, player.Options{SkipTitle: true, Tools: []player.Tool{inspector.Tool()}})
	if err != nil {
		t.Fatal(err)
	}
	s := session{Seat: playtest.Sit(t, game), game: game}
	s.Holds(25)
	s.Presses(input.KeyF3)
	return s
}

func TestThePanelScrollsThroughManyVars(t *testing.T) {
	s := startWithState(t)
	s.Sees("place=@hall", "- 1-19/")
	s.Presses('=', '=', '=', '=', '=')
	s.Sees("v199=199", "$gold=-5", "$bag=[@item.torch", "$map=[0 0 0 0 0 0 0 0 +39992]")

	tick := s.game.World().Ticks()
	s.Send(input.Event{Kind: input.Wheel, At: grid.Pt(70, 5), Scroll: -1000})
	s.Holds(1)
	s.Sees("place=@hall")
	if s.game.World().Ticks() != tick {
		t.Error("the wheel over the panel moved through time")
	}
}

func TestThePageShowsTablesAndArraysAsTheyWereOnEachTick(t *testing.T) {
	s := startWithState(t)
	s.Presses('6')
	s.Sees("place=@hall v0=0")
	s.Presses(input.KeyTab)
	s.Sees("$gold=-5", "$slot (2)", "1  hand", "$bag (2)", "$map (40000)",
		"0  dagger  10     '/'    0xc0c0c0  hand  @hall",
		"1  torch   205    '!'    0xffa040  none  0")
	s.Presses(input.KeyRight, input.KeyRight)
	s.Sees("777")
	s.Presses(input.KeyLeft, input.KeyLeft, input.KeyPageUp)
	s.Sees("1  torch   5  ", "$bag (0)")
	s.Presses(input.KeyTab, input.KeyTab, input.KeyTab, input.KeyTab, input.KeyTab)
	s.Sees("39990  0", "424242")
	s.Presses(input.KeyEsc)
	if strings.Contains(s.Screen().String(), "424242") {
		t.Errorf("the page is still open:\n%s", s.Screen())
	}
}
