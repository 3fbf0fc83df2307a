// Dungeon is a whole small roguelike: find the crown on the fourth floor. docs/go.md builds it step by step.
package main

import (
	"embed"
	"encoding/json"
	"errors"

	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/launch"
	"github.com/halfcell/halfcell/particles"
	"github.com/halfcell/halfcell/random"
	"github.com/halfcell/halfcell/tilemap"
	"github.com/halfcell/halfcell/ui"
)

//go:embed assets
var files embed.FS

func main() { launch.MainGame(files, newGame, launch.Options{}) }

const width, height, sightRadius, fullHealth = 58, 20, 36, 24
const saveVersion = 1 // goes up whenever the meaning of state changes

// thing is the hero, a beast or an item. Its kind names its sprite and its strings.
type thing struct {
	Kind         string
	At           grid.Point
	Health, Bite int
}

// state is all that a save holds.
type state struct {
	Dice   random.Generator
	Map    *tilemap.Map
	Floor  int
	Hero   thing
	Things []*thing
	Bag    []string
	Log    ui.Log
}

type game struct {
	state
	host   *halfcell.Host
	assets *assets.Assets
	paths  *paths.PathRange
	around paths.Neighbors
	sparks particles.System
	menu   ui.Menu
	isOver bool
}

func newGame(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
	g := &game{host: h, assets: a}
	g.Dice = random.New(a.Seed())
	g.Map = tilemap.New(grid.Pt(width, height), a.Tiles())
	g.Hero = thing{Kind: "hero", Health: fullHealth, Bite: 4}
	g.paths = paths.NewPathRange(gruid.NewRange(0, 0, width, height))
	g.sparks.Library = a.Library()
	h.SetMusic(a.Sound("drip"))
	saved, version := h.Saved()
	if version > saveVersion {
		return nil, errors.New(a.Text("too_new"))
	}
	if saved != nil {
		return g, json.Unmarshal(saved, &g.state)
	}
	g.descend()
	return g, nil
}

// steps has the actions that move the hero, in three rows of three, as they lie round it.
var steps = []string{"up_left", "up", "up_right", "left", "wait", "right", "down_left", "down", "down_right"}

// Tick runs 60 times a second, and is the only place where the game changes.
func (g *game) Tick(h *halfcell.Host, in input.State) error {
	g.sparks.Tick()
	switch {
	case g.menu.IsOpen():
		g.menu.Tick(h, in)
	case g.isOver:
		return halfcell.Quit
	case in.Tapped(g.assets.Action("bag")):
		g.openBag()
	default:
		g.walk(in)
	}
	return nil
}

// walk takes the step that the player has asked for, if any.
func (g *game) walk(in input.State) {
	if in.Tapped(g.assets.Action("go")) && g.Map.Remembers(in.Pointer.At) {
		g.measureFrom(in.Pointer.At)
		g.moveTo(g.nearer(g.Hero.At))
		return
	}
	for i, action := range steps {
		if in.Tapped(g.assets.Action(action)) {
			g.moveTo(g.Hero.At.Add(grid.Pt(i%3-1, i/3-1)))
			return
		}
	}
}

// moveTo is a turn in which the hero goes to a cell, or strikes what is there.
func (g *game) moveTo(cell grid.Point) {
	if g.Map.Solid(cell) {
		return
	}
	g.Log.Age()
	switch {
	case g.beastAt(cell) != nil:
		g.hurt(g.beastAt(cell), g.Dice.Between(1, g.Hero.Bite))
	case g.Map.At(cell) == "stairs":
		g.descend()
	case g.Map.At(cell) == "crown":
		g.end("won")
	default:
		g.Hero.At = cell
		g.pickUp()
	}
	g.endTurn()
}

// endTurn lets the beasts answer what the hero has done.
func (g *game) endTurn() {
	g.Map.Look(g.Hero.At, sightRadius)
	g.hunt()
	if g.Hero.Health <= 0 && !g.isOver {
		g.end("died")
	}
	saved, _ := json.Marshal(&g.state) // nothing in a state can fail to marshal
	if g.isOver {
		saved = nil
	}
	g.host.Save(saveVersion, saved)
}
