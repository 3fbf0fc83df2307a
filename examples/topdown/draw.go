package main

import (
	"fmt"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
)

// A greater depth is nearer.
const (
	cryptDepth  = 0
	figureDepth = 1
)

// The figures are three columns wide.
const (
	heroFigure    = " o\n/A\\"
	ghostFigure   = ".-.\n|\"|\n^^^"
	brazierFigure = `\_/`
)

// flames are shown in turn over a lit brazier, each for ticksPerFlame.
var flames = []string{" ( ", "(')", " ) ", "(,)"}

const ticksPerFlame = 8

// Draw shows the game as it is.
func (g *game) Draw(scene *halfcell.Scene) {
	// The crypt is in the middle of the view, whatever the view's size.
	margin := scene.Size().Sub(g.crypt.cells.Size()).Div(2)
	scene.Begin(layers.CameraAt(grid.At(-margin.X, -margin.Y)), g.ticks)
	scene.Ambient = grid.Hex(0x282c50)
	scene.Walls = g.crypt
	scene.Fade = grid.Int(g.fright) / frightTicks

	scene.Draw(layers.Playfield(cryptDepth), g.crypt.cells, grid.Vec{})
	for i := range g.braziers {
		g.drawBrazier(scene, i)
	}
	for _, ghost := range g.ghosts {
		drawFigure(scene, ghostFigure, ghost, grid.Hex(0x90ffe0))
		scene.Light(lighting.Light{Pos: middleOf(ghost), Radius: grid.Int(11), Color: grid.Hex(0x20c0a0)})
	}
	g.drawHero(scene)

	status := fmt.Sprintf("Braziers to light: %d. The arrow keys walk.", g.unlit)
	if g.unlit == 0 {
		status = "The crypt is lit, and its ghosts can rest. Ctrl+C quits."
	}
	scene.UI.Print(1, 0, status, grid.Hex(0xffe0a0), grid.None)
}

func (g *game) drawBrazier(scene *halfcell.Scene, index int) {
	b := g.braziers[index]
	if !b.lit {
		drawFigure(scene, brazierFigure, b.at, grid.Hex(0xa04838))
		scene.Light(lighting.Light{Pos: middleOf(b.at), Radius: grid.Int(6), Color: grid.Hex(0xa02010)})
		return
	}
	// The index keeps each fire's flame and flicker out of step with the others.
	flame := flames[(g.ticks/ticksPerFlame+index)%len(flames)]
	drawFigure(scene, flame+"\n"+brazierFigure, b.at, grid.Hex(0xffb040))
	scene.Light(lighting.Light{
		Pos:     middleOf(b.at),
		Radius:  grid.Int(30),
		Color:   grid.Hex(0xff9040),
		Power:   grid.Float(1.8),
		Flicker: grid.One / 4,
		Seed:    uint32(index),
		Shadows: true,
	})
}

func (g *game) drawHero(scene *halfcell.Scene) {
	drawFigure(scene, heroFigure, g.hero, grid.White)
	beam := lighting.Light{
		Pos:       middleOf(g.hero),
		Radius:    grid.Int(36),
		Color:     grid.Hex(0xfff0c0),
		Power:     grid.Float(1.8),
		Direction: g.heading,
		Spread:    70,
		Shadows:   true,
	}
	glow := lighting.Light{Pos: g.hero, Radius: grid.Int(10), Color: beam.Color, Shadows: true}
	scene.Light(beam)
	scene.Light(glow)
}

// drawFigure draws text with the middle of its last row at a position. It glows, which means that
// the darkness does not dim it.
func drawFigure(scene *halfcell.Scene, text string, at grid.Vec, color grid.Color) {
	figure := grid.FromText(text, color)
	rows := figure.Size().Y
	for y := range rows {
		row := figure.Row(y)
		for x := range row {
			row[x].Glow = true
		}
	}
	topLeft := at.Sub(grid.At(1, rows-1))
	scene.Draw(layers.Playfield(figureDepth), figure, topLeft)
}

// middleOf returns the middle of the cell whose top-left corner is at a position.
func middleOf(at grid.Vec) grid.Vec {
	return at.Add(grid.Vec{X: grid.One / 2, Y: grid.One / 2})
}
