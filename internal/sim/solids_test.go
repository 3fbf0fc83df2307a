package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// blockYard returns a pack with some kinds of solid actor, and with lines added to its room. The
// hero counts in $a the times that it is crushed, and in $b those that it meets a wall.
func blockYard(lines string) files {
	return files{
		"hero.actor":   "on crush: INC $a\non wall: INC $b\n" + runner,
		"pillar.actor": "body 3x3\nsolid",
		"crate.actor":  "body 4x2\npushable\nmove fall\non crush: INC $c",
		"coin.actor":   "body 1x1",
		"lift.actor":   "body 8x1\nsolid\nmove path speed 12",
		"press.actor":  "body 6x2\nsolid\nghost\nmove path speed 12 pause 1s",
		"room.level":   room + lines,
	}
}

// fromAbove is blockYard for a game that is seen from above.
func fromAbove(lines string) files {
	return blockYard("").with(files{
		"hero.actor":  "body 2x1\nspeed 24\nmove fly steer",
		"crate.actor": "body 2x1\npushable",
		"room.level":  "size 60x30\nstart 30 15\n" + lines,
	})
}

func TestASolidStopsABodyOnAllFourSides(t *testing.T) {
	const ring = "actor pillar 20.25 16\nactor pillar 39.75 16\nactor pillar 30 9.25\nactor pillar 30 23.5\n"
	for action, want := range map[input.Action]grid.Vec{
		input.Left: at(22.75, 15), input.Right: at(37.25, 15), input.Up: at(30, 10.25), input.Down: at(30, 20.5),
	} {
		s := start(t, fromAbove(ring))
		s.hold(90, action)
		equal(t, "position", s.Hero().Pos, want)
		equal(t, "carrier", s.Hero().Carrier, 0)
	}
}

func TestTheHeroRunsIntoASolidJumpsOnToItAndWalksOff(t *testing.T) {
	s := start(t, blockYard("actor pillar 20.3 20 name it"))
	s.hold(60, input.Right)
	equal(t, "its side", s.Hero().Box().Max.X, s.Named("it").Box().Min.X)
	if s.count("b") == 0 {
		t.Error("no wall was raised")
	}
	s.hold(12, input.Right, input.Jump)
	s.until(s.isIn(s.Hero(), "run"))
	equal(t, "its top", s.Hero().Pos.Y, grid.Int(17))
	equal(t, "carrier", s.Hero().Carrier, s.Named("it").ID())
	s.hold(2, input.Down, input.Jump) // as if to drop through a platform
	s.hold(60)
	equal(t, "its top still", s.Hero().Pos.Y, grid.Int(17))
	s.hold(60, input.Right)
	equal(t, "the floor", s.Hero().Pos.Y, grid.Int(20))
}

func TestABlockIsPushedFromAnySideFromAboveButNotTwoAtOnce(t *testing.T) {
	for action, by := range map[input.Action]grid.Vec{
		input.Left: at(-2, 0), input.Right: at(2, 0), input.Up: at(0, -1), input.Down: at(0, 1),
	} {
		along := func(steps grid.Fixed) grid.Vec { return at(30, 15).Add(grid.Vec{X: by.X * steps, Y: by.Y * steps}) }
		s := start(t, fromAbove(fmt.Sprintf("actor crate %v %v name near\nactor crate %v %v name far",
			along(2).X, along(2).Y, along(9).X, along(9).Y)))
		s.hold(50, action) // at full speed it takes 40
		equal(t, "hero", s.Hero().Pos, along(7))
		equal(t, "the near block", s.Named("near").Pos, along(8))
		equal(t, "the far block", s.Named("far").Pos, along(9))
	}
}

func TestAPushedCrateTakesWhatIsOnItAndPassesACoin(t *testing.T) {
	s := start(t, blockYard("actor crate 20 20 name low\nactor crate 20.5 18 name high\nactor coin 30 20 name coin\n"+
		"fill 50 10 1x10 solid\nfill 60 0 1x1 solid"))
	s.hold(60, input.Right)
	low, high := s.Named("low"), s.Named("high")
	equal(t, "the hero's side", s.Hero().Box().Max.X, low.Box().Min.X)
	equal(t, "the upper crate", high.Pos, low.Pos.Add(at(0.5, -2)))
	equal(t, "walls met", s.count("b"), 0)
	s.hold(90, input.Right)
	equal(t, "the lower crate at the wall", low.Pos, at(48, 20))
	equal(t, "the upper crate at the wall", high.Pos, at(48, 18))
	equal(t, "coin", s.Named("coin").Pos, at(30, 20))
}

func TestACrateDropsIntoAHoleThatItJustFits(t *testing.T) {
	for _, action := range []input.Action{input.Left, input.Right} {
		pack := blockYard("")
		pack["room.level"] = "size 80x25\nfill 0 20 80x5 solid\nfill 38 20 4x2 empty\n" + map[input.Action]string{
			input.Right: "start 10 20\nactor crate 20.1 20 name it",
			input.Left:  "start 70 20\nactor crate 60.1 20 name it",
		}[action]
		s := start(t, pack)
		s.hold(240, action)
		equal(t, "crate", s.Named("it").Pos, at(40, 22))
		if (s.Hero().Pos.X - grid.Int(40)).Abs() < grid.Int(35) {
			t.Errorf("the hero has not crossed, and is at %v", s.Hero().Pos)
		}
	}
}

func TestWhatPushesACrate(t *testing.T) {
	for move, pushes := range map[string]bool{
		"move walk": true, "move fly speed 9": false, "ghost\nmove fly speed 9": false, "solid\nmove fly speed 9": true,
		"move path dx 30": false, "solid\nmove path dx 30": true, "solid\nghost\nmove path dx 30": true,
	} {
		s := start(t, blockYard("actor it 30 20\nactor crate 36 20 name crate").with(files{"it.actor": "body 1x1\n" + move}))
		s.hold(60)
		equal(t, move, s.Named("crate").Pos.X > grid.Int(37), pushes)
	}
}

func TestASolidLiftCarriesAStackEveryWay(t *testing.T) {
	for _, kind := range []string{"lift 10 15 path 40 5 60 12 20 18", "press 10 16 path 40 5 60 12 20 18"} {
		pack := blockYard("")
		pack["room.level"] = "size 200x25\nstart 10 10\nactor crate 10 14 name low\nactor crate 10 12\nactor " + kind + " name it"
		s := start(t, pack)
		s.hold(2)
		lift := s.Named("it")
		offset := s.Hero().Pos.Sub(lift.Pos)
		furthest := lift.Pos.X
		for tick := range 900 {
			s.hold(1)
			furthest = max(furthest, lift.Pos.X)
			if s.Hero().Pos.Sub(lift.Pos) != offset || s.StateName(s.Hero()) != "run" {
				t.Fatalf("%s, tick %d: the hero is at %v, and the lift at %v", kind, tick, s.Hero().Pos, lift.Pos)
			}
		}
		equal(t, "the far end", furthest, grid.Int(60))
	}
}

func TestAMoverPushesUntilThereIsNoRoomAndThenCrushesOnce(t *testing.T) {
	s := start(t, blockYard("actor press 20 20 name it path 0 20\nfill 3 10 1x10 solid"))
	s.until(func() bool { return s.Hero().Pos.X < grid.Int(7) })
	equal(t, "the hero's side", s.Hero().Box().Max.X, s.Named("it").Box().Min.X)
	equal(t, "crushes on the way", s.count("a"), 0)
	s.hold(45)
	equal(t, "hero", s.Hero().Pos, at(5, 20))
	equal(t, "crushes", s.count("a"), 1)

	s = start(t, blockYard("actor press 10 12 path 10 20"))
	s.hold(120)
	equal(t, "hero under the press", s.Hero().Pos, at(10, 20))
	equal(t, "crushes under the press", s.count("a"), 1)
	s.hold(20, input.Right)
	if s.Hero().Pos.X < grid.Int(15) {
		t.Errorf("the hero cannot walk out, and is at %v", s.Hero().Pos)
	}
}

func TestOnlyAGhostForcesItsWayThroughOtherSolids(t *testing.T) {
	const row = "actor crate 40 20 name near\nactor crate 46 20\nfill 56 10 1x10 solid\n"
	s := start(t, blockYard(row+"actor lift 30 20 path 60 20"))
	s.hold(200)
	equal(t, "a crate that a lift has pushed", s.Named("near").Pos, at(42, 20))
	equal(t, "crushes by a lift", s.count("c"), 0)

	s = start(t, blockYard(row+"actor press 30 20 path 46 20"))
	s.hold(120)
	equal(t, "a crate that a press has pushed", s.Named("near").Pos, at(50, 20))
	equal(t, "crushes by a press", s.count("c"), 1)
}

func TestASolidThatIsAsleepStillStops(t *testing.T) {
	s := start(t, blockYard("").with(files{
		"it.actor":   "body 1x1\nawake\nmove walk speed 60",
		"room.level": "size 400x25\nstart 10 20\nfill 0 20 400x5 solid\nactor it 250 20 name it\nactor pillar 300 20",
	}))
	s.hold(90)
	equal(t, "position", s.Named("it").Pos, at(298, 20))
}

func TestAWalkerThatMindsLedgesCrossesACrateInAHole(t *testing.T) {
	s := start(t, blockYard("fill 38 20 4x2 empty\nactor crate 40 22\nactor it 30 20 name it").
		with(files{"it.actor": "body 2x1\nmove walk speed 20 ledges"}))
	s.hold(60)
	near(t, "column", s.Named("it").Pos.X, 49, 1)
}

func TestACrateThatIsHeldStopsNobody(t *testing.T) {
	s := start(t, blockYard("actor it 14 20 name it").with(files{
		"hero.actor": "after 2t:\n NAMED n it\n GRAB n\n" + runner,
		"it.actor":   "body 4x4\npushable\nstate lying\n move fall\n on grabbed -> held\nstate held\n move carried",
	}))
	s.hold(5)
	s.hold(60, input.Right, input.Jump)
	equal(t, "held", s.Hero().Holding, s.Named("it").ID())
	near(t, "column", s.Hero().Pos.X, 32, 2)
}

// BenchmarkStillSolids compares a tick among 500 actors that never move, solid and not, while the hero runs.
func BenchmarkStillSolids(b *testing.B) {
	for _, word := range []string{"upright", "solid"} {
		b.Run(word, func(b *testing.B) {
			var lines strings.Builder
			for i := range 500 {
				fmt.Fprintf(&lines, "actor it %d %d\n", 2+i%50*2, 2+i/50)
			}
			s := start(b, files{"it.actor": "body 1x1\n" + word, "room.level": room + lines.String()})
			var in input.Buttons
			b.ReportAllocs()
			for tick := 0; b.Loop(); tick++ {
				in = in.Next(input.SetOf([]input.Action{input.Left, input.Right}[tick/60%2]))
				s.Tick(in)
			}
		})
	}
}

func TestWhatPushesOrCrushesIsTheOther(t *testing.T) {
	s := start(t, blockYard("actor crate 16 20 name it").with(files{
		"crate.actor": "body 4x2\npushable\nmove fall\nwhen $other == $hero: SET $c 1",
	}))
	s.hold(30, input.Right)
	equal(t, "pushed by the hero", s.count("c"), 1)

	s = start(t, blockYard("actor press 10 15").with(files{
		"press.actor": "body 6x2\nsolid\nghost\nmove path speed 12 dy 5 pause 2s",
		"hero.actor":  "on crush if (PEEK($other, $kind) == @press): INC $a\non crush: INC $b\n" + runner,
	}))
	s.until(func() bool { return s.counts() != [3]int{} })
	equal(t, "crushes by the press", s.count("a"), 1)
}

func TestAHeapOfSolidsPastTheLimitStopsNothingUntilItIsThinned(t *testing.T) {
	const limit = 256
	s := start(t, blockYard("actor pillar 20 20 name it\n"+strings.Repeat("actor pillar 20 20\n", limit)))
	s.hold(1)
	thinned := &trial{TB: t, World: s.Clone()}
	thinned.hold(1)
	thinned.Destroy(thinned.Named("it"))
	for _, each := range []*trial{s, thinned} {
		each.hold(60, input.Right)
		equal(t, "stopped", each.Hero().Pos.X < grid.Int(20), each == thinned)
	}
}
