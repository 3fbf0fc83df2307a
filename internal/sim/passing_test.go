package sim_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/sim"
)

// The checks in this file are in floating point, and share no geometry with the engine.

// stretch is how an actor moved in one tick.
type stretch struct {
	actor         *sim.Actor
	before, after sim.Box
	riding        sim.ID // before
	grounded      bool   // before
	facing        int8   // before; only a crush turns it
}

// anySpeed returns a speed up to the greatest, and is as likely to be slow as fast.
func anySpeed(rng *rand.Rand) int { return 1 + rng.IntN([]int{20, 60, 200, 600}[rng.IntN(4)]) }

// fairground returns a pack in which bodies are thrown about among lifts and thin walls.
func fairground(rng *rand.Rand) files {
	f := files{"hero.actor": "body 1x1"}
	var lines []string
	place := func(kind string) string {
		return fmt.Sprintf("actor %s %.2f %.2f", kind, 5+rng.Float64()*50, 5+rng.Float64()*30)
	}
	for i := range 6 {
		kind := fmt.Sprint("lift", i)
		f[kind+".actor"] = fmt.Sprintf("body %dx1\nplatform\nghost\nawake\nmove path speed %d dx %d dy %d pause %dt",
			2+rng.IntN(12), anySpeed(rng), rng.IntN(2)*(rng.IntN(81)-40), rng.IntN(61)-30, 1+rng.IntN(9))
		lines = append(lines, place(kind))
	}
	moves := []string{"fall", "fall inherit", "fall bounce 0.8", "walk speed 90", "jump height 9 time 9t inherit", "fly"}
	for i := range 8 {
		kind := fmt.Sprint("body", i)
		speed := anySpeed(rng)
		f[kind+".actor"] = fmt.Sprintf("body %s\n%smaxfall %d\nmove %s\non crush: TURN\n",
			[]string{"0.3x0.3", "1x1", "3x2"}[rng.IntN(3)], strings.Repeat("platform\n", i%2), anySpeed(rng),
			moves[rng.IntN(len(moves))]) +
			fmt.Sprintf("every %dt:\n RND x %d\n RND y %[2]d\n SUB x %[3]d\n SUB y %[3]d\n LAUNCH x y",
				5+rng.IntN(40), 2*speed+1, speed)
		lines = append(lines, place(kind), place(kind))
	}
	rng.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	for range 3 {
		lines = append(lines,
			fmt.Sprintf("fill %d %d %dx1 solid", rng.IntN(50), 5+rng.IntN(30), 6+rng.IntN(15)),
			fmt.Sprintf("fill %d %d %dx1 oneway", rng.IntN(50), 5+rng.IntN(30), 6+rng.IntN(15)),
			fmt.Sprintf("fill %d %d 1x%d solid", rng.IntN(60), 5+rng.IntN(30), 4+rng.IntN(6)))
	}
	f["room.level"] = "size 60x40\nstart 1 39\nfill 0 0 60x1 solid\nfill 0 39 60x1 solid\n" + strings.Join(lines, "\n")
	return f
}

// watchTick runs a tick, and returns how each actor moved.
func (s *trial) watchTick() (moves []stretch) {
	for a := range s.Actors() {
		moves = append(moves, stretch{actor: a, before: a.Box(), riding: a.Carrier, grounded: a.Grounded(), facing: a.Facing})
	}
	s.hold(1)
	for i, m := range moves {
		moves[i].after = m.actor.Box()
	}
	return moves
}

func (m stretch) wasCrushed() bool { return m.actor.Facing != m.facing }

func between(from, to grid.Fixed, share float64) float64 {
	return from.Float() + (to-from).Float()*share
}

// sinksPast reports whether a body's feet went from over a deck to under it. If so, overlap is the
// columns by which the two were in line as they passed, and under says that they still are in line.
func (m stretch) sinksPast(deck stretch) (overlap float64, under, passes bool) {
	height := (deck.before.Min.Y - m.before.Max.Y).Float()
	depth := (m.after.Max.Y - deck.after.Min.Y).Float()
	if height < 0 || depth <= 0 {
		return 0, false, false
	}
	overlapAt := func(share float64) float64 {
		return min(between(m.before.Max.X, m.after.Max.X, share)-between(deck.before.Min.X, deck.after.Min.X, share),
			between(deck.before.Max.X, deck.after.Max.X, share)-between(m.before.Min.X, m.after.Min.X, share))
	}
	return overlapAt(height / (height + depth)), overlapAt(1) > 0, true
}

// fellThroughDeck reports whether a body passed through a platform. It is free to clip a corner by
// a column, to be swept off by a wall, and if it was riding to go on over the edge.
func (m stretch) fellThroughDeck(deck stretch, tiles *level.Tiles) bool {
	overlap, under, passes := m.sinksPast(deck)
	if !passes || overlap <= 0 {
		return false
	}
	if under {
		return true
	}
	carried := stretch{before: m.before, after: m.after.Shift(deck.after.Min.Sub(deck.before.Min))}
	return overlap > 1 && m.riding == 0 && !m.nearWall(tiles) && !carried.nearWall(tiles)
}

// fellThroughLedge reports whether a body that flew straight passed through a one-way floor.
func (m stretch) fellThroughLedge(tiles *level.Tiles) bool {
	if m.grounded || m.actor.Grounded() || m.nearWall(tiles) {
		return false
	}
	cells := m.before.Cells().Union(m.after.Cells())
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X - 1; x < cells.Max.X; x++ {
			if tiles.At(x, y).Shape != level.OneWay || tiles.At(x+1, y).Shape != level.OneWay {
				continue
			}
			ledge := sim.Box{Min: grid.At(x, y), Max: grid.At(x+2, y+1)}
			overlap, _, _ := m.sinksPast(stretch{before: ledge, after: ledge})
			if overlap > 1 {
				return true
			}
		}
	}
	return false
}

// nearWall reports whether there is a solid tile, other than the room's floor, round a move.
func (m stretch) nearWall(tiles *level.Tiles) bool {
	cells := m.before.Cells().Union(m.after.Cells()).Inset(-1)
	for y := cells.Min.Y; y < cells.Max.Y-1; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if tiles.Solid(x, y) {
				return true
			}
		}
	}
	return false
}

func cellOf(at grid.Vec) grid.Point { return grid.Pt(at.X.Floor(), at.Y.Floor()) }

// isCutOff reports whether a body could not have got from one end of its move to the other, by any
// way that stays within a cell of the rectangle round the two.
func (m stretch) isCutOff(tiles *level.Tiles) bool {
	from := cellOf(m.before.Centre())
	to := cellOf(m.after.Centre())
	if tiles.Solid(from.X, from.Y) || tiles.Solid(to.X, to.Y) {
		return true
	}
	area := m.before.Cells().Union(m.after.Cells()).Inset(-1)
	seen := map[grid.Point]bool{from: true}
	for queue := []grid.Point{from}; len(queue) > 0 && !seen[to]; queue = queue[1:] {
		for _, step := range []grid.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
			next := queue[0].Add(step)
			if next.In(area) && !seen[next] && !tiles.Solid(next.X, next.Y) {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return !seen[to]
}

func TestNoBodyPassesThroughWhatShouldHoldIt(t *testing.T) {
	var landings, crushes int64
	for seed := range uint64(30) {
		s := start(t, fairground(rand.New(rand.NewPCG(seed, 8))))
		for tick := range 200 {
			moves := s.watchTick()
			for _, m := range moves {
				if m.actor.Physique.Ghost || m.actor == s.Hero() {
					continue
				}
				if m.wasCrushed() {
					crushes++
				}
				if m.actor.Carrier != m.riding && m.actor.Carrier != 0 {
					landings++
				}
				problem := m.problem(s, moves)
				if problem != "" {
					t.Fatalf("seed %d, tick %d: %s went from %v to %v, %s",
						seed, tick, s.Inspect(m.actor).Kind, m.before, m.after, problem)
				}
			}
		}
	}
	if landings < 500 || crushes < 100 {
		t.Errorf("only %d landings and %d crushes were tried", landings, crushes)
	}
}

// problem says what is wrong with a body's move, if anything is.
func (m stretch) problem(s *trial, all []stretch) string {
	if buried(s.Tiles(), m.after) {
		return "into a wall"
	}
	if m.nearWall(s.Tiles()) && m.isCutOff(s.Tiles()) {
		return "through a wall"
	}
	if m.wasCrushed() {
		if !m.nearWall(s.Tiles()) {
			return "and was crushed against nothing"
		}
		return ""
	}
	if m.fellThroughLedge(s.Tiles()) {
		return "through a one-way floor"
	}
	for _, deck := range all {
		// Of two platforms that meet, only one can be on top.
		canHold := deck.actor != m.actor && deck.actor.Physique.Platform && deck.actor.Carrier != m.actor.ID()
		if !canHold || !m.fellThroughDeck(deck, s.Tiles()) {
			continue
		}
		return fmt.Sprintf("through a platform that went from %v to %v", deck.before, deck.after)
	}
	return ""
}
