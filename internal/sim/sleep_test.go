package sim_test

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

const longRoom = "size 1000x25\nstart 10 20\nfill 0 20 1000x5 solid\n"

func TestFarActorsSleepUntilTheHeroIsNear(t *testing.T) {
	s := start(t, files{
		"it.actor": "move walk\non signal poke: INC $a", "owl.actor": "awake\nmove walk\nafter 5t: SHOUT poke",
		"room.level": longRoom + "actor it 300 20 name it\nactor owl 300 20 name owl",
	})
	s.hold(60)
	it := s.Named("it")
	equal(t, "the sleeper", it.Pos, at(300, 20))
	equal(t, "signals that it took", s.count("a"), 1)
	near(t, "the one that is always awake", s.Named("owl").Pos.X, 307.7, 0.1)
	actors, awake, _ := s.Census()
	if actors != 3 || awake != 2 {
		t.Errorf("%d of %d actors are awake, want 2 of 3", awake, actors)
	}
	s.until(func() bool { return it.Pos.X != grid.Int(300) }, input.Right)
	near(t, "how far away it woke, which is past the widest view", grid.Int(300)-s.Hero().Pos.X, 112, 16)
}

func TestRidersSleepWithWhatCarriesThem(t *testing.T) {
	// The hero's walk takes the edge of the waking area across the lift's path and the shelf.
	s := start(t, files{
		"lift.actor": "body 12x1\nplatform\nmove path speed 9 dx -40", "shelf.actor": "body 12x1\nplatform", "box.actor": "move fall",
		"ferry.actor": "body 12x1\nplatform\nawake\nmove path speed 9 dx -40",
		"room.level": longRoom + "actor lift 170 10 name lift\nactor box 165 9 name a\nactor shelf 129 5 name shelf\nactor box 125 4 name b\n" +
			"actor ferry 700 10 name ferry\nactor box 700 9 name c",
	})
	for range 3 {
		s.hold(300, input.Right)
		s.hold(300, input.Left)
		s.hold(100)
	}
	for box, carrier := range map[string]string{"a": "lift", "b": "shelf", "c": "ferry"} {
		gap := s.Named(carrier).Pos.Sub(s.Named(box).Pos)
		near(t, "rows from a box to the foot of the "+carrier, gap.Y, 1, 0)
		near(t, "columns", gap.X, 0, 6)
	}
}

func TestEmittedActorsDoNotPileUpAsleep(t *testing.T) {
	for property, want := range map[string]int{"": 3, "keep": 10} {
		s := start(t, files{
			"gun.sprite": "size 1x1\nemit 0 0 shot every 1s speed 40 0\nframe\n|=|", "shot.actor": property + "\nmove fly",
			"room.level": longRoom + "stamp gun 20 10",
		})
		s.hold(610)
		actors, _, _ := s.Census()
		equal(t, "shots with "+property, actors-1, want)
	}
}
