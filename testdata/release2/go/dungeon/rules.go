package main

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/tilemap"
	"github.com/halfcell/halfcell/ui"
)

// goals has the tile that lies at the far end of each floor.
var goals = [...]string{"stairs", "stairs", "stairs", "crown"}

// descend digs the next floor, and tries again until the hero can reach enough of it.
func (g *game) descend() {
	g.Floor++
	var reached []paths.Node // nearest first
	for len(reached) < width*height/3 {
		g.Map = tilemap.New(grid.Pt(width, height), g.assets.Tiles())
		g.Map.Fill(g.Map.Bounds(), "wall")
		g.spread("floor", "wall", 0.45)
		g.spread("water", "floor", 0.58)
		g.spread("moss", "floor", 0.62)
		g.spread("crystal", "wall", 0.63)
		g.Hero.At = grid.Pt(g.Dice.Between(1, width-2), g.Dice.Between(1, height-2))
		reached = g.measureFrom(g.Hero.At)
	}
	g.Map.Set(grid.Point(reached[len(reached)-1].P), goals[g.Floor-1])
	g.populate(reached[len(reached)/8 : len(reached)-1])
	g.say(gold, "floor."+strconv.Itoa(g.Floor))
	g.Map.Look(g.Hero.At, sightRadius)
}

// spread lays patches of one tile over another. The larger the share of gaps, the fewer they are.
func (g *game) spread(tile, over string, gaps float64) {
	const gap, patch = 0, 1
	maker := rl.MapGen{Rand: rand.New(&g.Dice), Grid: rl.NewGrid(width, height)}
	smooth := rl.CellularAutomataRule{WCutoff1: 5, WCutoff2: 25, WallsOutOfRange: true, Reps: 3}
	maker.CellularAutomataCave(gap, patch, gaps, []rl.CellularAutomataRule{smooth})
	for p, cell := range maker.Grid.All() {
		if cell == patch && grid.Point(p).In(g.Map.Bounds().Inset(1)) && g.Map.At(grid.Point(p)) == over {
			g.Map.Set(grid.Point(p), tile)
		}
	}
}

// Neighbors returns the cells that are one step from a cell. It makes the game a paths.Pather.
func (g *game) Neighbors(p gruid.Point) []gruid.Point {
	isOpen := func(q gruid.Point) bool { return !g.Map.Solid(grid.Point(p)) && !g.Map.Solid(grid.Point(q)) }
	return g.around.All(p, isOpen)
}

// measureFrom counts the steps from a goal to each cell that can reach it.
func (g *game) measureFrom(goal grid.Point) []paths.Node {
	return g.paths.BreadthFirstMap(g, []gruid.Point{gruid.Point(goal)}, width*height)
}

// nearer returns a free cell that is a step nearer to the last goal, or else the cell itself.
func (g *game) nearer(cell grid.Point) grid.Point {
	for _, next := range g.Neighbors(gruid.Point(cell)) {
		isFree := g.beastAt(grid.Point(next)) == nil || cell == g.Hero.At
		if isFree && g.paths.BreadthFirstMapAt(next) < g.paths.BreadthFirstMapAt(gruid.Point(cell)) {
			return grid.Point(next)
		}
	}
	return cell
}

// dwellers says how many of each kind of thing each floor has. What has health is a beast.
var dwellers = []struct {
	kind         string
	health, bite int
	counts       [len(goals)]int
}{
	{"fire", 0, 0, [...]int{2, 2, 1, 1}}, {"potion", 0, 0, [...]int{1, 2, 2, 2}},
	{"scroll", 0, 0, [...]int{1, 0, 1, 1}}, {"whetstone", 0, 0, [...]int{1, 1, 1, 0}},
	{"rat", 3, 2, [...]int{5, 3, 0, 0}}, {"goblin", 7, 3, [...]int{1, 4, 4, 3}},
	{"wisp", 4, 5, [...]int{0, 1, 3, 3}}, {"troll", 16, 6, [...]int{0, 0, 1, 3}},
}

// populate puts the floor's things in some of the given cells.
func (g *game) populate(free []paths.Node) {
	g.Things = nil
	for _, d := range dwellers {
		for range d.counts[g.Floor-1] {
			i := g.Dice.Between(0, len(free)-1)
			g.Things = append(g.Things, &thing{d.kind, grid.Point(free[i].P), d.health, d.bite})
			free = slices.Delete(free, i, i+1)
		}
	}
}

func (g *game) beastAt(cell grid.Point) *thing {
	for _, t := range g.Things {
		if t.At == cell && t.Health > 0 {
			return t
		}
	}
	return nil
}

// hunt has each beast that sees the hero come nearer, or bite. Sight works both ways.
func (g *game) hunt() {
	g.measureFrom(g.Hero.At)
	for _, t := range g.Things {
		if t.Health == 0 || !g.Map.Sees(t.At) {
			continue
		}
		next := g.nearer(t.At)
		if next != g.Hero.At {
			t.At = next
			continue
		}
		harm := g.Dice.Between(1, t.Bite)
		g.Hero.Health -= harm
		g.say(red, "bitten", g.name(t.Kind), strconv.Itoa(harm))
		g.burst("blood", g.Hero.At)
	}
}

func (g *game) hurt(beast *thing, harm int) {
	beast.Health -= harm
	g.burst("sparks", beast.At)
	g.say(grid.None, "struck", g.name(beast.Kind), strconv.Itoa(harm))
	if beast.Health <= 0 {
		g.say(gold, "slain", g.name(beast.Kind))
		g.Things = slices.DeleteFunc(g.Things, func(t *thing) bool { return t == beast })
	}
}

// burst throws the particles of a sprite from a cell, and plays the sound of the same name.
func (g *game) burst(name string, at grid.Point) {
	g.sparks.Emit(g.figure(name, at, 0))
	g.host.Play(g.assets.Sound(name), 1)
}

func (g *game) name(kind string) string { return g.assets.Text("name." + kind) }

func (g *game) say(color grid.Color, key string, args ...string) {
	g.Log.Add(g.assets.Text(key, args...), color)
}

// pickUp acts on what the hero has stepped on.
func (g *game) pickUp() {
	g.Things = slices.DeleteFunc(g.Things, func(t *thing) bool {
		if t.At != g.Hero.At || t.Kind == "fire" {
			return false
		}
		g.Bag = append(g.Bag, t.Kind)
		g.say(gold, "found", g.name(t.Kind))
		g.burst("glitter", t.At)
		return true
	})
}

func (g *game) openBag() {
	g.menu = ui.Menu{Title: g.assets.Text("bag"), Footer: g.assets.Text("bag_keys")}
	for i, kind := range g.Bag {
		item := ui.Item{Label: g.name(kind), Detail: g.assets.Text("about." + kind), Do: func() { g.use(i) }}
		g.menu.Items = append(g.menu.Items, item)
	}
}

// use is a turn in which the hero uses up an item of the bag.
func (g *game) use(index int) {
	kind := g.Bag[index]
	g.Bag = slices.Delete(g.Bag, index, index+1)
	g.Log.Age()
	g.say(grid.None, "used."+kind)
	g.burst("glitter", g.Hero.At)
	switch kind {
	case "potion":
		g.Hero.Health = fullHealth
	case "whetstone":
		g.Hero.Bite += 2
	case "scroll":
		for _, t := range slices.Clone(g.Things) {
			if t.Health > 0 && g.Map.Sees(t.At) {
				g.hurt(t, 10)
			}
		}
	}
	g.endTurn()
}

// end shows how the game has ended. Once that menu is closed, Tick goes back to the title.
func (g *game) end(how string) {
	g.isOver = true
	g.menu = ui.Menu{Title: g.assets.Text(how), Items: []ui.Item{{Label: g.assets.Text("leave"), Do: func() {}}}}
}
