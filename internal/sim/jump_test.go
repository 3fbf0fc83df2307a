package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// leap holds jump for some ticks, and returns how high the hero rose and on which tick.
func (s *trial) leap(held int) (height grid.Fixed, apex int) {
	floor := s.Hero().Pos.Y
	for tick := 1; tick == 1 || !s.Hero().Grounded(); tick++ {
		if tick <= held {
			s.hold(1, input.Jump)
		} else {
			s.hold(1)
		}
		rise := floor - s.Hero().Pos.Y
		if rise > height {
			height, apex = rise, tick
		}
	}
	return height, apex
}

func TestJumpKeepsItsHeightInAnyGravity(t *testing.T) {
	for gravity, ticks := range map[string]float64{"1": 22, "0.25": 44, "4": 11} {
		height, apex := start(t, files{"room.level": room + "gravity " + gravity}).leap(1000)
		near(t, "height in gravity "+gravity, height, 5.02, 0.02)
		near(t, "ticks to the apex in gravity "+gravity, grid.Int(apex), ticks, 1)
	}
}

func TestFullJumpIsAboutFourTaps(t *testing.T) {
	tap, _ := start(t, nil).leap(1)
	half, _ := start(t, nil).leap(7)
	near(t, "a tap", tap, 1.5, 0.4)
	near(t, "half a hold", half, 3.4, 0.5)
}

func TestJumpReachesALedgeOfItsHeightAndNoHigher(t *testing.T) {
	for rows, want := range map[int]float64{5: 15, 6: 20} {
		s := start(t, files{"room.level": room + fmt.Sprintf("fill 14 %d 60x%d solid", 20-rows, rows)})
		s.hold(60, input.Right, input.Jump)
		near(t, fmt.Sprintf("the floor after jumping at a wall of %d", rows), s.Hero().Pos.Y, want, 0)
	}
}

func TestCoyoteTime(t *testing.T) {
	for late, want := range map[int]string{1: "jump", 6: "jump", 7: "fall"} {
		s := start(t, files{"room.level": "size 80x60\nstart 10 20\nfill 0 20 14x1 solid"})
		s.until(func() bool { return !s.Hero().Grounded() }, input.Right)
		s.hold(late-1, input.Right)
		s.hold(1, input.Jump)
		equal(t, fmt.Sprintf("a press %d ticks after the ledge", late), s.StateName(s.Hero()), want)
	}
}

func TestJumpBuffer(t *testing.T) {
	drop := files{"room.level": "size 80x25\nstart 10 5\nfill 0 20 80x5 solid"}
	s := start(t, drop)
	landing := s.until(s.Hero().Grounded)
	// The first tick that can jump is the one after landing.
	for early, want := range map[int]string{1: "jump", 6: "jump", 7: "run"} {
		s := start(t, drop.with(files{"hero.actor": "state fall\n move fall\n on land -> run\nstate run\n on press jump within 100ms -> jump\nstate jump"}))
		s.hold(landing - early)
		s.hold(1, input.Jump)
		s.hold(early)
		equal(t, fmt.Sprintf("a press %d ticks early", early), s.StateName(s.Hero()), want)
	}
}

func TestRememberedPressIsUsedOnce(t *testing.T) {
	s := start(t, files{"hero.actor": "on press fire within 1s: INC $a\non release fire: INC $b"})
	s.hold(20, input.Fire)
	equal(t, "presses and releases while held", s.counts(), [3]int{1, 0})
	s.hold(20)
	s.hold(1, input.Fire)
	equal(t, "after a second press", s.counts(), [3]int{2, 1})
}

func TestJumpSlipsRoundACornerByHalfTheBody(t *testing.T) {
	for x, rises := range map[string]bool{"10": true, "10.1": false} {
		s := start(t, files{"room.level": "size 80x25\nfill 0 20 80x5 solid\nfill 10 15 20x1 solid\nstart " + x + " 20"})
		height, _ := s.leap(1000)
		equal(t, "a full jump from column "+x, height > grid.Int(5), rises)
		if !rises {
			near(t, "the jump that the ceiling stopped", height, 2, 0)
		}
	}
}

func TestSteeredFallCatchesALedgeByHalfARow(t *testing.T) {
	for y, want := range map[string]float64{"15.5": 15, "15.6": 20} {
		s := start(t, files{"room.level": "size 80x25\nfill 0 20 80x5 solid\nfill 11 15 40x5 solid\nstart 10 " + y})
		s.hold(40, input.Right)
		near(t, "the floor after starting at row "+y, s.Hero().Pos.Y, want, 0)
	}
}

func TestAirControl(t *testing.T) {
	for _, c := range []struct {
		move, y string
		speed   float64 // after three ticks
	}{
		{"walk steer", "200", 12}, {"walk steer accel 60", "200", 3}, {"fall steer", "5", 12 * 0.65},
		{"fall steer control 0.25", "5", 3}, {"fall steer control 1 ramp 12t", "5", 4.0 * (1 + 2 + 3) / 12},
	} {
		s := start(t, files{"hero.actor": "speed 24\nmove " + c.move, "room.level": "size 80x201\nfill 0 200 80x1 solid\nstart 10 " + c.y})
		s.hold(3, input.Right)
		near(t, c.move, s.Hero().Vel.X, c.speed, 0.01)
	}
}

func TestWithoutKeyReleases(t *testing.T) {
	t.Run("a tapped jump has its full arc", func(t *testing.T) {
		s := start(t, nil)
		s.in.Inferred = 100
		height, _ := s.leap(1)
		near(t, "height", height, 5.02, 0.02)
	})
	t.Run("a jump keeps its direction until it lands or Down is pressed", func(t *testing.T) {
		for _, down := range []bool{false, true} {
			s := start(t, nil)
			s.in.Inferred = 100
			s.hold(10, input.Right)
			s.hold(1, input.Jump)
			s.hold(20)
			equal(t, "steering in the air", s.Steering(), grid.One)
			if down {
				s.hold(1, input.Down)
			} else {
				s.until(s.Hero().Grounded)
				s.hold(1)
			}
			equal(t, "steering after", s.Steering(), 0)
		}
	})
	t.Run("a direction just after jump goes with it", func(t *testing.T) {
		for late, want := range map[int]grid.Fixed{10: -grid.One, 11: 0} {
			s := start(t, nil)
			s.in.Inferred = 100
			s.hold(late, input.Jump)
			s.hold(1, input.Left)
			s.hold(5)
			equal(t, fmt.Sprintf("steering after a tap %d ticks late", late), s.Steering(), want)
		}
	})
	t.Run("a shot keeps the direction for 24 ticks", func(t *testing.T) {
		s := start(t, nil)
		s.in.Inferred = 30
		s.hold(10, input.Right)
		near(t, "creeping", s.Hero().Vel.X, 24*0.3, 0.01)
		s.hold(1, input.Fire)
		equal(t, "ticks", s.until(func() bool { return s.Steering() == 0 }), 24)
	})
}
