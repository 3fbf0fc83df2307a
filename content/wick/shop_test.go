package wick_test

import "testing"

func TestWhatHasSoldOutKeepsItsRow(t *testing.T) {
	s := arena(t, "SET $gold 99", "SET $item.stock[$item.glass] 1", "SET $item.stock[$item.tallow] 1",
		"TILE 11 5 1 1 stall", "MAKE chandler 11 5")
	s.press("right")
	s.choose("buy ", "glass")
	s.Sees("buy "+s.nameOf("glass"), "sold out", "75 coins")
	s.clickOn("buy " + s.nameOf("glass"))
	s.Sees("75 coins")
}
