package wick_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

func TestThePanelsTakeClicks(t *testing.T) {
	s := arena(t, "SET $item.have[$item.green] 1")
	s.clickOn("Oil 550")
	s.Sees("Oil 550, shut", "In darkness")
	s.clickOn("F lantern")
	s.Sees("In warm light")
	s.clickOn("clear lens")
	s.Sees("In green light")
	s.clickOn("I bag")
	s.Sees("Your bag", "A weapon of power 2")
	s.closeMenu()
	s.clickOn("V look")
	s.clickOn("Q cancel")
	s.clickOn("X explore")
	s.hears("log.explored")
}

func TestAdviceComesWhenItIsOfUseAndGoesOnceTaken(t *testing.T) {
	s := arena(t, sleeper("rat", "14 5"))
	const advice = "F shuts the lantern"
	s.Sees(advice, "Rat! Rats come in packs")
	s.presses(2, "shutter")
	s.wants(!strings.Contains(s.Screen().String(), advice), "the advice gone")
}

func TestAnErrandGoesRoundAStatueAndStopsForAHunter(t *testing.T) {
	s := arena(t, "REVEAL 0 0 41 11", sleeper("gargoyle", "12 5"), "TILE 25 1 1 9 reeds", hunter("troll", "39 5"),
		"POKE $new $pace 0")
	s.click(grid.Pt(14, 5))
	s.wants(s.look().hero == grid.Pt(14, 5), "the hero beyond the statue")
	s.click(grid.Pt(38, 5))
	s.hears("log.meet")
	s.wants(s.look().hero.X < 37, "the hero short of the troll")
}

func TestAHeldKeyPausesWhenTheHeroIsBadlyHurt(t *testing.T) {
	s := arena(t, "SET $hp 9", hunter("rat", "9 5"), hunter("rat", "11 5"))
	for range 12 {
		s.Holds(1, input.Right)
		s.Holds(1)
	}
	s.wants(s.look().turn == 1, "a pause after the first turn")
	s.Sees("You are badly hurt")
}

func TestAFlaskIsPouredOnceItFits(t *testing.T) {
	s := arena(t, "SET $oil 460", "SET $item.have[$item.flask] 1")
	s.waitFor("log.refill")
	s.wants(s.counter("oil") == 600 && s.look().bag["flask"] == 0, "the whole flask in the lantern")
}

func TestGreenLightMendsFasterAndRedNotAtAll(t *testing.T) {
	for lens, want := range map[string]int{"clear": 4, "green": 11, "red": 1} {
		t.Run(lens, func(t *testing.T) {
			s := arena(t, "SET $hp 1", wearing("lens", lens))
			s.presses(25, "wait")
			if s.counter("hp") != want {
				t.Errorf("the hero has %d health, want %d", s.counter("hp"), want)
			}
		})
	}
}

func TestEveryRecipeCanBeMade(t *testing.T) {
	s := arena(t, "EACH r $recipe", "  INC $item.have[$recipe.first[r]]", "  INC $item.have[$recipe.second[r]]", "LOOP")
	s.press("craft")
	for _, item := range rowsOf(s.game.World(), "recipe") {
		before := s.look().bag[item]
		s.choose("", item)
		s.wants(s.look().bag[item] > before, "more of "+item)
	}
	s.wants(s.look().weapon == 6 && s.look().armour == 4, "the moonblade and the plate put on")
}

func TestTheHelpCutsNoWordsOff(t *testing.T) {
	s := newGame(t, 1)
	s.Resize(smallestScreen)
	s.Presses(input.KeyF1)
	s.Sees("Open or shut the lantern", "Look, next beast", "Stop aiming")
}

func TestRedLightAddsToABlow(t *testing.T) {
	s := arena(t, "SET $item.have[$item.red] 1", hunter("rat", "11 5"))
	s.press("look")
	s.Sees("for 2-4")
	s.press("cancel")
	s.press("turn_lens")
	s.press("look")
	s.Sees("for 3-5")
}

func TestEscStopsLookingBeforeItOpensTheMenu(t *testing.T) {
	s := newGame(t, 1)
	s.Sees("bring back the First Flame")
	s.press("look")
	s.Sees("Q cancel")
	s.Presses(input.KeyEsc)
	s.Sees("X explore")
	s.wants(!strings.Contains(s.Screen().String(), "Paused"), "no menu")
	s.Presses(input.KeyEsc)
	s.Sees("Paused")
}

func TestASecondEnterDoesNotCraftTheNextThing(t *testing.T) {
	s := arena(t, "SET $item.have[$item.tallow] 3", "SET $item.have[$item.wing] 1")
	s.press("craft")
	s.Presses(input.KeyEnter, input.KeyEnter)
	s.wants(s.look().bag["flask"] == 1 && s.look().bag["wing"] == 1, "a flask made, and no flare")
}

func TestOneKeyDrinksATonic(t *testing.T) {
	s := arena(t, "SET $floor 5", "SET $hp 5", hunter("rat", "15 5"))
	s.Sees("D drinks a tonic")
	s.press("drink")
	s.wants(s.counter("hp") == 21 && s.look().turn == 1, "16 more health, for a turn")
	s.press("drink")
	s.hears("log.no_tonic")
}

func TestATonicIsNotWasted(t *testing.T) {
	s := newGame(t, 1)
	s.press("drink")
	s.wants(s.look().bag["tonic"] == 1 && s.look().turn == 0, "the tonic kept")
}

func TestAThrowWaitsForAPlaceToLand(t *testing.T) {
	s := arena(t, hardy)
	s.throwAt("flare")
	s.Sees("Move the cursor to where it should land")
	s.press("right")
	s.press("use")
	s.hears("log.flare")
}
