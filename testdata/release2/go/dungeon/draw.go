package main

import (
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/sprites"
	"github.com/halfcell/halfcell/ui"
)

const sideWidth, logHeight = 22, 4

var red, green, gold = grid.Hex(0xe05048), grid.Hex(0x308850), grid.Hex(0xffd070)

// Draw describes one frame. It is skipped when the terminal is slow, so it must change nothing.
func (g *game) Draw(s *halfcell.Scene) {
	view := s.Size()
	s.Window = grid.Area(sideWidth, 0, view.X-sideWidth, view.Y-logHeight)
	var camera layers.Camera
	camera.Snap(layers.Subject{Focus: grid.At(g.Hero.At.X, g.Hero.At.Y)}, s.Window.Size(), g.Map.Bounds())
	s.Begin(camera.Nudge(grid.At(-sideWidth, 0)), s.Ticks())
	s.Ambient = grid.Hex(0x101020)

	g.Map.Draw(s)
	g.sparks.Draw(s)
	for _, t := range g.Things {
		s.DrawSprite(g.figure(t.Kind, t.At, s.Ticks()))
	}
	s.DrawSprite(g.figure("hero", g.Hero.At, s.Ticks()))
	g.drawSide(s, grid.Area(0, 0, sideWidth, view.Y))
	g.Log.Draw(s, grid.Area(sideWidth+1, view.Y-logHeight, view.X-sideWidth-1, logHeight))
	g.menu.Draw(s)
}

func (g *game) figure(name string, at grid.Point, ticks int) sprites.Figure {
	return sprites.Figure{
		Sprite: g.assets.Sprite(name), Ticks: ticks, Seed: uint32(at.X*height + at.Y),
		Layer: layers.Playfield(1), At: grid.At(at.X, at.Y),
	}
}

// drawSide shows how the hero is, and each thing that is in sight.
func (g *game) drawSide(s *halfcell.Scene, area grid.Rect) {
	title := g.assets.Text("depth", strconv.Itoa(g.Floor))
	keys := g.assets.Text("keys", g.assets.KeyName(g.assets.Action("bag")), strconv.Itoa(len(g.Bag)))
	area = ui.Panel{Title: title, Footer: keys}.Draw(s, area)
	health := g.assets.Text("health", strconv.Itoa(max(g.Hero.Health, 0)))
	color := red.Mix(green, grid.Int(max(g.Hero.Health, 0))/fullHealth)
	area = ui.Gauge{Label: health, Value: g.Hero.Health, Max: fullHealth, Color: color}.Draw(s, area)
	area = ui.Text{Text: g.assets.Text("blade", strconv.Itoa(g.Hero.Bite)) + "\n"}.Draw(s, area)
	for _, t := range g.Things {
		if g.Map.Sees(t.At) {
			look := g.assets.Sprite(t.Kind).Pose("", 0).Frame.Art.At(0, 0)
			area = ui.Text{Text: string(look.Glyph) + " " + g.name(t.Kind), Color: look.FG}.Draw(s, area)
		}
	}
}
