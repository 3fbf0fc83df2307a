// Topdown is a game seen from above, with no pack and no gravity: carry a lantern through a dark
// crypt and light every brazier. Ghosts send you back to the start, but keep away from fire.
package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"strings"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/layers"
	"github.com/halfcell/halfcell/lighting"
)

// plan has the walls and floor as they are drawn, and where the hero (@), braziers (B) and
// ghosts (G) start.
const plan = `
.======================.          .============================================.
|[][][][][][][][][][][]|          |[][][][][][][][][][][][][][][][][][][][][][]|
| .  .  .  .  .  .  .  |          |  .  .  .  .  .  .  .  .  .  .  .  .  .  .  |
|  .  .  .  .  .  .  . '=========='.  .  ()  .  .  ()  .  .  ()  .  .  .  B  . |
| .  B  .  .  .  .  .  [][][][][][]  .   ||   .  . ||  .  .  ||  .  .  .  .  . |
|  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  G  .  .  .|
| .  .  .  @  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  .  . |
|  .  .  .  .  .  .  . .==========..  .  ()  .  .  ()  .  .  ()  .  .  .  .  . |
| .  .  .  .  .  .  .  |          |  .   ||   .  . ||  .  .  ||  .  .  .  .  . |
'======.  .  .  .======'          |.  .  .  .  .  .  .  .  .  .  .  .  .  .  . |
       | .  .  .|                 '=============.  .  .  .====================='
       |.  .  . |                               | .  .  .|
.======'  .  .  '=================.   .========='.  .  . '=====================.
|[][][]  .  .  . [][][][][][][][][|   |[][][][][]  .  .  .[][][][][][][][][][]||
| .  .  .  .  .  .  .  .  .  .  . '===' .  .  .  .  .  .  .  .  .  .  .  .  .  |
|  .  .  .  .  .  .====.  .  .  . [][][  .  .  .  ~~  ~~~  ~~  .  .====.  .  . |
| .  .  G  .  .  .|RIP |.  .  .  .  .  .  .  .  ~~~ ~~  ~~~ ~~~  .|RIP |.  .  .|
|  .  .  .  .  .  '===='  .  .  .  .  .  .  .  .  ~~  ~~~  ~~  .  '===='  .  . |
| .  .  .  .  .  .  .  .  .  .  . .===. .  .  .  .  .  .  .  G  .  .  .  .  .  |
|  .  B  .  .  .  .  .  .  .  .  .|   |  .  .  B  .  .  .  .  .  .  .  .  B  . |
| .  .  .  .  .  .  .  .  .  .  . |   | .  .  .  .  .  .  .  .  .  .  .  .  .  |
'================================='   '========================================'`

// crypt is the part that never changes.
type crypt struct {
	art   grid.Grid
	walls map[grid.Point]bool
}

// Solid makes a crypt a lighting.Walls, which casts shadows.
func (c crypt) Solid(x, y int) bool { return c.walls[grid.Pt(x, y)] }

type brazier struct {
	at  grid.Vec
	lit bool
}

// A position is that of the top-left corner of a thing's middle cell.
type game struct {
	crypt
	start, hero grid.Vec
	heading     int // of the lantern, in degrees clockwise from the right
	braziers    []brazier
	ghosts      []grid.Vec
	dark        int // braziers that are not yet lit
	fright      int // ticks until the picture is back after a ghost's touch
	ticks       int
}

func newGame() *game {
	g := &game{crypt: crypt{grid.FromText(plan[1:], grid.Hex(0xc8c0b0)), map[grid.Point]bool{}}}
	for y := range g.art.Size().Y {
		for x, cell := range g.art.Row(y) {
			at, floor := grid.At(x, y), grid.Cell{Glyph: ' ', BG: grid.Hex(0x201c1c)}
			switch cell.Glyph {
			case '@':
				g.start, g.hero = at, at
			case 'B':
				g.braziers, g.dark = append(g.braziers, brazier{at: at}), g.dark+1
			case 'G':
				g.ghosts = append(g.ghosts, at)
			case '~':
				floor.Glyph, floor.FG = '~', grid.Hex(0x50b0ff)
			case 0:
			default:
				// A dot is a flagstone, unless it is the corner of a wall.
				if cell.Glyph != '.' || g.art.At(x-1, y).Glyph == '=' || g.art.At(x+1, y).Glyph == '=' {
					g.walls[grid.Pt(x, y)] = true
					continue
				}
				floor.Glyph, floor.FG = '.', grid.Hex(0x807068)
			}
			g.art.Set(x, y, floor)
		}
	}
	return g
}

// apart returns a distance in columns, of which a row is two.
func apart(a, b grid.Vec) float64 { return math.Hypot((a.X - b.X).Float(), 2*(a.Y-b.Y).Float()) }

func (g *game) Tick(_ *halfcell.Host, in input.State) error {
	g.ticks++
	g.fright = max(g.fright-1, 0)
	const pace = grid.One / 3 // columns a tick
	dx, dy := in.Horizontal(), in.Vertical()
	// Each axis moves on its own, so that the hero slides along a wall.
	for _, step := range []grid.Vec{{X: pace * grid.Fixed(dx)}, {Y: pace / 2 * grid.Fixed(dy)}} {
		if to := g.hero.Add(step).Cell(); !g.Solid(to.X-1, to.Y) && !g.Solid(to.X, to.Y) && !g.Solid(to.X+1, to.Y) {
			g.hero = g.hero.Add(step)
		}
	}
	if dx != 0 || dy != 0 {
		want := int(math.Round(math.Atan2(float64(dy), float64(dx)) * 180 / math.Pi))
		g.heading = (g.heading + ((want-g.heading+900)%360-180)/5 + 360) % 360
	}
	for i, b := range g.braziers {
		if !b.lit && apart(b.at, g.hero) < 4 {
			g.braziers[i].lit, g.dark = true, g.dark-1
		}
	}
	for i := range g.ghosts {
		g.haunt(&g.ghosts[i])
	}
	return nil
}

// haunt moves a ghost, through any wall, towards a hero that is near, or away from a fire.
func (g *game) haunt(ghost *grid.Vec) {
	const sight, fear = 16, 14
	towards, speed := g.hero, 0.08
	for _, b := range g.braziers {
		if b.lit && apart(b.at, *ghost) < fear {
			towards, speed = b.at, -0.2
		}
	}
	if d := apart(towards, *ghost); speed > 0 && d < 2 && g.dark > 0 {
		g.hero, g.fright = g.start, grid.TickRate
	} else if d > 0 && d < sight {
		gap, share := towards.Sub(*ghost), grid.Float(speed/max(d, 1))
		*ghost = ghost.Add(grid.Vec{X: gap.X.Mul(share), Y: gap.Y.Mul(share)})
	}
}

func (g *game) Draw(s *halfcell.Scene) {
	margin := s.Size().Sub(g.art.Size()).Div(2)
	s.Begin(layers.CameraAt(grid.At(-margin.X, -margin.Y)), g.ticks)
	s.Ambient, s.Walls, s.Fade = grid.Hex(0x282c50), g.crypt, grid.Int(g.fright)/grid.TickRate
	s.Draw(layers.Playfield(0), g.art, grid.Vec{})

	// show draws three columns of glowing art, standing on a position, with a light.
	show := func(art string, at grid.Vec, rgb uint32, light lighting.Light) {
		figure := grid.FromText(art, grid.Hex(rgb))
		for y := range figure.Size().Y {
			for x := range figure.Row(y) {
				figure.Row(y)[x].Glow = true
			}
		}
		s.Draw(layers.Playfield(1), figure, at.Sub(grid.At(1, strings.Count(art, "\n"))))
		light.Pos = at.Add(grid.Vec{X: grid.One / 2, Y: grid.One / 2})
		s.Light(light)
	}
	for i, b := range g.braziers {
		if flame := []string{" ( ", "(')", " ) ", "(,)"}[(g.ticks/8+i)%4]; b.lit {
			show(flame+"\n\\_/", b.at, 0xffb040, lighting.Light{Radius: grid.Int(30), Color: grid.Hex(0xff9040), Power: grid.Float(1.8), Flicker: grid.One / 4, Seed: uint32(i), Shadows: true})
		} else {
			show(`\_/`, b.at, 0xa04838, lighting.Light{Radius: grid.Int(6), Color: grid.Hex(0xa02010)})
		}
	}
	for _, ghost := range g.ghosts {
		show(".-.\n|\"|\n^^^", ghost, 0x90ffe0, lighting.Light{Radius: grid.Int(11), Color: grid.Hex(0x20c0a0)})
	}
	lantern := lighting.Light{Radius: grid.Int(36), Color: grid.Hex(0xfff0c0), Power: grid.Float(1.8), Direction: g.heading, Spread: 70, Shadows: true}
	show(" o\n/A\\", g.hero, 0xffffff, lantern)
	s.Light(lighting.Light{Pos: g.hero, Radius: grid.Int(10), Color: lantern.Color, Shadows: true})

	status := fmt.Sprintf("Braziers to light: %d. The arrow keys walk.", g.dark)
	if g.dark == 0 {
		status = "The crypt is lit, and its ghosts can rest. Ctrl+C quits."
	}
	s.UI.Print(1, 0, status, grid.Hex(0xffe0a0), grid.None)
}

func main() {
	if err := halfcell.Run(context.Background(), newGame(), halfcell.Options{}); err != nil {
		log.Fatal(err)
	}
}
