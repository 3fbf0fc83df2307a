// Parallax is a night at sea, drawn with no pack: layers that pass at their own speeds, and
// lights that sweep over them. Left and Right sail the boat, and M changes the colour mode.
package main

import (
	"context"
	"log"
	"math"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/sprites"
)

// seaWidth is how many columns the boat sails before the lighthouse and the buoy come round again.
const seaWidth = 120

// backdrop is a drawing that repeats along a layer.
type backdrop struct {
	cells    grid.Grid
	row      int     // of its top
	parallax float64 // its share of the camera's movement: 0 stays still, and 1 passes as the level does
	drift    float64 // its own movement, in columns a second
	light    float64 // its share of the light: at 0 it keeps its own colours
}

// backdrops run from the furthest to the nearest. Their depths are their indices.
var backdrops = []backdrop{
	{cells: haze(), light: 1},
	{cells: stars, row: 0, parallax: 0.02},
	{cells: clouds, row: 2, parallax: 0.1, drift: -0.7, light: 0.8},
	{cells: coast, row: 9, parallax: 0.25, light: 0.7},
	{cells: ripples, row: 15, parallax: 0.45, drift: -0.5, light: 1},
	{cells: ripples, row: 17, parallax: 0.7, drift: 0.8, light: 1},
	{cells: waves, row: 19, parallax: 1, drift: -1.5, light: 1},
	{cells: swell, row: 21, parallax: 1.5, drift: -3, light: 1},
}

// These share their depths with backdrops. At one depth, what is drawn later is nearer.
const (
	moonDepth = 1 // with the stars
	boatDepth = 6 // with the waves
)

// sea is the game.
type sea struct {
	x          grid.Fixed // how far the boat has sailed, in columns
	speed      grid.Fixed // in columns a tick
	facingLeft bool
	ticks      int
	mode       int // an index into palettes.Builtin
}

// Tick runs 60 times a second, and is the only place where the game changes.
func (g *sea) Tick(host *halfcell.Host, in input.State) error {
	g.ticks++
	g.sail(in.Horizontal())
	for _, event := range in.Events {
		if event.Is('m', 0) {
			modes := palettes.Builtin()
			g.mode = (g.mode + 1) % len(modes)
			host.SetMode(modes[g.mode])
		}
	}
	return nil
}

// sail moves the boat for one tick. The direction is -1 for left, 1 for right, or 0 to drift.
func (g *sea) sail(direction int) {
	const inertia = 40 // each tick, the speed gains one part in this of what it lacks
	if direction != 0 {
		g.facingLeft = direction < 0
	}
	fullSpeed := grid.Int(direction) / 3
	g.speed += (fullSpeed - g.speed) / inertia
	g.x += g.speed
}

// Draw shows the game as it is.
func (g *sea) Draw(scene *halfcell.Scene) {
	// The picture is composed for 80x25. A view of another size sees more or less around it.
	margin := scene.Size().Sub(grid.Pt(80, 25)).Div(2)
	topLeft := grid.Vec{X: g.x}.Sub(grid.At(margin.X, margin.Y))
	scene.Begin(layers.CameraAt(topLeft), g.ticks)
	scene.Ambient = grid.Hex(0x6068a0)

	drawBackdrops(scene)
	// Two stretches of sea on each side of the boat's own are enough for the widest view.
	here := g.x.Floor() / seaWidth
	for stretch := here - 2; stretch <= here+2; stretch++ {
		g.drawLighthouse(scene, stretch*seaWidth+54)
		g.drawBuoy(scene, stretch*seaWidth+6)
	}
	g.drawBoat(scene)

	const help = "Left and Right sail. M changes the colours. Ctrl+C quits."
	scene.UI.Print(1, scene.Size().Y-1, help, grid.Hex(0x9098c0), grid.None)
}

func drawBackdrops(scene *halfcell.Scene) {
	for depth, b := range backdrops {
		layer := layers.Layer{
			Depth:    depth,
			Parallax: grid.Vec{X: grid.Float(b.parallax), Y: grid.One},
			Drift:    grid.Vec{X: grid.Float(b.drift)},
			Repeat:   grid.Pt(b.cells.Size().X, 0),
			Light:    grid.Float(b.light),
		}
		scene.Draw(layer, b.cells, grid.At(0, b.row))
	}
	scene.Draw(layers.Layer{Depth: moonDepth}, moon, grid.At(8, 1))
}

// drawLighthouse draws it with its left at column x. Lights are placed in the level, so anything
// that carries one is drawn on the playfield, which is the layer that moves with the level.
func (g *sea) drawLighthouse(scene *halfcell.Scene, x int) {
	scene.Draw(layers.Playfield(boatDepth), lighthouse, grid.At(x, 5))
	lamp := grid.At(x+9, 7)
	beam := lighting.Light{
		Pos:       lamp,
		Radius:    grid.Int(90),
		Color:     grid.Hex(0xffe0a0),
		Power:     grid.Int(3),
		Direction: (140 + g.ticks) % 360, // it turns by a degree each tick
		Spread:    36,
	}
	glow := lighting.Light{Pos: lamp, Radius: grid.Int(30), Color: grid.Hex(0xffc070)}
	scene.Light(beam)
	scene.Light(glow)
}

// drawBuoy draws it with its left at column x.
func (g *sea) drawBuoy(scene *halfcell.Scene, x int) {
	const litTicks, darkTicks = 60, 30
	scene.Draw(layers.Playfield(boatDepth), buoy, g.afloat(grid.Int(x), 16))
	if g.ticks%(litTicks+darkTicks) < litTicks {
		scene.Light(lighting.Light{
			Pos:    grid.At(x+2, 17),
			Radius: grid.Int(20),
			Color:  grid.Hex(0x30ff70),
			Power:  grid.Float(1.5),
		})
	}
}

func (g *sea) drawBoat(scene *halfcell.Scene) {
	at := g.afloat(g.x+grid.Int(24), 13)
	look := sprites.Look{Mirror: g.facingLeft}
	scene.Draw(layers.Playfield(boatDepth), look.Apply(boat), at)
	scene.Light(lighting.Light{
		Pos:     at.Add(grid.At(7, 4)),
		Radius:  grid.Int(24),
		Color:   grid.Hex(0xff9040),
		Power:   grid.Float(1.5),
		Flicker: grid.One / 5,
	})
}

// afloat returns a position that bobs by less than a row, which only a pixel display shows.
func (g *sea) afloat(x grid.Fixed, row int) grid.Vec {
	phase := float64(g.ticks)/25 + float64(row) // things on different rows bob out of step
	bob := 0.25 * math.Sin(phase)
	return grid.Vec{X: x, Y: grid.Int(row) + grid.Float(bob)}
}

func main() {
	options := halfcell.Options{MaxView: grid.Pt(200, 25)}
	err := halfcell.Run(context.Background(), &sea{}, options)
	if err != nil {
		log.Fatal(err)
	}
}
