package motion

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// crowd is a Host that only lists its bodies.
type crowd struct {
	Host
	bodies []*Body
}

func (c *crowd) Slots() int32            { return int32(len(c.bodies)) }
func (c *crowd) BodyIn(slot int32) *Body { return c.bodies[slot] }

func TestTheRollFindsWhatALookAtEveryBodyDoes(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	length := func(most int) grid.Fixed { return 1 + grid.Fixed(rng.IntN(int(grid.Int(most)))) }
	anywhere := func() grid.Vec { // near one of a few points that share their squares
		return grid.Vec{X: length(90), Y: length(60)}.Add(grid.At(512*rng.IntN(2)-40, 512*rng.IntN(2)-30))
	}
	host := &crowd{}
	for range 80 {
		host.bodies = append(host.bodies, &Body{Core: Core{slot: host.Slots()}, Physique: &Physique{}})
	}
	s := &Space{Host: host}
	found := 0
	for round := range 4000 {
		b := host.bodies[rng.IntN(len(host.bodies))]
		switch rng.IntN(8) {
		case 0:
			b.Retire()
			s.Unfile(b)
		case 1, 2:
			physique := &Physique{Size: grid.Vec{X: length(30), Y: length(12)}, Solid: rng.IntN(2) == 0}
			*b = NewBody(ID(round+1), b.slot, physique, 1)
			s.refile(b)
		case 3:
			b.Pos = anywhere()
			s.DoubtBodies()
		default:
			b.Pos = anywhere()
			s.refile(b)
		}
		if round%500 == 0 {
			s.ForgetBodies()
		}

		corner := anywhere()
		area := Box{Min: corner, Max: corner.Add(grid.Vec{X: length(20), Y: length(20)})}
		of := sort(rng.IntN(int(sorts)))
		var got, want []int32
		s.eachIn(area, of, func(b *Body) { got = append(got, b.slot) })
		slices.Sort(got)
		for _, b := range host.bodies {
			if b.id != 0 && b.Physique.Solid == (of == solidSort) && b.Box().overlaps(area) {
				want = append(want, b.slot)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("round %d: found %v in %v, want %v", round, got, area, want)
		}
		found += len(got)
	}
	if found < 1000 {
		t.Errorf("only %d bodies were found", found)
	}
}
