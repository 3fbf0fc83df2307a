package sim_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

// scrapyard returns a fairground that also has solid actors of every sort. Each actor counts
// the times that it is crushed.
func scrapyard(rng *rand.Rand) files {
	f := fairground(rng)
	var lines strings.Builder
	for i := range 10 {
		kind := fmt.Sprint("solid", i)
		path := fmt.Sprintf("platform\nmove path speed %d dx %d dy %d", anySpeed(rng), rng.IntN(61)-30, rng.IntN(41)-20)
		thrown := fmt.Sprintf("\nevery %dt: LAUNCH %d %d", 9+rng.IntN(40), anySpeed(rng), -anySpeed(rng))
		sorts := []string{
			"solid", "pushable", "solid\nghost\n" + path, "solid\n" + path,
			"pushable\nmove fall", "pushable\nmove fall" + thrown, "solid\nmove fly" + thrown,
		}
		size := []string{"0.3x4", "5x0.3", "2x1", "6x3"}[rng.IntN(4)]
		f[kind+".actor"] = fmt.Sprintf("body %s\nawake\n%s", size, sorts[rng.IntN(len(sorts))])
		for range 2 {
			fmt.Fprintf(&lines, "\nactor %s %.2f %.2f", kind, 5+rng.Float64()*50, 5+rng.Float64()*30)
		}
	}
	for name, text := range f {
		if strings.HasSuffix(name, ".actor") {
			f[name] = text + "\nVAR crushes\non crush: INC crushes"
		}
	}
	f["room.level"] += lines.String()
	return f
}

// depthIn returns by how much two boxes overlap across and down. Either is negative where they are apart.
func depthIn(a, b sim.Box) (across, down float64) {
	across = min(a.Max.X.Float()-b.Min.X.Float(), b.Max.X.Float()-a.Min.X.Float())
	down = min(a.Max.Y.Float()-b.Min.Y.Float(), b.Max.Y.Float()-a.Min.Y.Float())
	return across, down
}

// entered reports whether a body has come to be inside a solid, or has gone from one side of it to the
// other while the two were in line all the way. The body was first lifted by some rows.
func (m stretch) entered(solid stretch, lifted float64) bool {
	if overlap(m.before, solid.before) {
		return false
	}
	across, down := depthIn(m.before, solid.before)
	movedAcross := (m.after.Min.X - m.before.Min.X).Abs() + (solid.after.Min.X - solid.before.Min.X).Abs()
	movedDown := (m.after.Min.Y - m.before.Min.Y).Abs() + (solid.after.Min.Y - solid.before.Min.Y).Abs()
	changedSide := m.before.Centre().X < solid.before.Centre().X != (m.after.Centre().X < solid.after.Centre().X)
	changedEnd := m.before.Centre().Y < solid.before.Centre().Y != (m.after.Centre().Y < solid.after.Centre().Y)
	const detour = 0.5 // a body can step up by this much, and come down again
	wentThrough := changedSide && down > movedDown.Float()+lifted+detour ||
		changedEnd && across > movedAcross.Float()+detour
	return wentThrough || overlap(m.after, solid.after)
}

// liftedAmong returns the rows by which the platform that a body rode has risen.
func (m stretch) liftedAmong(moves []stretch) float64 {
	for _, deck := range moves {
		if deck.actor.ID() == m.riding {
			return max((deck.before.Min.Y - deck.after.Min.Y).Float(), 0)
		}
	}
	return 0
}

func TestNoBodyPassesThroughASolidUnlessItIsCrushed(t *testing.T) {
	var touches, crushes, pushes int
	// In the first two a fast body lands on a lift that has a solid on it. In the third it is lifted over one.
	seeds := []uint64{83, 164, 206}
	for seed := range uint64(30) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		s := start(t, scrapyard(rand.New(rand.NewPCG(seed, 9))))
		crushed := map[*sim.Actor]int64{}
		for tick := range 150 {
			moves := s.watchTick()
			for _, m := range moves {
				count := s.varOf(m.actor, "crushes")
				wasCrushed := count > crushed[m.actor] || m.actor.Raised().Has(motion.Crushed)
				crushed[m.actor] = count
				p := m.actor.Physique
				if p.Ghost || p.Immovable && !p.Pushable {
					continue
				}
				if p.Immovable && m.after != m.before {
					pushes++
				}
				if buried(s.Tiles(), m.after) && !buried(s.Tiles(), m.before) {
					t.Fatalf("seed %d, tick %d: %s went into a wall", seed, tick, s.Inspect(m.actor).Kind)
				}
				for _, solid := range moves {
					if solid.actor == m.actor || !solid.actor.Physique.Solid {
						continue
					}
					across, down := depthIn(m.after, solid.after)
					if min(across, down) == 0 {
						touches++
					}
					switch {
					case !m.entered(solid, m.liftedAmong(moves)):
					case wasCrushed:
						crushes++
					default:
						t.Fatalf("seed %d, tick %d: %s went from %v to %v, into %s, which went from %v to %v", seed, tick,
							s.Inspect(m.actor).Kind, m.before, m.after, s.Inspect(solid.actor).Kind, solid.before, solid.after)
					}
				}
			}
		}
	}
	if touches < 5000 || crushes < 100 || pushes < 100 {
		t.Errorf("only %d touches, %d crushes and %d pushes were tried", touches, crushes, pushes)
	}
}

// A clone files its bodies afresh, and so in another order than a world that has kept track of them.
func TestSolidsActTheSameInAClone(t *testing.T) {
	for seed := range uint64(10) {
		s := start(t, scrapyard(rand.New(rand.NewPCG(seed, 10))))
		twin := &trial{TB: t, World: s.Clone()}
		for range 150 {
			twin.World = twin.Clone()
			twin.hold(1)
			s.hold(1)
		}
		equal(t, "hash", twin.Hash(), s.Hash())
	}
}
