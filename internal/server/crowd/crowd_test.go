package crowd

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/player/ghosts"
)

var hall = ghosts.Place{Level: "hall"}

func at(x, y int) ghosts.Pose { return ghosts.Pose{At: grid.At(x, y)} }

func namesNear(m *Member) string {
	var names []string
	for _, ghost := range m.Near(nil) {
		names = append(names, ghost.Name)
	}
	return fmt.Sprint(names)
}

func stillCrowd() (*Crowd, *time.Duration) {
	now := new(time.Duration)
	return newCrowd(func() time.Duration { return *now }), now
}

func TestOnlyThoseInTheSamePlaceOfTheSameGameAreSeen(t *testing.T) {
	c, _ := stillCrowd()
	ada := c.Join("wick", "Ada")
	ada.Show(hall, at(1, 1))
	c.Join("wick", "Far").Show(hall, at(30, 1))
	c.Join("wick", "Near").Show(hall, at(5, 1))
	c.Join("wick", "OnTitle")
	c.Join("wick", "OtherLevel").Show(ghosts.Place{Level: "cellar"}, at(1, 1))
	c.Join("wick", "OtherSeed").Show(ghosts.Place{Level: "hall", Ground: 7}, at(1, 1))
	c.Join("docks", "OtherGame").Show(hall, at(1, 1))
	got := namesNear(ada)
	if got != "[Near Far]" {
		t.Errorf("Ada sees %s", got)
	}
}

func TestAGhostMovesAtOnceAndGoesWhenItsPlayerDoes(t *testing.T) {
	goings := map[string]func(*Member, *time.Duration){
		"leaves":         func(m *Member, _ *time.Duration) { m.Leave() },
		"goes elsewhere": func(m *Member, _ *time.Duration) { m.Show(ghosts.Place{Level: "cellar"}, at(1, 1)) },
		"falls silent":   func(_ *Member, now *time.Duration) { *now += lingering },
	}
	for name, going := range goings {
		c, now := stillCrowd()
		ada, bob := c.Join("g", "Ada"), c.Join("g", "Bob")
		ada.Show(hall, at(1, 1))
		bob.Show(hall, at(2, 1))
		ada.Near(nil)
		bob.Show(hall, at(3, 1))
		seen := ada.Near(nil)
		if len(seen) != 1 || seen[0].At != grid.At(3, 1) {
			t.Fatalf("Ada sees %v", seen)
		}
		going(bob, now)
		if namesNear(ada) != "[]" {
			t.Errorf("Bob is still seen after he %s", name)
		}
		ada.Leave()
		bob.Leave()
		if len(c.rooms) != 0 {
			t.Errorf("%d rooms outlast their members", len(c.rooms))
		}
	}
}

func TestTheSearchFindsWhatLookingAtEveryoneWould(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 8))
	for range 40 {
		c, _ := stillCrowd()
		members := make([]*Member, 1+rng.IntN(120))
		width := 1 + rng.IntN(400)
		for i := range members {
			members[i] = c.Join("g", "")
			members[i].Show(hall, at(rng.IntN(width), rng.IntN(60)))
		}
		for _, m := range members {
			from := m.last.pose.At.Cell()
			var got, want []int
			for _, ghost := range m.Near(nil) {
				got = append(got, distance(from, ghost.At.Cell()))
			}
			for _, other := range members {
				want = append(want, distance(from, other.last.pose.At.Cell()))
			}
			slices.Sort(want)
			want = want[1:min(len(want), ghosts.Most+1)] // the first is the member itself
			if !slices.Equal(got, want) {
				t.Fatalf("the distances are %v, and should be %v", got, want)
			}
		}
	}
}

func TestShowingAndSeeingAllocateNothing(t *testing.T) {
	c, now := stillCrowd()
	members := make([]*Member, 20)
	for i := range members {
		members[i] = c.Join("g", "")
	}
	var seen []ghosts.Ghost
	round := func() {
		*now += lookEvery
		for i, m := range members {
			m.Show(hall, at(i, 0))
			seen = m.Near(seen[:0])
		}
	}
	round()
	allocations := testing.AllocsPerRun(10, round)
	if allocations != 0 || len(seen) != ghosts.Most {
		t.Errorf("%v allocations, and %d ghosts", allocations, len(seen))
	}
}

func TestManyComeAndGoAtOnce(t *testing.T) {
	c := New()
	var players sync.WaitGroup
	for i := range 16 {
		players.Go(func() {
			m := c.Join("g", "")
			defer m.Leave()
			for tick := range 500 {
				level := (i + tick/20) % 3
				m.Show(ghosts.Place{Level: fmt.Sprint(level)}, at(level, tick))
				for _, ghost := range m.Near(nil) {
					if ghost.At.X != grid.Int(level) {
						t.Errorf("a ghost at %v is seen in level %d", ghost.At, level)
					}
				}
			}
		})
	}
	players.Wait()
	if len(c.rooms) != 0 {
		t.Errorf("%d rooms are left", len(c.rooms))
	}
}
