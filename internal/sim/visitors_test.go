package sim_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// counting is a behaviour that counts its ticks in a VAR, and its entries in $b.
const counting = "body 1x1\nVAR n\nenter: INC $b\nevery 1t: INC n"

// become sets the counter a, and lets a tick pass.
func (s *trial) become(a int64) {
	s.Helper()
	s.SetCounter("a", a)
	s.hold(1)
}

func TestAGuardedActorComesAndGoes(t *testing.T) {
	s := start(t, files{"it.actor": counting, "room.level": room + "actor it 50 20 if $a\nactor it 60 20 if $a == 0"})
	for _, a := range []int64{0, 1, 1, 0, 1} {
		s.become(a)
		present := s.all("it")
		equal(t, "actors", len(present), 1)
		equal(t, "column", present[0].Pos.X.Floor(), 60-10*int(a))
	}
	s.hold(5)
	s.Destroy(s.all("it")[0])
	s.hold(5)
	equal(t, "actors, after one is destroyed", len(s.all("it")), 0)
	s.become(0)
	s.become(1)
	equal(t, "actors, on the next visit", len(s.all("it")), 1)
}

func TestANamedVisitorIsRememberedUntilItIsDestroyed(t *testing.T) {
	s, it := startWith(t, counting, "")
	s.hold(10)
	stayed := s.varOf(it, "n")

	s = start(t, files{"it.actor": counting, "room.level": room + "actor it 50 20 name it if $a == 0"})
	s.hold(9)
	s.become(1)
	equal(t, "the actor while it is away", s.Named("it"), nil)
	s.hold(50)
	s.become(0)
	equal(t, "its VAR", s.varOf(s.Named("it"), "n"), stayed)
	s.hold(1)
	equal(t, "entries", s.count("b"), 1)

	s.Destroy(s.Named("it"))
	s.become(1)
	s.become(0)
	equal(t, "the actor once it is destroyed", s.Named("it"), nil)
}

func TestVisitorsAreClonedAndHashed(t *testing.T) {
	s := start(t, files{"it.actor": counting, "room.level": room + "actor it 50 20 if $a\nevery 7t: SUB $a 1\nevery 10t: INC $a"})
	for range 60 {
		twin := &trial{TB: t, World: s.Clone()}
		twin.hold(9)
		s.hold(9)
		equal(t, "hash", twin.Hash(), s.Hash())
	}
	if s.count("b") < 20 {
		t.Errorf("only %d visits", s.count("b"))
	}
}

func TestWhatEnterSetsCountsBeforeTheFirstFrame(t *testing.T) {
	s := start(t, files{"it.actor": counting, "room.level": room + "actor it 50 20 if $a\non enter: SET $a 1"})
	equal(t, "actors", len(s.all("it")), 1)
}

func TestGuardsHideLayersAndArtFromAllButAnEditor(t *testing.T) {
	s := start(t, files{
		"it.actor":  counting,
		"spark.txt": "*",
		"room.level": room + "actor it 50 20 if $a == 9\nlayer night if $a\nart 1 1 1x1\n|a|\nart 2 1 1x1 if $a == 2\n|b|\n" +
			"emit 3 1 spark every 1t life 1s\n",
	})
	pieces := func() int { return len(slices.Collect(s.Scenery(0, grid.Area(0, 0, 80, 25)))) }
	for a, want := range []int{0, 2, 3} {
		s.become(int64(a))
		_, _, particles := s.Census()
		equal(t, "pieces", pieces(), want)
		equal(t, "particles", particles, a)
	}
	s.become(0)
	s.Unveil()
	equal(t, "pieces in an editor", pieces(), 3)
	equal(t, "actors in an editor", len(s.all("it")), 1)
}
