package wick_test

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
)

// controls is all that the bot has of a game: its eyes, the keys and the mouse.
type controls interface {
	look() *view
	press(action string)
	click(cell grid.Point)
	offers(words, item string) bool
	choose(words, item string)
	closeMenu()
}

// habits make the bot a worse player, to measure what something is worth. The zero value is its best.
type habits struct {
	// A bumper explores, rests, drinks and walks into beasts. It leaves the lantern as it is, and
	// never dodges, throws, crafts or shops.
	isBumper bool
	without  []string // items that it never makes, buys or uses; or "lantern", "shutter" or "shop"
}

// bot plays Wick as a careful person would who has read what the game says of each beast.
type bot struct {
	controls
	habits
	*view

	recalled []recalledFoe
	litOn    int // the last turn on which it chose its light
	threwOn  int
	waited   int // turns in a row, for a hunter to come
	floorPlan
}

// floorPlan is what the bot has in mind about the floor that it is on.
type floorPlan struct {
	of          int
	isExplored  bool
	isHurried   bool // the log has warned of the dark
	shoppedWith int  // the coins that it had on leaving the shop, or -1
	isKindling  bool // it has left the Gloam, to see to the braziers
	hasWon      bool // against the Gloam
	stalked     int  // turns spent on creeping up
}

// recalledFoe is a beast, and the turn on which it was last in sight.
type recalledFoe struct {
	foe
	turn int
}

func newBot(c controls, h habits) *bot { return &bot{controls: c, habits: h, litOn: -1, threwOn: -1} }

func (b *bot) uses(thing string) bool { return !b.isBumper && !slices.Contains(b.without, thing) }
func (b *bot) has(item string) bool   { return b.bag[item] > 0 && b.uses(item) }
func (b *bot) heard(key string) bool  { return slices.Contains(b.news, key) }

// decide looks, and does the most pressing thing.
func (b *bot) decide() {
	b.view = b.look()
	if b.floorPlan.of != b.floor {
		b.floorPlan = floorPlan{of: b.floor, shoppedWith: -1}
		b.recalled = nil
	}
	b.isHurried = b.isHurried || b.heard("log.dark_warns")
	b.hasWon = b.hasWon || b.heard("log.gloam_gone")
	b.recall()
	for _, does := range []func() bool{
		b.dodge, b.saveSelf, b.setLight, b.throw, b.faceGloam, b.takeGround, b.fight, b.stalk,
		b.craft, b.rest, b.shop, b.readChart, b.explore,
	} {
		if does() {
			return
		}
	}
	b.press("wait")
}

// recall keeps for a while the beasts that have gone out of sight, as when the lantern is shut.
func (b *bot) recall() {
	b.recalled = slices.DeleteFunc(b.recalled, func(old recalledFoe) bool {
		age := b.turn - old.turn
		isBack := func(f foe) bool { return f.kind == old.kind && stepsBetween(f.at, old.at) <= age }
		isStale := age > 20 || age > 5 && old.mood != "asleep"
		return isStale || b.cell(old.at).isInSight || slices.ContainsFunc(b.foes, isBack)
	})
	for _, f := range b.foes {
		b.recalled = append(b.recalled, recalledFoe{f, b.turn})
	}
}

// nearest returns the nearest beast in sight or in mind that passes a test, or nil.
func (b *bot) nearest(passes func(foe) bool) *foe {
	var best *foe
	for i := range b.recalled {
		f := &b.recalled[i].foe
		if passes(*f) && (best == nil || b.stepsTo(f.at) < b.stepsTo(best.at)) {
			best = f
		}
	}
	return best
}

func (b *bot) knowsOf(kinds ...string) bool {
	return b.nearest(func(f foe) bool { return slices.Contains(kinds, f.kind) }) != nil
}

func (f foe) isHunter() bool { return f.mood == "hunting" && !f.isHeld }

func (b *bot) isHunted() bool { return slices.ContainsFunc(b.foes, foe.isHunter) }

func (b *bot) use(item string) bool {
	b.press("bag")
	b.choose("", item)
	return true
}

// ---- Light

// setLight works the lens and the shutter, which take no time, once in a turn.
func (b *bot) setLight() bool {
	if b.isBumper || b.litOn == b.turn {
		return false
	}
	b.litOn = b.turn
	return b.shine(b.bestLens())
}

// shine fits a lens, or for "" shuts the lantern. It reports whether that changed anything.
func (b *bot) shine(lens string) bool {
	if !b.uses("lantern") {
		lens = ""
	} else if lens == "" && !b.uses("shutter") {
		lens = "clear"
	}
	before := b.view
	for lens != "" && b.lens != lens {
		b.press("turn_lens")
		b.view = b.look()
	}
	if b.isOpen != (lens != "") {
		b.press("shutter")
		b.view = b.look()
	}
	return b.view != before
}

// bestLens returns the lens for this moment, or "" for darkness.
func (b *bot) bestLens() string {
	hiding := ""
	if b.has("red") {
		hiding = "red"
	}
	hunter := b.nearest(foe.isHunter)
	prey := b.prey()
	switch {
	case b.knowsOf("shade", "gloam") && b.has("blue"):
		return "blue"
	case b.needsCrystal() && b.isByCrystal(b.hero):
		return ""
	case b.knowsOf("shade", "gloam", "gargoyle"):
		return "clear"
	case hunter != nil && (hunter.kind == "slinger" || hunter.kind == "moth" && b.stepsTo(hunter.at) <= 3):
		return hiding
	case hunter != nil && b.has("red") && b.stepsTo(hunter.at) == 1: // to strike harder
		return "red"
	case hunter != nil || b.knowsOf("hound"):
		return "clear"
	case prey != nil && prey.kind != "puffcap":
		return hiding
	case b.needsRest():
		return b.restingLens()
	case b.has("green") && b.hp < b.hpMost*4/5:
		return "green"
	}
	return "clear"
}

// ---- Chores

const hearthFloor = 7

func (b *bot) needsRest() bool {
	if b.isHurried {
		return false
	}
	isLastChance := b.floor == hearthFloor-1 && b.isExplored
	return b.hp < b.hpMost*3/5 || isLastChance && b.hp < b.hpMost
}

func (b *bot) isByBrazier(at grid.Point) bool {
	return slices.ContainsFunc(directions, func(d direction) bool { return b.cell(at.Add(d.by)).tile == "brazier" })
}

// restingLens is green if there is one, and otherwise none where a brazier will do.
func (b *bot) restingLens() string {
	switch {
	case b.has("green") && b.oil > 0:
		return "green"
	case b.isByBrazier(b.hero):
		return ""
	}
	return "clear"
}

func (b *bot) rest() bool {
	if !b.needsRest() || b.isHunted() {
		return false
	}
	way := b.wayTo(b.isByBrazier)
	isWorthIt := len(way) <= 12 && !b.has("green") || b.oil == 0 || !b.uses("lantern")
	switch {
	case !b.isBumper && len(way) > 0 && isWorthIt:
		return b.travel(way)
	case b.glow == "dark" || b.glow == "red":
		return false
	}
	b.press("rest")
	return true
}

func (b *bot) readChart() bool {
	isLost := b.isHurried || b.oil == 0
	return b.has("chart") && isLost && !b.knowsStairs() && b.floor < hearthFloor && b.use("chart")
}

func (b *bot) knowsStairs() bool {
	return slices.ContainsFunc(b.cells, func(c knownCell) bool { return c.tile == "stairs" })
}

// explore sees the whole floor by the key for it, and then takes the stairs.
func (b *bot) explore() bool {
	awaitsGloam := b.floor == hearthFloor && b.isExplored && !b.hasWon
	if b.isHunted() || awaitsGloam {
		return false
	}
	isDone := b.isExplored || b.isHurried || b.oil == 0
	if isDone && b.knowsStairs() && !b.heard("log.no_way") {
		b.press("use")
	} else {
		b.press("explore")
	}
	b.view = b.look()
	b.isExplored = b.isExplored || b.heard("log.explored")
	if b.heard("log.in_the_way") {
		b.clearTheWay()
	}
	return true
}

// clearTheWay strikes the beast that has stopped an errand, or waits for the fire to go out.
func (b *bot) clearTheWay() {
	for _, f := range b.foes {
		if b.stepsTo(f.at) == 1 {
			b.step(f.at)
			return
		}
	}
	b.press("wait")
}
