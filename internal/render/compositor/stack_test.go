package compositor_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/compositor"
	"github.com/halfcell/halfcell/internal/render/lightmap"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
)

func unlit(c grid.Color, _ grid.Point, _ grid.Fixed) grid.Color { return c }

// tint makes a colour depend on everything that a shader is told.
func tint(c grid.Color, at grid.Point, share grid.Fixed) grid.Color {
	return grid.Hex(uint32(c) + uint32(at.X*7+at.Y*1009) + uint32(share))
}

type randomPiece struct {
	layer layers.Layer
	piece compositor.Piece
}

// randomPieces places art on multiples of step pixels, in and around a view of 20x8.
func randomPieces(rng *rand.Rand, step grid.Point) []randomPiece {
	pieces := make([]randomPiece, 1+rng.IntN(14))
	for i := range pieces {
		art := grid.New(1+rng.IntN(14), 1+rng.IntN(6))
		for y := range art.Size().Y {
			for x := range art.Size().X {
				glyph := []rune("\x00\x00 ab#")[rng.IntN(6)]
				if glyph != 0 {
					art.Set(x, y, grid.Cell{Glyph: glyph, FG: grid.Hex(rng.Uint32()), BG: grid.Hex(rng.Uint32()) * grid.Color(rng.IntN(2)), Glow: rng.IntN(4) == 0})
				}
			}
		}
		x, y := (rng.IntN(280)-100)/step.X*step.X, (rng.IntN(260)-100)/step.Y*step.Y
		pieces[i].layer = layers.Playfield(rng.IntN(4))
		pieces[i].layer.Light = grid.Fixed(rng.IntN(3)) * grid.One / 2
		pieces[i].piece = compositor.Piece{Art: &art, Spot: &layers.Spot{At: grid.Vec{X: grid.Int(x) / 8, Y: grid.Int(y) / 16}}}
	}
	return pieces
}

func stackOf(pieces []randomPiece) *compositor.Stack {
	var stack compositor.Stack
	stack.Reset(grid.Pt(20, 8), layers.Camera{}, 0)
	for _, p := range pieces {
		stack.Add(&p.layer, p.piece)
	}
	return &stack
}

// pairwise reads the overlap rule literally, comparing every cell with every nearer one.
func pairwise(pieces []randomPiece, shade compositor.Shader) []picture.Mark {
	pieces = slices.Clone(pieces)
	slices.SortStableFunc(pieces, func(a, b randomPiece) int { return a.layer.Depth - b.layer.Depth })
	var cells, marks []picture.Mark
	for _, p := range pieces {
		for y := range p.piece.Art.Size().Y {
			for x, c := range p.piece.Art.Row(y) {
				if c.Glyph == 0 {
					continue
				}
				at := p.piece.Spot.At.Add(grid.At(x, y)).Pixel()
				if !c.Glow && p.layer.Light > 0 {
					c.FG = shade(c.FG, at, p.layer.Light)
					if c.BG != grid.None {
						c.BG = shade(c.BG, at, p.layer.Light)
					}
				}
				cells = append(cells, picture.Mark{X: int32(at.X), Y: int32(at.Y), Glyph: c.Glyph, FG: c.FG, BG: c.BG, Depth: int32(p.layer.Depth)})
			}
		}
	}
	for i, m := range cells {
		for _, nearer := range cells[i+1:] {
			dx, dy := m.X-nearer.X, m.Y-nearer.Y
			if -4 <= dx && dx < 4 && -8 <= dy && dy < 8 {
				m.Glyph = ' '
			}
		}
		if m.X > -8 && m.Y > -16 && m.X < 160 && m.Y < 128 && (m.Glyph != ' ' || m.BG != grid.None) {
			marks = append(marks, m)
		}
	}
	return marks
}

func TestZBufferAgreesWithThePairwiseRule(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for round := range 600 {
		pieces := randomPieces(rng, []grid.Point{{X: 1, Y: 1}, {X: 4, Y: 8}}[round%2])
		got, want := stackOf(pieces).Marks(nil, tint), pairwise(pieces, tint)
		if !slices.Equal(got, want) {
			t.Fatalf("round %d: the z-buffer gives\n%v\nand the rule gives\n%v", round, got, want)
		}
	}
}

func TestTextDisplayIsTheSameRuleAndLightOnWholeCells(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	view := grid.Area(0, 0, 20, 8)
	var light lightmap.Map
	for round := range 300 {
		light.Reset(view, grid.Hex(rng.Uint32()), nil, 0)
		lamp := grid.At(rng.IntN(20), rng.IntN(8))
		light.Add(lighting.Light{Pos: lamp, Radius: grid.Int(12), Color: grid.Hex(rng.Uint32()), Power: 3 * grid.One})
		pieces := randomPieces(rng, grid.Pt(8, 16))
		want := grid.New(20, 8)
		for _, m := range pairwise(pieces, light.Shade) {
			c := want.At(int(m.X/8), int(m.Y/16))
			c.BG = m.BG.Or(c.BG)
			if m.Glyph != ' ' {
				c.Glyph, c.FG = m.Glyph, m.FG
			}
			want.Set(int(m.X/8), int(m.Y/16), c)
		}
		cells := stackOf(pieces).Snap(view)
		for y := range 8 {
			row := cells[20*y:][:20]
			r, g, b := light.Row(y)
			compositor.Light(row, r, g, b)
			for x, cell := range row {
				got := grid.Cell{Glyph: cell.Glyph, FG: cell.FG, BG: cell.BG}
				if got.Glyph <= ' ' {
					got.Glyph, got.FG = 0, grid.None
				}
				if got != want.At(x, y) {
					t.Fatalf("round %d, cell %d,%d: got %+v, want %+v", round, x, y, got, want.At(x, y))
				}
			}
		}
	}
}

func TestEachLayerMovesByItsShareAndItsDrift(t *testing.T) {
	art := grid.FromText("o", grid.White)
	dot := compositor.Piece{Art: &art, Spot: &layers.Spot{At: grid.At(40, 5)}}
	var stack compositor.Stack
	for tick := 0; tick <= 120; tick += 4 {
		for _, c := range []struct {
			layer layers.Layer
			want  int
		}{
			{layers.Layer{}, 320},
			{layers.Layer{Parallax: grid.Vec{X: grid.One / 4}}, 320 - tick/4},
			{layers.Playfield(0), 320 - tick},
			{layers.Layer{Parallax: grid.At(2, 0)}, 320 - 2*tick},
			{layers.Layer{Drift: grid.At(15, 0)}, 320 + 2*tick},
		} {
			stack.Reset(grid.Pt(80, 25), layers.CameraAt(grid.Vec{X: grid.Int(tick) / 8}), tick)
			stack.Add(&c.layer, dot)
			got := stack.Marks(nil, unlit)[0].X
			if int(got) != c.want {
				t.Fatalf("tick %d, %+v: the dot is at pixel %d, want %d", tick, c.layer, got, c.want)
			}
		}
	}
}
