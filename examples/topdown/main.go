// Topdown is a game seen from above, with no pack and no gravity: carry a lantern through a dark
// crypt and light every brazier. Ghosts send you back to the start, but keep away from fire.
package main

import (
	"context"
	"log"
	"math"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// Distances are in columns, and speeds in columns a tick. A row is as tall as two columns.
const (
	heroSpeed      = grid.One / 3
	heroReach      = 4 // a brazier that is nearer than this is lit
	ghostSpeed     = 0.08
	ghostFleeSpeed = 0.2
	ghostSight     = 16 // how near the hero must be for a ghost to follow
	ghostFear      = 14 // how near a fire must be for a ghost to flee
	ghostReach     = 2
	frightTicks    = grid.TickRate
)

type brazier struct {
	at  grid.Vec
	lit bool
}

// game is everything that changes. A position is the top-left corner of a thing's middle cell.
type game struct {
	crypt       crypt
	start, hero grid.Vec
	heading     int // of the lantern, in degrees clockwise from the right
	braziers    []brazier
	ghosts      []grid.Vec
	unlit       int // how many braziers are still to be lit
	fright      int // ticks until the picture has faded back in after a ghost's touch
	ticks       int
}

func newGame() *game {
	g := &game{crypt: newCrypt()}
	g.start = placesOf('@')[0]
	g.hero = g.start
	g.ghosts = placesOf('G')
	for _, at := range placesOf('B') {
		g.braziers = append(g.braziers, brazier{at: at})
	}
	g.unlit = len(g.braziers)
	return g
}

// Tick runs 60 times a second, and is the only place where the game changes.
func (g *game) Tick(h *halfcell.Host, in input.State) error {
	h.SetEightWay(true) // so that two keys make a diagonal in any terminal
	g.ticks++
	g.fright = max(g.fright-1, 0)

	// Each axis moves on its own, so that the hero slides along a wall.
	dx, dy := in.Horizontal(), in.Vertical()
	g.stepHero(grid.Vec{X: heroSpeed * grid.Fixed(dx)})
	g.stepHero(grid.Vec{Y: heroSpeed / 2 * grid.Fixed(dy)})
	if dx != 0 || dy != 0 {
		g.turnLantern(dx, dy)
	}

	g.lightBraziers()
	for i := range g.ghosts {
		g.haunt(&g.ghosts[i])
	}
	return nil
}

// stepHero moves the hero, who is three columns wide, unless a wall is in the way.
func (g *game) stepHero(step grid.Vec) {
	next := g.hero.Add(step)
	cell := next.Cell()
	for x := cell.X - 1; x <= cell.X+1; x++ {
		if g.crypt.Solid(x, cell.Y) {
			return
		}
	}
	g.hero = next
}

// turnLantern swings the lantern a fifth of the way to a direction, by the shorter way round.
func (g *game) turnLantern(dx, dy int) {
	radians := math.Atan2(float64(dy), float64(dx))
	wanted := int(math.Round(radians * 180 / math.Pi))
	turn := wrapDegrees(wanted-g.heading+180) - 180
	g.heading = wrapDegrees(g.heading + turn/5)
}

// wrapDegrees returns the same angle, from 0 to 359.
func wrapDegrees(degrees int) int {
	return (degrees%360 + 360) % 360
}

func (g *game) lightBraziers() {
	for i, b := range g.braziers {
		if !b.lit && distance(b.at, g.hero) < heroReach {
			g.braziers[i].lit = true
			g.unlit--
		}
	}
}

// haunt moves a ghost away from a fire that is near, or else towards a hero who is in sight.
// Walls do not stop it.
func (g *game) haunt(ghost *grid.Vec) {
	fire, afraid := g.fireNear(*ghost)
	gap := distance(g.hero, *ghost)
	switch {
	case afraid:
		*ghost = towards(*ghost, fire, -ghostFleeSpeed)
	case gap < ghostReach && g.unlit > 0:
		g.hero = g.start
		g.fright = frightTicks
	case gap < ghostSight:
		*ghost = towards(*ghost, g.hero, ghostSpeed)
	}
}

// fireNear returns a lit brazier that is near enough to frighten a ghost, if there is one.
func (g *game) fireNear(ghost grid.Vec) (fire grid.Vec, found bool) {
	for _, b := range g.braziers {
		if b.lit && distance(b.at, ghost) < ghostFear {
			fire = b.at
			found = true
		}
	}
	return fire, found
}

// distance returns how far apart two positions are, in columns.
func distance(a, b grid.Vec) float64 {
	gap := a.Sub(b)
	return math.Hypot(gap.X.Float(), 2*gap.Y.Float())
}

// towards returns a position moved by so many columns towards a target, or away if that is negative.
func towards(from, target grid.Vec, columns float64) grid.Vec {
	gap := target.Sub(from)
	share := grid.Float(columns / max(distance(target, from), 1))
	return from.Add(grid.Vec{X: gap.X.Mul(share), Y: gap.Y.Mul(share)})
}

func main() {
	err := halfcell.Run(context.Background(), newGame(), halfcell.Options{})
	if err != nil {
		log.Fatal(err)
	}
}
