package wick_test

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

func TestWhatHasSoldOutKeepsItsRow(t *testing.T) {
	s := arena(t, "SET $gold 99", "SET $item.stock[$item.glass] 1", "SET $item.stock[$item.tallow] 1",
		"TILE 11 5 1 1 stall", "MAKE chandler 11 5")
	s.press("right")
	s.choose("buy ", "glass")
	s.Sees("buy "+s.nameOf("glass"), "sold out", "75 coins")
	s.clickOn("buy " + s.nameOf("glass"))
	s.Sees("75 coins")
}

func TestASecondEnterDoesNotSellTheNextThing(t *testing.T) {
	s := arena(t, "SET $item.have[$item.chart] 1", "TILE 11 5 1 1 stall", "MAKE chandler 11 5")
	s.press("right")
	s.choose("sell ", "chart")
	s.Presses(input.KeyEnter, input.KeyEnter)
	s.Sees("sell miner's chart (of 0)", "sell dart (of 4)", "4 coins")
}

func TestGearOnSaleIsComparedWithTheHerosOwn(t *testing.T) {
	s := arena(t, "SET $item.stock[$item.sword] 1", "TILE 11 5 1 1 stall", "MAKE chandler 11 5")
	s.press("right")
	s.Sees("A weapon of power 5.", "What you have now gives 2.")
}

func TestExploringEndsBesideTheChandler(t *testing.T) {
	s := arena(t, "REVEAL 0 0 41 11", "TILE 30 5 1 1 stall", "MAKE chandler 30 5")
	s.press("explore")
	s.hears("log.to_chandler")
	s.presses(3, "explore")
	s.wants(stepsBetween(s.look().hero, grid.Pt(30, 5)) == 1, "the hero beside the chandler")
	s.Sees("Walk into the chandler to trade")
	s.wants(!s.offers("sell ", "dart"), "the shop still shut")
}
