package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

const deepRoom = "size 80x40\nstart 20 30\nfill 0 39 80x1 solid\n"

func TestUpwardCurrentLeavesABodyAtTheSurface(t *testing.T) {
	for _, c := range []struct {
		move    string
		current int
		held    []input.Action
	}{
		{"swim steer", -4, nil}, {"swim steer", -4, []input.Action{input.Up}}, {"swim steer", -60, nil}, {"fall", -60, nil},
	} {
		s := start(t, files{
			"hero.actor": "body 2x2\non dry: INC $a\nmove " + c.move,
			"room.level": deepRoom + fmt.Sprintf("water 0 20 80x19 current 0 %d", c.current),
		})
		s.hold(300, c.held...)
		equal(t, fmt.Sprint("times out of the water with ", c), s.count("a"), 0)
		near(t, fmt.Sprint("the middle with ", c), s.Hero().Centre().Y, 20.25, 0.02)
	}
}

func TestSwimmerCanLeaveTheSurfaceOfACurrent(t *testing.T) {
	for action, want := range map[input.Action]int{input.Down: 1, input.Jump: -1} {
		s := start(t, files{"room.level": deepRoom + "water 0 20 80x19 current 0 -2"})
		s.hold(300)
		from := s.Hero().Pos.Y
		s.hold(30, action)
		gone := (s.Hero().Pos.Y - from) * grid.Fixed(want)
		equal(t, fmt.Sprint("a row away with action ", action), gone > grid.One, true)
	}
}

func TestCurrentCarriesASwimmerIntoTheWaterAbove(t *testing.T) {
	s := start(t, files{"room.level": deepRoom + "water 0 20 80x19\nwater 10 25 20x14 current 0 -4"})
	s.hold(400)
	near(t, "the middle", s.Hero().Centre().Y, 20.25, 0.02)
}
