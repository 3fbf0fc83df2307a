package wick_test

// wish is an item, and whether the bot would like one now.
type wish struct {
	item     string
	isWanted bool
}

func (b *bot) lacks(item string) bool { return b.uses(item) && b.bag[item] == 0 }

// oilInAll counts the flasks too.
func (b *bot) oilInAll() int { return b.oil + 150*b.bag["flask"] }

// craftable lists the recipes, the best first, with whether the bot has parts to spare for each.
func (b *bot) craftable() []wish {
	have := b.bag
	canSpareGlass := have["glass"] > 1 || have["glass"] > 0 && !b.lacks("blue")
	return []wish{
		{"moonblade", b.lacks("moonblade") && have["sword"] > 0 && have["shard"] > 0},
		{"blue", b.lacks("blue") && have["glass"] > 0 && have["shard"] > 0},
		{"plate", b.lacks("plate") && have["mail"] > 0 && have["stone"] > 0},
		{"cloak", b.armour < 2 && have["coat"] > 0 && have["wing"] > 0},
		{"green", b.lacks("green") && have["glass"] > 0 && have["cap"] > 0},
		{"red", b.lacks("red") && canSpareGlass && have["ember"] > 0},
		{"tonic", have["cap"] > 1},
		{"bomb", have["tallow"] > 0 && (have["ember"] > 1 || have["ember"] > 0 && !b.lacks("red"))},
		{"flask", have["tallow"] > 1 && b.oilInAll() < 400},
		{"flare", have["tallow"] > 0 && have["wing"] > 0 && have["flare"] == 0},
	}
}

func (b *bot) craft() bool {
	if b.isHunted() {
		return false
	}
	for _, w := range b.craftable() {
		if w.isWanted && b.uses(w.item) {
			b.press("craft")
			b.choose("", w.item)
			b.closeMenu()
			return true
		}
	}
	return false
}

// surplus lists what the bot would sell.
func (b *bot) surplus() []wish {
	have := b.bag
	return []wish{
		{"knife", b.weapon > 2}, {"pick", b.weapon > 3 || have["pick"] > 1},
		{"sword", b.weapon > 5 || have["sword"] > 1},
		{"coat", b.armour > 1}, {"cloak", b.armour > 2}, {"mail", b.armour > 3 || have["mail"] > 1},
		{"wing", have["wing"] > 1}, {"stone", b.armour > 3}, {"flare", have["flare"] > 2}, {"chart", have["chart"] > 1},
		{"glass", !b.lacks("red") && !b.lacks("green") && !b.lacks("blue")},
		{"shard", b.weapon > 5 && !b.lacks("blue")},
	}
}

// shoppingList has what the bot would buy, the best first.
func (b *bot) shoppingList() []wish {
	have := b.bag
	hasUseForGlass := b.lacks("blue") && have["shard"] > 0 || b.lacks("green") && have["cap"] > 0 ||
		b.lacks("red") && have["ember"] > 0
	hasUseForShard := b.lacks("moonblade") && have["sword"] > 0 || b.lacks("blue") && have["glass"] > 0
	return []wish{
		{"flask", b.oilInAll() < 300},
		{"sword", b.weapon < 5},
		{"mail", b.armour < 3},
		{"glass", have["glass"] == 0 && hasUseForGlass},
		{"shard", have["shard"] == 0 && hasUseForShard},
		{"coat", b.armour < 1},
		{"pick", b.weapon < 3},
		{"flask", b.oilInAll() < 550},
		{"tonic", have["tonic"] < 2 || b.floor == hearthFloor-1},
		{"dart", have["dart"] < 3},
		{"bomb", b.floor == hearthFloor-1},
	}
}

// shop goes to the chandler once the floor has been explored, with all its coins.
func (b *bot) shop() bool {
	isDue := b.isExplored && b.shoppedWith < 0 || b.oil == 0 && b.gold > b.shoppedWith+15
	if !b.uses("shop") || !isDue || b.isHunted() {
		return false
	}
	stall, isBeside := b.neighbour(b.hero, "stall")
	if !isBeside {
		way := b.wayBesideTile("stall")
		return len(way) > 0 && b.travel(way)
	}
	b.step(stall)
	for b.trade("sell ", b.surplus()) || b.trade("buy ", b.shoppingList()) {
		b.view = b.look()
	}
	b.shoppedWith = b.gold
	b.closeMenu()
	return true
}

// trade takes the first row of the shop that the bot wants and can have.
func (b *bot) trade(verb string, wishes []wish) bool {
	for _, w := range wishes {
		isPossible := verb == "buy " && b.uses(w.item) || b.bag[w.item] > 0
		if w.isWanted && isPossible && b.offers(verb, w.item) {
			b.choose(verb, w.item)
			return true
		}
	}
	return false
}
