package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

const (
	porter = `body 2x2
speed 24
move walk steer
hits grab -1 -4 6x5
on press fire if $holding: THROW 30 -10
on press fire within 100ms touching grab: GRAB $other
on press use: DESTROY $holding
on released: INC $a
`
	crate = `body 2x1
state resting
  move fall
  takes grab
  on grabbed -> carried
state carried
  move carried
  on released -> resting
`
)

func TestGrabCarryAndThrow(t *testing.T) {
	s := start(t, files{
		"hero.actor": porter, "hero.sprite": "size 2x2\npoint hand 2 0\nframe\n|oo|\n|/\\|",
		"crate.actor": crate, "room.level": room + "actor crate 14 20 name crate",
	})
	hero, box := s.Hero(), s.Named("crate")
	inHand := func() bool { return box.Pos == hero.Pos.Add(grid.At(int(hero.Facing), -2)) }
	s.hold(2)
	s.hold(1, input.Fire)
	equal(t, "ticks of the pull into place", 1+s.until(inHand, input.Right), 6)
	for _, way := range []input.Action{input.Right, input.Left} {
		for range 20 {
			s.hold(1, way)
			if !inHand() {
				t.Fatalf("the crate at %v has left the hero at %v", box.Pos, hero.Pos)
			}
		}
	}
	s.hold(1, input.Fire)
	equal(t, "state", s.StateName(box), "resting")
	equal(t, "speed after a tick of flight", box.Vel, at(-30, -7.5))
}

func TestGrabInMidAirRemembersAnEarlyPress(t *testing.T) {
	pack := files{"hero.actor": porter, "crate.actor": crate, "room.level": room + "actor crate 13 2 name crate"}
	s := start(t, pack)
	reachable := s.until(func() bool { return s.Named("crate").Pos.Y > grid.Int(16) })
	for early, want := range map[int]string{1: "carried", 6: "carried", 7: "resting"} {
		s := start(t, pack)
		s.hold(reachable - early)
		s.hold(1, input.Fire)
		s.hold(early)
		equal(t, fmt.Sprintf("a press %d ticks early", early), s.StateName(s.Named("crate")), want)
	}
}

func TestDestroyingWhatIsHeldTellsTheHolder(t *testing.T) {
	s := start(t, files{"hero.actor": porter, "crate.actor": crate, "room.level": room + "actor crate 13 20\nactor crate 14 20"})
	for range 2 {
		s.hold(2)
		s.hold(1, input.Fire)
		s.hold(1, input.Use)
	}
	equal(t, "releases", s.count("a"), 2)
}

func TestActorsCannotHoldEachOtherInARing(t *testing.T) {
	s, _ := startWith(t, "move carried\nenter: GRAB $hero\nafter 2t:\n MOUNT $hero\n GRAB $self\n MIN $a $holding 1\n SET $b $holder", "")
	s.hold(5)
	equal(t, "holding and held", s.counts(), [3]int{1, 0})
}

func TestRiderSitsOnItsMount(t *testing.T) {
	s := start(t, files{
		"hero.actor":   "state off\n move fall\n hits saddle\n on hit saddle if $time > 5 -> on: MOUNT $other\nstate on\n move ride\n on press jump -> off: LETGO",
		"horse.actor":  "takes saddle\nstate still\n on grabbed -> trot\nstate trot\n move walk speed 12\n on released -> still",
		"horse.sprite": "size 4x3\npoint seat 1 0\nframe\n|   o|\n|====|\n|/  \\|",
		"room.level":   room + "actor horse 11 20 name horse",
	})
	horse := s.Named("horse")
	s.hold(60)
	near(t, "the horse's column", horse.Pos.X, 21, 1)
	equal(t, "the rider from the horse", s.Hero().Pos.Sub(horse.Pos), at(-1, -3))
	s.hold(1, input.Jump)
	near(t, "the speed that it leaves with", s.Hero().Vel.X, 12, 0.01)
	equal(t, "the horse", s.StateName(horse), "still")
}

func TestPlatformCarriesAStackInEveryDirection(t *testing.T) {
	for _, way := range []string{"dx 20", "dx -20", "dy -8", "dy 6", "dx 20 dy -8"} {
		for _, speed := range []int{10, 120, 600} {
			s := start(t, files{
				"lift.actor": fmt.Sprintf("body 8x1\nplatform\nstate wait\n after 3t -> go\nstate go\n move path speed %d pause 3t %s", speed, way),
				"box.actor":  "body 4x1\nplatform\nmove fall",
				// The hero and the box come before the lift, which must still move first.
				"room.level": "size 100x25\nstart 50 9\nactor box 50 10\nactor lift 50 11 name lift",
				"hero.actor": "move fall",
			})
			for tick := range 300 {
				s.hold(1)
				if s.Hero().Pos.Sub(s.Named("lift").Pos) != at(0, -2) {
					t.Fatalf("%s at %d, tick %d: the hero is at %v and the lift at %v", way, speed, tick, s.Hero().Pos, s.Named("lift").Pos)
				}
			}
		}
	}
}

func TestPlatformNeverPushesARiderIntoAWall(t *testing.T) {
	for way, want := range map[string]grid.Vec{"dx 30": at(19, 20), "dy -14": at(10, 19)} {
		s := start(t, files{
			"lift.actor": "body 6x1\nplatform\nghost\nstate go\n move path " + way + "\n on arrive -> stop\nstate stop",
			"room.level": "size 100x25\nstart 10 15\nfill 0 20 100x1 solid\nfill 0 10 40x1 solid\nfill 20 10 1x10 solid\nfill 9 19 2x1 solid\nactor lift 10 17",
		})
		s.hold(400)
		equal(t, "the rider that was scraped off "+way, s.Hero().Pos, want)
	}
}

func TestRisingPlatformCatchesAFaller(t *testing.T) {
	s := start(t, files{
		"lift.actor": "body 6x1\nplatform\nawake\nmove path speed 600 dy -90 pause 9s", "hero.actor": "maxfall 600\nmove fall\nenter: LAUNCH 0 600",
		"room.level": "size 40x200\nstart 10 100\nactor lift 10 153",
	})
	s.hold(30)
	equal(t, "the hero", s.Hero().Pos, at(10, 62))
}

func TestRope(t *testing.T) {
	swinger := func(launch int) *trial {
		return start(t, files{
			"hero.actor": fmt.Sprintf("body 2x2\nstate catch\n enter:\n  LAUNCH %d 0\n  NAMED r rope\n  MOUNT r\n when 1 -> swing\n"+
				"state swing\n move swing\n on press jump -> fly: LETGO\nstate fly\n move fly", launch),
			"rope.actor": "rope 10 ffffff", "room.level": "size 100x40\nstart 50 17\nactor rope 50 5 name rope",
		})
	}
	// widest returns how far to each side the hero goes in some ticks.
	widest := func(s *trial, ticks int, pump bool) (left, right grid.Fixed) {
		for range ticks {
			switch {
			case !pump:
				s.hold(1)
			case s.Hero().Vel.X >= 0:
				s.hold(1, input.Right)
			default:
				s.hold(1, input.Left)
			}
			grip := s.Hero().Pos.Sub(at(50, 7))
			x, y := grip.X.Float(), 2*grip.Y.Float()
			if x*x+y*y > 20.01*20.01 {
				t.Fatalf("the rope has stretched to %v", grip)
			}
			left, right = min(left, grip.X), max(right, grip.X)
		}
		return left, right
	}
	// At 30 columns a second, under 300 columns a second squared, a pendulum of 20 goes 7.6 aside.
	left, right := widest(swinger(30), 100, false)
	near(t, "the first swing", right, 7.6, 0.5)
	near(t, "the swing back", left, -7.2, 0.8)
	_, pumped := widest(swinger(0), 300, true)
	if pumped < grid.Int(12) {
		t.Errorf("pumping from rest reaches only %v", pumped)
	}

	s := swinger(30)
	s.hold(5)
	speed := s.Hero().Vel
	s.hold(1, input.Jump)
	equal(t, "speed on letting go", s.Hero().Vel, speed)
	s.hold(600)
	_, tip, _, _ := s.Rope(s.Named("rope"))
	equal(t, "the rope at rest", tip, at(50, 15))

	s = swinger(0)
	s.hold(200, input.Up)
	near(t, "climbed to the shortest rope", s.Hero().Pos.Y, 10, 0.05)
	s.hold(200, input.Down)
	near(t, "climbed to its end", s.Hero().Pos.Y, 17, 0.05)
}
