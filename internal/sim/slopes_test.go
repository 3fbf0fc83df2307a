package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/input"
)

// onSlope starts the hero at rest halfway up the near side of a hill, or of the far side.
func onSlope(t *testing.T, run int, material string, far bool) *trial {
	t.Helper()
	lines, end := hill(run, "it")
	x := 60 + run
	if far {
		x = end - run
	}
	s := start(t, files{
		"game.rules": someRules + "material it " + material,
		"room.level": fmt.Sprintf("size 200x25\nstart %d 17\nfill 0 20 200x5 solid\n%s", x, lines),
	})
	s.until(s.Hero().Grounded)
	return s
}

func TestOnlySlipperySlopesSlide(t *testing.T) {
	for material, slides := range map[string]bool{
		"friction 0.1": true, "friction 0": true, "slide 5": true,
		"": false, "friction 0.5": false, "friction 0.1 slide 0": false,
	} {
		for _, run := range []int{1, 2, 4} {
			for _, far := range []bool{false, true} {
				s := onSlope(t, run, material, far)
				what := fmt.Sprintf("%q in %d columns, far %v", material, run, far)
				from := s.Hero().Pos
				s.hold(150)
				if slides {
					equal(t, "the row after "+what, s.Hero().Pos.Y.Float(), 20)
				} else {
					equal(t, "the position after "+what, s.Hero().Pos, from)
				}
			}
		}
	}
}

func TestSlideHasTheSpeedOfItsMaterial(t *testing.T) {
	s := onSlope(t, 4, "friction 0.1 slide 3", false)
	s.hold(20)
	near(t, "speed", s.Hero().Vel.X, -3, 0)
}

func TestSlidingDoesNotHinderAClimb(t *testing.T) {
	for _, run := range []int{1, 2, 4} {
		var ticks [2]int
		for i, material := range []string{"friction 0.02 slide 0", "friction 0.02 slide 100"} {
			s := onSlope(t, run, material, false)
			ticks[i] = s.until(func() bool { return s.Hero().Pos.Y.Float() == 17 }, input.Right)
		}
		equal(t, "ticks to the top", ticks[1], ticks[0])
	}
}

func TestSliderComesToRest(t *testing.T) {
	const slope = "fill 44 19 2x1 fall ice\nfill 42 18 2x1 fall ice\n"
	for what, lines := range map[string]string{
		"in a dip":  "fill 46 19 2x1 rise ice\nfill 48 18 2x1 rise ice",
		"at a wall": "fill 46 10 1x10 solid",
	} {
		s := start(t, files{
			"it.actor":   "body 1.5x1\nmove fall\non wall: INC $a",
			"room.level": room + slope + lines + "\nactor it 43 18 name it",
		})
		it := s.Named("it")
		s.hold(600)
		rest, bumps := it.Pos, s.count("a")
		near(t, "the row "+what, rest.Y, 19.5, 0.4)
		for range 30 {
			s.hold(1)
			equal(t, "the position "+what, it.Pos, rest)
		}
		equal(t, "bumps "+what, s.count("a"), bumps)
	}
}
