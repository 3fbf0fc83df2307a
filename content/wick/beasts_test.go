package wick_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// Each beast does what its description says, and the answer that the description gives works.

func TestRatsSurroundTheHeroInTheOpen(t *testing.T) {
	s := arena(t, hardy, hunter("rat", "14 5"), hunter("rat", "15 5"), hunter("rat", "16 5"))
	s.presses(8, "wait")
	v := s.look()
	s.wants(len(v.foes) == 3 && !slices.ContainsFunc(v.foes, func(f foe) bool { return v.stepsTo(f.at) > 1 }),
		"three rats beside the hero")
}

func TestOnlyOneRatBitesInAPassage(t *testing.T) {
	s := arena(t, hardy, "TILE 1 1 12 4 brick", "TILE 1 6 12 4 brick", hunter("rat", "14 5"), hunter("rat", "15 5"))
	s.presses(8, "wait")
	v := s.look()
	s.wants(len(v.foes) == 2 && v.stepsTo(v.foes[0].at)+v.stepsTo(v.foes[1].at) == 3, "one rat behind the other")
}

func TestAMothDrinksOilAndLosesTheHeroInTheDark(t *testing.T) {
	s := arena(t, hunter("moth", "13 5"))
	s.waitFor("log.sip")
	oil := s.counter("oil")
	s.wants(oil < 540 && s.isUnhurt(), "a loss of oil, and of nothing else")
	s.press("shutter")
	s.presses(10, "wait")
	s.wants(s.counter("oil") == oil, "no oil lost in the dark")
}

func TestAFlareDrawsAMothOff(t *testing.T) {
	s := arena(t, hunter("moth", "13 5"))
	s.press("throw")
	s.choose("", "flare")
	s.click(grid.Pt(19, 8))
	s.presses(8, "wait")
	s.wants(s.onlyFoe().at == grid.Pt(19, 8), "the moth at the flare")
}

func TestAPuffcapBurstsOverAHeroWhoStays(t *testing.T) {
	s := arena(t, hunter("puffcap", "12 5"))
	s.waitFor("log.swells")
	s.waitFor("log.blasted")
}

func TestAPuffcapMissesAHeroWhoStepsAway(t *testing.T) {
	s := arena(t, hunter("puffcap", "12 5"))
	s.waitFor("log.swells")
	s.press("left")
	s.waitFor("log.burst")
	s.wants(s.isUnhurt(), "no harm")
}

func TestADartBurstsAPuffcapFromAfar(t *testing.T) {
	s := arena(t, hunter("puffcap", "14 5"))
	s.throwAt("dart")
	s.hears("log.burst")
	s.wants(s.isUnhurt() && s.look().bag["dart"] == 3, "no harm, and a dart less")
}

func TestASlingerKeepsItsDistanceUntilTheHeroGoesDark(t *testing.T) {
	s := arena(t, hardy, hunter("slinger", "15 5"))
	s.waitFor("log.slung")
	s.waitFor("log.slung")
	s.wants(s.onlyFoe().at == grid.Pt(15, 5), "the slinger where it was")
	s.press("shutter")
	s.waitFor("log.bitten")
}

func TestATrollsClubFallsWhereItSaid(t *testing.T) {
	s := arena(t, hunter("troll", "11 5"))
	s.waitFor("log.club_up")
	s.Sees("about to strike!")
	s.press("up_right")
	s.hears("log.club_misses")
	s.presses(2, "down")
	s.hears("log.club_up")
	s.wants(s.isUnhurt(), "two free blows")
	s.press("down")
	s.hears("log.clubbed")
}

func TestASnufferPutsTheLanternOutForAWhile(t *testing.T) {
	s := arena(t, hardy, hunter("snuffer", "16 5"))
	s.waitFor("log.snuffed")
	s.wants(s.look().glow == "dark" && s.isUnhurt(), "darkness, before any blow")
	s.waitFor("log.relit")
	s.wants(s.look().glow == "warm", "light again")
}

func TestAShadeIsSolidOnlyInBlueLight(t *testing.T) {
	s := arena(t, hardy, "SET $item.have[$item.blue] 1", "TILE 11 3 1 1 brazier", hunter("shade", "11 5"))
	s.wants(s.harmOfABlow() == 1, "a blow that goes through")
	s.hears("log.hit_ghost")
	s.press("turn_lens")
	s.wants(s.harmOfABlow() >= 2, "a whole blow, even beside a brazier")
	s.hears("log.hit")
}

func TestACrystalMakesAShadeSolid(t *testing.T) {
	s := arena(t, hardy, shut, "TILE 10 4 1 1 crystal", hunter("shade", "11 5"))
	s.press("right")
	s.hears("log.hit")
}

func TestAShadeFindsTheHeroThroughWallsAndDarkness(t *testing.T) {
	s := arena(t, shut, "TILE 13 2 1 8 brick", "CALL summon $beast.shade 16 5 $mood.roaming")
	s.waitFor("log.bitten")
}

func TestAHoundSmellsTheHeroAndLeavesFire(t *testing.T) {
	s := arena(t, hardy, shut, "CALL summon $beast.hound 17 5 $mood.roaming")
	s.waitFor("log.bitten")
	s.wants(len(s.look().fires) > 0, "a trail of fire")
}

func TestAHoundScaldsItselfOnAHeroInWater(t *testing.T) {
	s := arena(t, "TILE 8 3 5 5 water", hunter("hound", "15 5"))
	s.waitFor("log.slain")
	s.wants(s.isUnhurt(), "no harm")
}

func TestAGargoyleMovesOnlyInDarknessOrRedLight(t *testing.T) {
	s := arena(t, hardy, "SET $item.have[$item.red] 1", hunter("gargoyle", "15 5"))
	s.presses(5, "wait")
	s.wants(s.onlyFoe().isHeld && s.onlyFoe().at == grid.Pt(15, 5), "a statue")
	s.press("turn_lens")
	s.press("wait")
	s.wants(s.onlyFoe().at.X == 13, "two steps in a turn")
}

func TestAPickBreaksAGargoylesHide(t *testing.T) {
	s := arena(t, wearing("weapon", "pick"), hunter("gargoyle", "11 5"))
	s.wants(s.harmOfABlow() >= 3, "the whole blow")
}

func TestTheGloamCanBeHurtOnlyByTheLightOfBraziers(t *testing.T) {
	s := arena(t, hardy, "TILE 9 5 1 1 cold", hunter("gloam", "11 5"))
	s.wants(s.harmOfABlow() == 0, "no harm")
	s.hears("log.gloam_unhurt")
	s.press("left")
	s.wants(s.harmOfABlow() > 0, "some harm")
	s.waitFor("log.gloam_snuffs")
	s.wants(s.look().cell(grid.Pt(9, 5)).tile == "cold" && len(s.look().foes) == 2, "a cold brazier, and a shade")
}

func TestThereIsAlwaysTimeToLeaveTheGloamsBreath(t *testing.T) {
	s := arena(t, hardy, hunter("gloam", "11 5"))
	for range 4 { // it acts in three turns of four, so each phase is tried
		s.waitFor("log.gloam_breath")
		hp := s.counter("hp")
		away := "left"
		if s.onlyFoe().at.X < s.look().hero.X {
			away = "right"
		}
		s.presses(2, away)
		if !slices.Contains(s.look().news, "log.gloam_blast") {
			s.waitFor("log.gloam_blast")
		}
		s.wants(s.counter("hp") >= hp, "no harm from the breath")
	}
}

func TestABlowFromTheDarkDoesTripleHarm(t *testing.T) {
	s := arena(t, shut, sleeper("troll", "14 5"))
	s.presses(3, "right")
	s.wants(s.harmOfABlow() >= 5, "three times the knife's power, less the hide")
	s.hears("log.ambush")
}

func TestLightWakesASleeperButForRedLightOrACloak(t *testing.T) {
	for gear, mood := range map[[2]string]string{
		{"lens", "clear"}: "hunting", {"lens", "red"}: "asleep", {"armour", "cloak"}: "asleep",
	} {
		t.Run(gear[1], func(t *testing.T) {
			s := arena(t, hardy, wearing(gear[0], gear[1]), sleeper("rat", "13 5"))
			s.presses(20, "wait")
			s.wants(s.onlyFoe().mood == mood, "a rat that is "+mood)
		})
	}
}

func TestAWoundedBeastRousesOthers(t *testing.T) {
	s := arena(t, shut, sleeper("troll", "11 5"), sleeper("rat", "14 5"))
	s.press("right")
	s.hears("log.roused")
	s.waitFor("log.bitten")
}
