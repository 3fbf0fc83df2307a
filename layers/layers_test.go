package layers_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/layers"
)

func unlit(c grid.Color, _ grid.Point, _ grid.Fixed) grid.Color { return c }

// tint makes a colour depend on everything that a shader is told.
func tint(c grid.Color, at grid.Point, share grid.Fixed) grid.Color {
	return grid.Hex(uint32(c) + uint32(at.X*7+at.Y*1009) + uint32(share))
}

func ExampleLayer() {
	hills := layers.Layer{Depth: -1, Parallax: grid.Vec{X: grid.One / 2}, Repeat: grid.Pt(8, 0)}
	screen := grid.New(80, 25)
	var stack layers.Stack
	for _, x := range []int{0, 4} {
		stack.Reset(screen.Size(), layers.CameraAt(grid.At(x, 0)), 0)
		stack.Add(layers.Playfield(0), layers.Piece{Art: grid.FromText("[]", grid.White), Spot: layers.Spot{At: grid.At(10, 0)}})
		stack.Add(hills, layers.Piece{Art: grid.FromText("___/\\___", grid.White)})
		stack.Snap(screen)
		fmt.Println(screen.View(grid.Area(0, 0, 20, 1)))
	}
	// Output:
	// ___/\_____[]\______/
	// _/\___[]_/\______/\_
}

type randomPiece struct {
	layer layers.Layer
	piece layers.Piece
}

// randomPieces places art on multiples of step pixels, in and around a view of 20x8.
func randomPieces(rng *rand.Rand, step grid.Point) []randomPiece {
	pieces := make([]randomPiece, 1+rng.IntN(14))
	for i := range pieces {
		art := grid.New(1+rng.IntN(14), 1+rng.IntN(6))
		for y := range art.Size().Y {
			for x := range art.Size().X {
				if glyph := []rune("\x00\x00 ab#")[rng.IntN(6)]; glyph != 0 {
					art.Set(x, y, grid.Cell{Glyph: glyph, FG: grid.Hex(rng.Uint32()), BG: grid.Hex(rng.Uint32()) * grid.Color(rng.IntN(2)), Glow: rng.IntN(4) == 0})
				}
			}
		}
		x, y := (rng.IntN(280)-100)/step.X*step.X, (rng.IntN(260)-100)/step.Y*step.Y
		pieces[i].layer = layers.Playfield(rng.IntN(4))
		pieces[i].layer.Light = grid.Fixed(rng.IntN(3)) * grid.One / 2
		pieces[i].piece = layers.Piece{Art: art, Spot: layers.Spot{At: grid.Vec{X: grid.Int(x) / 8, Y: grid.Int(y) / 16}}}
	}
	return pieces
}

func stackOf(pieces []randomPiece) *layers.Stack {
	var stack layers.Stack
	stack.Reset(grid.Pt(20, 8), layers.Camera{}, 0)
	for _, p := range pieces {
		stack.Add(p.layer, p.piece)
	}
	return &stack
}

// pairwise reads the overlap rule literally, comparing every cell with every nearer one.
func pairwise(pieces []randomPiece) []layers.Mark {
	pieces = slices.Clone(pieces)
	slices.SortStableFunc(pieces, func(a, b randomPiece) int { return a.layer.Depth - b.layer.Depth })
	var cells, marks []layers.Mark
	for _, p := range pieces {
		for y := range p.piece.Art.Size().Y {
			for x, c := range p.piece.Art.Row(y) {
				if c.Glyph == 0 {
					continue
				}
				at := p.piece.At.Add(grid.At(x, y)).Pixel()
				if !c.Glow && p.layer.Light > 0 {
					c.FG = tint(c.FG, at, p.layer.Light)
					if c.BG != grid.None {
						c.BG = tint(c.BG, at, p.layer.Light)
					}
				}
				cells = append(cells, layers.Mark{X: int32(at.X), Y: int32(at.Y), Glyph: c.Glyph, FG: c.FG, BG: c.BG, Depth: int32(p.layer.Depth)})
			}
		}
	}
	for i, m := range cells {
		for _, nearer := range cells[i+1:] {
			if dx, dy := m.X-nearer.X, m.Y-nearer.Y; -4 <= dx && dx < 4 && -8 <= dy && dy < 8 {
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
		if got, want := stackOf(pieces).Marks(nil, tint), pairwise(pieces); !slices.Equal(got, want) {
			t.Fatalf("round %d: the z-buffer gives\n%v\nand the rule gives\n%v", round, got, want)
		}
	}
}

func TestTextDisplayIsTheSameRuleOnWholeCells(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for round := range 300 {
		pieces := randomPieces(rng, grid.Pt(8, 16))
		got, want := grid.New(20, 8), grid.New(20, 8)
		shares := stackOf(pieces).Snap(got)
		for _, m := range pairwise(pieces) {
			c := want.At(int(m.X/8), int(m.Y/16))
			c.BG = m.BG.Or(c.BG)
			if m.Glyph != ' ' {
				c.Glyph, c.FG = m.Glyph, m.FG
			}
			want.Set(int(m.X/8), int(m.Y/16), c)
		}
		for y := range 8 {
			for x, c := range got.Row(y) {
				if share := shares[20*y+x].Glyph; c.Glyph != 0 && share != 0 {
					c.FG = tint(c.FG, grid.At(x, y).Pixel(), share)
				}
				if share := shares[20*y+x].Background; c.BG != grid.None && share != 0 {
					c.BG = tint(c.BG, grid.At(x, y).Pixel(), share)
				}
				if c.Glyph == ' ' {
					c.Glyph, c.FG = 0, grid.None
				}
				if c != want.At(x, y) {
					t.Fatalf("round %d, cell %d,%d: got %+v, want %+v", round, x, y, c, want.At(x, y))
				}
			}
		}
	}
}

func TestEachLayerMovesByItsShareAndItsDrift(t *testing.T) {
	dot := layers.Piece{Art: grid.FromText("o", grid.White), Spot: layers.Spot{At: grid.At(40, 5)}}
	var stack layers.Stack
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
			stack.Add(c.layer, dot)
			if got := stack.Marks(nil, unlit)[0].X; int(got) != c.want {
				t.Fatalf("tick %d, %+v: the dot is at pixel %d, want %d", tick, c.layer, got, c.want)
			}
		}
	}
}

func TestRiderNeverMovesAgainstItsCarrier(t *testing.T) {
	seat := grid.Vec{X: grid.One * 13 / 10, Y: -grid.One * 27 / 10}
	for step := range grid.Fixed(200) {
		carrier := layers.Spot{At: grid.Vec{X: step * 3001, Y: step * 1777}}
		rider := layers.Spot{At: carrier.At.Add(seat), Carrier: carrier.At}
		if got := rider.Cell().Sub(carrier.Cell()); got != grid.Pt(1, -3) {
			t.Fatalf("step %d: the rider is at %v from its carrier", step, got)
		}
	}
}

// turns counts the changes of direction in a series of positions.
func turns(series []int) (count int) {
	heading := 0
	for i := 1; i < len(series); i++ {
		if step := series[i] - series[i-1]; step != 0 {
			if step*heading < 0 {
				count++
			}
			heading = step
		}
	}
	return count
}

func TestFollowedSubjectDoesNotWobble(t *testing.T) {
	view, bounds := grid.Pt(80, 25), grid.Area(0, 0, 2000, 25)
	rng := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		speed := (grid.One/10 + grid.Fixed(rng.IntN(int(grid.One)))) * grid.Fixed(1-2*rng.IntN(2))
		s := layers.Subject{Spot: layers.Spot{At: grid.Vec{X: grid.Int(1000) + grid.Fixed(rng.IntN(1<<16))}}, Speed: speed}
		var camera layers.Camera
		camera.Snap(s, view, bounds)
		var cameraCells, subjectCells, subjectPixels []int
		for range 600 {
			s.At.X += speed
			camera.Follow(s, view, bounds)
			cameraCells = append(cameraCells, camera.Cell().X)
			subjectCells = append(subjectCells, s.Cell().X-camera.Cell().X)
			subjectPixels = append(subjectPixels, s.Pixel().X-camera.Pixel().X)
		}
		// The subject crosses the slack and then drops back as the camera takes the lead: one turn.
		if turns(cameraCells) > 0 || turns(subjectCells) > 1 || turns(subjectPixels) > 1 {
			t.Fatalf("at speed %v the subject's column in the view is %v", speed, subjectCells)
		}
		if lead := (40 - subjectCells[599]) * int(speed/speed.Abs()); lead < 6 {
			t.Fatalf("at speed %v the camera leads by %d columns", speed, lead)
		}
		rest := camera
		for range 60 {
			camera.Follow(layers.Subject{Spot: s.Spot}, view, bounds)
		}
		if camera.Cell() != rest.Cell() {
			t.Fatalf("the camera crept from %v to %v while the subject stood", rest.Cell(), camera.Cell())
		}
	}
}

func TestCameraIgnoresAJumpAndSettlesAfterALanding(t *testing.T) {
	view, bounds := grid.Pt(80, 24), grid.Area(0, 0, 60, 100)
	s := layers.Subject{Spot: layers.Spot{At: grid.At(30, 50)}}
	var camera layers.Camera
	camera.Snap(s, view, bounds)
	for range 24 {
		s.At.Y -= grid.One / 4
		camera.Follow(s, view, bounds)
	}
	if got := camera.Cell(); got != grid.Pt(-10, 38) {
		t.Errorf("after a jump of six rows in a narrow level the camera is at %v", got)
	}
	s.Steady = true
	for range 60 {
		camera.Follow(s, view, bounds)
	}
	if camera.Cell().Y != 32 || camera.Pixel().Y != 32*16 {
		t.Errorf("a second after landing the camera is at %v, pixel %v", camera.Cell(), camera.Pixel())
	}
}
