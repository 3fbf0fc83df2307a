package ghosts

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
)

type oneOther struct{ Ghost }

func (*oneOther) Show(Place, Pose)            {}
func (o *oneOther) Near(list []Ghost) []Ghost { return append(list, o.Ghost) }

func TestAGhostThatIsSeenByFitsMovesOnEveryTickAndThenStandsStill(t *testing.T) {
	var troupe Troupe
	other := &oneOther{}
	last := troupe.Follow(other)[0].At
	for tick := range 60 {
		if tick%4 == 0 {
			other.At.X += grid.Int(2)
		}
		troupe.Tick()
		now := troupe.Follow(other)[0].At
		step := now.X - last.X
		if step <= 0 || step > grid.One {
			t.Fatalf("on tick %d the ghost moved by %v", tick, step)
		}
		last = now
	}
	for range 20 {
		troupe.Tick()
	}
	got := troupe.Follow(other)[0].At
	if got != other.At {
		t.Errorf("the ghost stands at %v, and its hero at %v", got, other.At)
	}
}

func TestAGhostDoesNotFlyBackToACheckpoint(t *testing.T) {
	var troupe Troupe
	other := &oneOther{}
	troupe.Follow(other)
	other.At = grid.At(40, 0)
	troupe.Tick()
	got := troupe.Follow(other)[0].At
	if got != other.At {
		t.Errorf("the ghost is at %v", got)
	}
}
