// Package spritetest makes random sprites and compares them, for tests.
package spritetest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/lighting"
	"github.com/halfcell/halfcell/sprites"
)

// Lamp is the text of a .sprite file that has something of every kind that another format can lose.
const Lamp = `halfcell sprite 1
size 3x1
anchor 0 1
credit Анна
ink y e0b040
ink g ffffff on ff00ff glow
box body 0 0 3x1
anim on once
frame 1t
layer glass
|夜 | |yyy|
layer wick
|*  | |g  |
sub x 1/2
|...|
frame 250ms
| o |
anim off
frame
`

// Equal reports whether two sprites are the same but for the lines that their rigs came from.
func Equal(a, b *sprites.Sprite) bool {
	a, b = a.Clone(), b.Clone()
	for _, s := range []*sprites.Sprite{a, b} {
		s.Credits = append([]string(nil), s.Credits...)
		s.EachRig(func(r *sprites.Rig) {
			for i := range r.Emitters {
				r.Emitters[i].Line = 0
			}
			for i := range r.Parts {
				r.Parts[i].Line = 0
			}
		})
	}
	return reflect.DeepEqual(a, b)
}

// Cell returns an opaque cell: any ASCII character or a few others, in one of so many colours.
func Cell(r *rand.Rand, colours int) grid.Cell {
	c := grid.Cell{Glyph: ' ' + r.Int32N(95), FG: grid.Hex(0xc0c0c0 + 0x10305*r.Uint32N(uint32(colours)))}
	switch r.IntN(16) {
	case 0:
		c.Glyph = pick(r, []rune(" |#█é夜\u00a0\u3000")...)
	case 1:
		c.BG = grid.Hex(0x40 * r.Uint32N(3))
	case 2:
		c.Glow = true
	}
	return c
}

// Art returns a grid of such cells and transparent ones.
func Art(r *rand.Rand, size grid.Point, colours int) grid.Grid {
	g := grid.New(size.X, size.Y)
	for range r.IntN(2*size.X*size.Y + 1) {
		g.Put(r.IntN(size.X), r.IntN(size.Y), Cell(r, colours))
	}
	return g
}

// Sprite returns a sprite that may use everything that a .sprite file can say.
func Sprite(r *rand.Rand) *sprites.Sprite {
	s := sprites.FromGrid(grid.New(1+r.IntN(9), 1+r.IntN(4)))
	colours := pick(r, 1, 3, 500)
	if r.IntN(2) == 0 {
		s.Anchor = vec(r)
		s.Credits = []string{"drawn  by # nobody"}
		s.Rig = Rig(r)
	}
	s.Anims = nil
	names := []string{sprites.DefaultAnim, "#run", "once"} // two of them could be mistaken for syntax
	for i := range 1 + r.IntN(len(names)) {
		a := sprites.Anim{Name: names[i], Once: r.IntN(3) == 0, Rig: Rig(r)}
		for range 1 + r.IntN(3) {
			a.Frames = append(a.Frames, Frame(r, s.Size, colours))
		}
		s.Anims = append(s.Anims, a)
	}
	return s
}

// Frame returns a frame that may have layers, variants and a rig.
func Frame(r *rand.Rand, size grid.Point, colours int) sprites.Frame {
	f := sprites.Frame{Duration: duration(r), Art: Art(r, size, colours), Rig: Rig(r)}
	// A count below zero is none, so most frames have no layers and no variants.
	for i := range r.IntN(8) - 4 {
		f.Layers = append(f.Layers, sprites.Layer{Name: fmt.Sprint("sheet", i), Art: Art(r, size, colours)})
	}
	for i := range r.IntN(8) - 5 {
		variant := sprites.Variant{Vertical: r.IntN(2) == 0, Part: i, Parts: 3, Art: Art(r, size, colours)}
		f.Variants = append(f.Variants, variant)
	}
	f.Flatten()
	if r.IntN(4) == 0 {
		f.Move = vec(r)
	}
	return f
}

// Rig returns a rig, which is often empty.
func Rig(r *rand.Rand) sprites.Rig {
	var rig sprites.Rig
	for range r.IntN(10) - 5 {
		name := fmt.Sprint("n", r.IntN(3))
		withOptions := r.IntN(2) == 0
		switch r.IntN(5) {
		case 0:
			size := grid.Vec{X: grid.One / 3, Y: grid.One}
			rig.Boxes = append(rig.Boxes, sprites.Box{Name: name, At: vec(r), Size: size})
		case 1:
			rig.Points = append(rig.Points, sprites.Point{Name: name, At: vec(r)})
		case 2:
			rig.Lights = append(rig.Lights, light(r, withOptions))
		case 3:
			rig.Emitters = append(rig.Emitters, emitter(r, name, withOptions))
		case 4:
			rig.Parts = append(rig.Parts, part(r, name, withOptions))
		}
	}
	return rig
}

func light(r *rand.Rand, withOptions bool) lighting.Light {
	l := lighting.Light{Pos: vec(r), Color: grid.Hex(r.Uint32()), Radius: 7 * grid.One / 3}
	if withOptions {
		l.Power = 1 + grid.Fixed(r.IntN(1<<18))
		l.Direction = -90
		l.Spread = 45
		l.Flicker = grid.One / 7
		l.Shadows = true
	}
	return l
}

func emitter(r *rand.Rand, name string, withOptions bool) sprites.Emitter {
	e := sprites.Emitter{At: vec(r), What: name, Count: 1}
	if withOptions {
		e.Every = duration(r)
		e.Life = duration(r)
		e.Count = 5
		e.Speed = vec(r)
		e.Spread = vec(r)
		e.Gravity = vec(r).X
	}
	return e
}

func part(r *rand.Rand, name string, withOptions bool) sprites.Part {
	p := sprites.Part{Sprite: name, At: vec(r).Cell()}
	if withOptions {
		p.Anim = "mirror" // which is also the name of an option
		p.Swap = "red"
		p.Mirror = true
		p.Behind = true
	}
	return p
}

// vec returns a position whose X is any fraction, and whose Y is a whole number of half cells.
func vec(r *rand.Rand) grid.Vec {
	return grid.Vec{X: grid.Fixed(r.IntN(1<<20) - 1<<19), Y: grid.Int(r.IntN(9)-4) / 2}
}

func duration(r *rand.Rand) time.Duration {
	wholeTicks := grid.Elapsed(1 + r.IntN(99))
	anyLength := time.Millisecond + time.Duration(r.Int64N(int64(100*time.Second)))
	return pick(r, sprites.DefaultDuration, wholeTicks, anyLength)
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }
