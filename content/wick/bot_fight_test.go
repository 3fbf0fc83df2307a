package wick_test

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// harmAt returns the most that the hunters beside a cell could do to it in a turn, unannounced.
func (b *bot) harmAt(at grid.Point) (harm int) {
	for _, f := range b.foes {
		isNear := stepsBetween(f.at, at) <= 1 || f.kind == "slinger"
		switch {
		case !f.isHunter() || !isNear || slices.Contains([]string{"troll", "moth", "puffcap"}, f.kind):
		case f.kind == "hound" || f.kind == "gargoyle":
			harm += 2 * f.worst
		default:
			harm += f.worst
		}
	}
	return harm
}

// dodge leaves fire and the red cells. From a troll's club it steps aside, and not back.
func (b *bot) dodge() bool {
	isSafe := func(at grid.Point) bool { return !slices.Contains(b.redCells, at) && !slices.Contains(b.fires, at) }
	if b.isBumper || isSafe(b.hero) {
		return false
	}
	way := b.wayTo(isSafe)
	troll := b.nearest(func(f foe) bool { return f.kind == "troll" })
	for _, d := range directions {
		to := b.hero.Add(d.by)
		if troll != nil && stepsBetween(to, troll.at) == 1 && isSafe(to) && b.canStep(b.hero, to) {
			return b.step(to)
		}
	}
	return len(way) > 0 && len(way) <= 2 && b.step(way[0])
}

// saveSelf drinks or vanishes when the next turn could be the last.
func (b *bot) saveSelf() bool {
	switch {
	case !b.isHunted() || b.hp > max(b.harmAt(b.hero), b.hpMost/5) || b.hp == b.hpMost:
		return false
	case b.bag["tonic"] > 0 && !slices.Contains(b.without, "tonic"):
		b.press("drink")
		return true
	}
	return b.has("smoke") && b.use("smoke")
}

func (b *bot) throw() bool {
	if b.threwOn == b.turn {
		return false
	}
	hurl := func(missile string, at grid.Point) bool {
		b.threwOn = b.turn
		b.press("throw")
		b.choose("", missile)
		b.click(at)
		return true
	}
	gargoyle := b.nearest(func(f foe) bool { return f.kind == "gargoyle" && b.stepsTo(f.at) <= 6 })
	if gargoyle != nil && b.has("flare") && (b.isSnuffed || b.oil == 0) && (b.glow == "dark" || b.glow == "red") {
		return hurl("flare", gargoyle.at)
	}
	for _, f := range b.foes {
		missile := b.missileFor(f)
		if missile != "" {
			return hurl(missile, f.at)
		}
	}
	return false
}

// missileFor returns what is worth throwing at a beast now, or "".
func (b *bot) missileFor(f foe) string {
	steps := b.stepsTo(f.at)
	isInCrowd := b.countNear(f.at, 1) > 1 && f.hp > 5
	isPest := slices.Contains([]string{"slinger", "snuffer", "hound"}, f.kind)
	switch {
	case steps < 2 || steps > 7 || b.harmAt(b.hero) > 0 && f.kind != "slinger":
		return ""
	case b.has("flare") && f.kind == "moth" && f.isHunter() && b.countNear(f.at, 3) > 1 && b.oilInAll() < 400:
		return "flare"
	case b.has("bomb") && f.isHunter() && (isInCrowd || f.kind == "shade" || f.kind == "hound"):
		return "bomb"
	case !b.has("dart"):
		return ""
	case f.kind == "puffcap":
		return "dart"
	case isPest && f.mood != "hunting" && !b.isHunted() && steps <= 5:
		return "dart" // for three times the harm
	case isPest && f.isHunter() && steps <= 4 && b.bag["dart"] > 1:
		return "dart"
	}
	return ""
}

func (b *bot) countNear(at grid.Point, steps int) (count int) {
	for _, f := range b.foes {
		if stepsBetween(f.at, at) <= steps {
			count++
		}
	}
	return count
}

// isCutOff reports whether a beast has no short way to the hero, as when a statue fills a passage.
func (b *bot) isCutOff(f *foe) bool {
	steps := len(b.wayBeside(f.at))
	return b.stepsTo(f.at) > 1 && (steps == 0 || steps > 2*b.stepsTo(f.at)+4)
}

// weakestBeside returns the beast beside the hero that is best struck first, or nil.
func (b *bot) weakestBeside() *foe {
	var best *foe
	hunter := b.nearest(foe.isHunter)
	mayBreakStone := hunter == nil && b.weapon >= 3 || hunter != nil && b.isCutOff(hunter)
	for i, f := range b.foes {
		isSpared := f.kind == "puffcap" && !b.isBumper || f.isHeld && !mayBreakStone
		if b.stepsTo(f.at) == 1 && !isSpared && (best == nil || f.hp < best.hp) {
			best = &b.foes[i]
		}
	}
	return best
}

// needsCrystal reports whether a shade is about, and the bot has nothing else that makes it solid.
func (b *bot) needsCrystal() bool {
	return b.knowsOf("shade") && !b.has("blue") && !b.has("moonblade") && b.floor < hearthFloor
}

func (b *bot) isByCrystal(at grid.Point) bool {
	_, exists := b.neighbour(at, "crystal")
	return exists
}

// takeGround meets a hound in water, and a shade by a crystal, if those are near.
func (b *bot) takeGround() bool {
	hunter := b.nearest(foe.isHunter)
	switch {
	case hunter == nil || b.isBumper:
	case hunter.kind == "hound":
		way := b.wayTo(func(at grid.Point) bool { return b.cell(at).tile == "water" })
		return len(way) <= b.stepsTo(hunter.at) && b.walk(way)
	case hunter.kind == "shade" && b.needsCrystal():
		way := b.wayTo(b.isByCrystal)
		return (len(way) <= 2 || len(way) <= 15 && b.stepsTo(hunter.at) > 1) && b.walk(way)
	}
	return false
}

// fight strikes what is beside the hero, and lets a hunter come so as to have the first blow.
func (b *bot) fight() bool {
	hunter := b.nearest(foe.isHunter)
	target := b.weakestBeside()
	if target != nil {
		b.waited = 0
		return b.step(target.at)
	}
	if hunter == nil {
		b.waited = 0
		return false
	}
	b.waited++
	blocker := b.nearest(func(f foe) bool { return !f.isHunter() })
	if blocker != nil && b.isCutOff(hunter) && b.walk(b.wayBeside(blocker.at)) {
		return true
	}
	isShy := hunter.kind == "slinger" && b.glow != "dark" && b.glow != "red"
	isClose := b.stepsTo(hunter.at) <= 3 || !b.cell(hunter.at).isInSight
	if (isShy || !isClose || b.waited > 6 || b.isBumper) && b.walk(b.wayBeside(hunter.at)) {
		return true
	}
	b.press("wait")
	return true
}

// prey returns the nearest beast that is worth creeping up on, or nil.
func (b *bot) prey() *foe {
	const mostStalking = 90
	if b.isBumper || b.stalked > mostStalking || b.needsRest() || b.isHurried {
		return nil
	}
	return b.nearest(func(f foe) bool {
		isWorthIt := f.kind != "puffcap" && (f.kind != "gargoyle" || b.weapon >= 3)
		return !f.isHunter() && isWorthIt && b.stepsTo(f.at) <= 10
	})
}

func (b *bot) stalk() bool {
	prey := b.prey()
	if prey == nil {
		return false
	}
	b.stalked++
	if prey.mood == "roaming" && b.stepsTo(prey.at) == 2 && b.stalked%3 == 0 {
		b.press("wait") // it may be coming this way
		return true
	}
	return b.walk(b.wayBeside(prey.at))
}

// faceGloam lights all four braziers, and goes back to them when only two are left.
func (b *bot) faceGloam() bool {
	if b.floor != hearthFloor || b.hasWon {
		return false
	}
	lit := 0
	for _, c := range b.cells {
		if c.tile == "brazier" {
			lit++
		}
	}
	b.isKindling = lit <= 2 || b.isKindling && lit < 4
	beside := b.weakestBeside()
	if !b.isKindling || beside != nil && beside.kind == "shade" {
		return false
	}
	cold, isBeside := b.neighbour(b.hero, "cold")
	if isBeside {
		return b.step(cold)
	}
	return b.walk(b.wayBesideTile("cold")) || b.walk(b.wayBesideTile(""))
}
