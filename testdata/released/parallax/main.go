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

// The boat sails round a sea this wide, with a lighthouse and a buoy in it.
const seaWidth = 120

// backdrop is art that repeats along a layer.
type backdrop struct {
	art      grid.Grid
	row      int
	parallax float64 // the share of the camera's movement
	drift    float64 // in columns a second
	light    float64 // how much light it takes
}

// backdrops run from the furthest to the nearest. Their depths are their indices.
var backdrops = []backdrop{
	{art: haze(), light: 1},
	{art: stars, row: 0, parallax: 0.02},
	{art: clouds, row: 2, parallax: 0.1, drift: -0.7, light: 0.8},
	{art: coast, row: 9, parallax: 0.25, light: 0.7},
	{art: ripples, row: 15, parallax: 0.45, drift: -0.5, light: 1},
	{art: ripples, row: 17, parallax: 0.7, drift: 0.8, light: 1},
	{art: waves, row: 19, parallax: 1, drift: -1.5, light: 1},
	{art: swell, row: 21, parallax: 1.5, drift: -3, light: 1},
}

// boatDepth is that of the waves. At one depth, what is drawn later is nearer.
const boatDepth = 6

type sea struct {
	x, speed grid.Fixed // of the boat, in columns and columns a tick
	astern   bool
	ticks    int
	mode     int
}

func (g *sea) Tick(h *halfcell.Host, in input.State) error {
	if turn := in.Horizontal(); turn != 0 {
		g.astern = turn < 0
	}
	wind := grid.Int(in.Horizontal()) / 3
	g.speed += (wind - g.speed) / 40
	g.x += g.speed
	g.ticks++
	for _, e := range in.Events {
		if modes := palettes.Builtin(); e.Is('m', 0) {
			g.mode = (g.mode + 1) % len(modes)
			h.SetMode(modes[g.mode])
		}
	}
	return nil
}

func (g *sea) Draw(s *halfcell.Scene) {
	// The picture is composed for 80x25; a view of another size sees more or less around it.
	margin := s.Size().Sub(grid.Pt(80, 25)).Div(2)
	s.Begin(layers.CameraAt(grid.Vec{X: g.x}.Sub(grid.At(margin.X, margin.Y))), g.ticks)
	s.Ambient = grid.Hex(0x6068a0)
	for depth, b := range backdrops {
		s.Draw(layers.Layer{
			Depth: depth, Parallax: grid.Vec{X: grid.Float(b.parallax), Y: grid.One}, Drift: grid.Vec{X: grid.Float(b.drift)},
			Repeat: grid.Pt(b.art.Size().X, 0), Light: grid.Float(b.light),
		}, b.art, grid.At(0, b.row))
	}
	s.Draw(layers.Layer{Depth: 1}, moon, grid.At(8, 1))

	// Lights are placed in the level, so what carries one is on the playfield.
	playfield := layers.Playfield(boatDepth)
	first := (g.x.Floor()/seaWidth - 2) * seaWidth
	for x := first; x < first+5*seaWidth; x += seaWidth {
		s.Draw(playfield, lighthouse, grid.At(x+54, 5))
		lamp := grid.At(x+63, 7)
		s.Light(lighting.Light{Pos: lamp, Radius: grid.Int(90), Color: grid.Hex(0xffe0a0), Power: grid.Int(3), Direction: (140 + g.ticks) % 360, Spread: 36})
		s.Light(lighting.Light{Pos: lamp, Radius: grid.Int(30), Color: grid.Hex(0xffc070)})
		s.Draw(playfield, buoy, g.afloat(grid.Int(x+6), 16))
		if g.ticks%90 < 60 {
			s.Light(lighting.Light{Pos: grid.At(x+8, 17), Radius: grid.Int(20), Color: grid.Hex(0x30ff70), Power: grid.Float(1.5)})
		}
	}
	at := g.afloat(g.x+grid.Int(24), 13)
	s.Draw(playfield, sprites.Look{Mirror: g.astern}.Apply(boat), at)
	s.Light(lighting.Light{Pos: at.Add(grid.At(7, 4)), Radius: grid.Int(24), Color: grid.Hex(0xff9040), Power: grid.Float(1.5), Flicker: grid.One / 5})
	s.UI.Print(1, s.Size().Y-1, "Left and Right sail. M changes the colours. Ctrl+C quits.", grid.Hex(0x9098c0), grid.None)
}

// afloat returns a position that bobs by less than a row, which only a pixel display shows.
func (g *sea) afloat(x grid.Fixed, row int) grid.Vec {
	return grid.Vec{X: x, Y: grid.Int(row) + grid.Float(0.25*math.Sin(float64(g.ticks)/25+float64(row)))}
}

func main() {
	if err := halfcell.Run(context.Background(), &sea{}, halfcell.Options{MaxView: grid.Pt(200, 25)}); err != nil {
		log.Fatal(err)
	}
}
