// This is a small Halfcell game to start your own from: carry a lantern round a ruin, and catch fireflies.
package main

import (
	"embed"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/assets"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/launch"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/particles"
	"github.com/halfcell/halfcell/random"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/tilemap"
	"github.com/halfcell/halfcell/ui"
)

//go:embed assets
var files embed.FS

// The shell gives the game its title screen, Esc menu, flags, replays and editors.
func main() { launch.MainGame(files, newGame, launch.Options{}) }

const (
	fireflies   = 8 // to catch
	saveVersion = 1 // goes up whenever the meaning of state changes
)

// state is all that a save holds.
type state struct {
	Dice    random.Generator // replays work as long as every chance comes from here
	Hero    grid.Point
	Firefly grid.Point
	Caught  int
}

type game struct {
	state
	assets *assets.Assets
	ruin   assets.Level
	ground *tilemap.Map
	sparks particles.System
	ending ui.Menu
	isOver bool
}

// newGame starts a game, or continues the one that is saved.
func newGame(h *halfcell.Host, a *assets.Assets) (halfcell.Game, error) {
	g := &game{assets: a, ruin: a.Level("ruin")}
	g.ground = g.ruin.Map()
	g.sparks.Library = a.Library()
	saved, version := h.Saved()
	if version > saveVersion {
		return nil, errors.New(a.Text("too_new"))
	}
	if saved != nil {
		return g, json.Unmarshal(saved, &g.state)
	}
	feet, _ := g.ruin.Place("start")
	g.Hero = feet.Cell().Sub(grid.Pt(0, 1))
	g.Dice = random.New(a.Seed())
	g.releaseFirefly()
	return g, nil
}

// releaseFirefly puts the firefly in an open cell, by chance.
func (g *game) releaseFirefly() {
	size := g.ground.Bounds().Size()
	for range size.X * size.Y {
		g.Firefly = grid.Pt(g.Dice.Between(0, size.X-1), g.Dice.Between(0, size.Y-1))
		if !g.ground.Solid(g.Firefly) && g.Firefly != g.Hero {
			return
		}
	}
}

// Tick runs 60 times a second, and is the only place where the game changes.
func (g *game) Tick(h *halfcell.Host, in input.State) error {
	g.sparks.Tick()
	switch {
	case g.ending.IsOpen():
		g.ending.Tick(h, in)
	case g.isOver:
		return halfcell.Quit // to the title screen
	case in.Tapped(input.Left):
		return g.step(h, grid.Pt(-1, 0))
	case in.Tapped(input.Right):
		return g.step(h, grid.Pt(1, 0))
	case in.Tapped(input.Up):
		return g.step(h, grid.Pt(0, -1))
	case in.Tapped(input.Down):
		return g.step(h, grid.Pt(0, 1))
	}
	return nil
}

// step moves the hero by a cell, unless a wall is in the way, and saves the game.
func (g *game) step(h *halfcell.Host, by grid.Point) error {
	next := g.Hero.Add(by)
	if g.ground.Solid(next) {
		return nil
	}
	g.Hero = next
	if g.Hero == g.Firefly {
		g.catch(h)
	}
	if g.isOver {
		h.Save(saveVersion, nil) // there is nothing left to continue
		return nil
	}
	saved, err := json.Marshal(&g.state)
	if err != nil {
		return err
	}
	h.Save(saveVersion, saved)
	return nil
}

func (g *game) catch(h *halfcell.Host) {
	g.Caught++
	h.Log().Info("caught a firefly", "at", g.Hero, "count", g.Caught) // F3 shows this
	h.Play(g.assets.Sound("catch"), 1)
	g.sparks.Emit(g.figure("burst", layers.Thing, g.Hero, 0))
	g.releaseFirefly()
	if g.Caught >= fireflies {
		g.isOver = true
		leave := ui.Item{Label: g.assets.Text("leave"), Do: func() {}} // only an item with a Do can be chosen
		g.ending = ui.Menu{Title: g.assets.Text("won"), Items: []ui.Item{leave}}
	}
}

// Draw describes one frame. It is skipped when the terminal is slow, so it must change nothing.
func (g *game) Draw(s *halfcell.Scene) {
	var camera layers.Camera
	s.Window = grid.Rect{Min: grid.Pt(0, 1), Max: s.Size()} // the gauge has the top row to itself
	camera.Snap(layers.Subject{Focus: grid.At(g.Hero.X, g.Hero.Y)}, s.Window.Size(), g.ground.Bounds())
	s.Begin(camera.Nudge(grid.At(0, -1)), s.Ticks())
	g.ruin.Draw(s)
	g.ground.Draw(s)
	g.sparks.Draw(s)
	s.DrawSprite(g.figure("firefly", layers.Thing, g.Firefly, s.Ticks()))
	s.DrawSprite(g.figure("hero", layers.Hero, g.Hero, s.Ticks()))

	label := g.assets.Text("caught", strconv.Itoa(g.Caught), strconv.Itoa(fireflies))
	ui.Gauge{Label: label, Value: g.Caught, Max: fireflies, Color: grid.Hex(0x708020)}.Draw(s, grid.Area(1, 0, 24, 1))
	g.ending.Draw(s)
}

// Status tells the tests in assets/tests how the game stands.
func (g *game) Status() halfcell.Status {
	counters := map[string]int{"caught": g.Caught}
	return halfcell.Status{Level: "ruin", Counters: counters, Hero: grid.At(g.Hero.X, g.Hero.Y), State: "walking"}
}

// figure places a sprite in a cell. Its role gives it its style in each colour mode.
func (g *game) figure(sprite string, role layers.Role, cell grid.Point, ticks int) sprites.Figure {
	at := grid.At(cell.X, cell.Y)
	return sprites.Figure{Sprite: g.assets.Sprite(sprite), Ticks: ticks, Layer: layers.Playfield(1).As(role), At: at}
}
