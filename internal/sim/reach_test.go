package sim_test

import (
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

const thinWall = "fill 12 5 1x15 solid\n"

func TestNothingIsTakenThroughAWall(t *testing.T) {
	const reacher = "body 2x2\nmove fall\nhits grab -1 -4 6x7\n"
	ways := map[string]string{
		"touching": "on press fire touching grab: INC $a",
		"GRAB":     "on hit grab if $fire:\n GRAB $other\n MIN $a $holding 1",
		"MOUNT":    "on hit grab if $fire:\n MOUNT $other\n MIN $a $holder 1",
	}
	for lines, want := range map[string]int{
		"actor crate 14 20":                                   1,
		"actor crate 14 20\n" + thinWall:                      0,
		"actor crate 14 20\nfill 12 19 1x1 solid":             1, // over a kerb
		"actor crate 14 20\nfill 12 5 1x15 fence":             1,
		"actor crate 12 17\nfill 11 17 9x3 solid":             1, // on a ledge
		"actor crate 10 17\nfill 0 17 30x1 solid":             0,
		"actor crate 10 17\nfill 0 17 30x1 oneway":            1,
		"actor crate 10 22\nfill 5 21 9x1 empty":              0, // under the floor
		"actor crate 14 20\nactor crate 10.5 20\n" + thinWall: 1,
		"actor lever 13 19\nfill 12 5 3x15 solid":             1, // set into the wall
	} {
		for way, transition := range ways {
			s := start(t, files{
				"hero.actor": reacher + transition, "room.level": room + lines,
				"crate.actor": crate, "lever.actor": "body 2x1\ntakes grab",
			})
			s.hold(3)
			s.hold(1, input.Fire)
			equal(t, way+" with "+lines, s.count("a"), want)
		}
	}
}

func TestNothingIsCarriedThroughAWall(t *testing.T) {
	for what, c := range map[string]struct {
		hand, lines string
		room        grid.Rect
	}{
		"a wall":    {"5 1", "fill 20 5 1x15 solid", grid.Area(0, 0, 20, 20)},
		"a ceiling": {"1 -2", "fill 16 17 90x1 solid\nfill 15 0 1x18 solid", grid.Area(0, 0, 15, 20)},
	} {
		s := start(t, files{
			"hero.actor": porter, "hero.sprite": "size 2x2\npoint hand " + c.hand + "\nframe\n|oo|\n|/\\|",
			"crate.actor": crate, "room.level": room + "actor crate 13 20 name crate\n" + c.lines,
		})
		s.hold(2)
		s.hold(1, input.Fire)
		s.hold(60, input.Right)
		equal(t, "held by "+what, s.Hero().Holding, s.Named("crate").ID())
		s.hold(1, input.Fire)
		s.hold(60)
		cells := s.Named("crate").Box().Cells()
		underCeiling := what == "a ceiling" && cells.Min.Y > 17
		if !cells.In(c.room) && !underCeiling {
			t.Errorf("the crate has gone through %s, to %v", what, cells)
		}
	}
}
