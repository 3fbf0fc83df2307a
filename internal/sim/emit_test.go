package sim_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

// drop counts itself, and stays where it was emitted with the speed that it was given.
const drop = "body 1x1\nghost\nenter: INC $a"

func TestWhenEmittersFire(t *testing.T) {
	const emit, frames = "emit 0 0 drop", "frame 5t\n|a|\nframe 5t\n|b|\n"
	for sprite, want := range map[string]int{
		emit + "\n" + frames:                                        1,
		emit + " count 3\n" + frames:                                3,
		emit + " every 7t\n" + frames:                               4,
		"anim one\n" + emit + "\n" + frames:                         1,
		"anim one\n" + frames + "anim two\n" + emit + "\n" + frames: 0,
		"frame 5t\n|a|\nframe 5t\n|b|\n" + emit:                     3,
		"frame 5t\n|a|\n" + emit + "\nframe 6t\n|b|\n":              3,
	} {
		for _, line := range []string{"actor it 20 10", "stamp it 20 10", "actor whole 20 10", "stamp whole 20 10", "actor maker 20 10"} {
			s := start(t, files{
				"drop.actor": drop, "it.actor": "", "whole.actor": "", "maker.actor": "enter: SPAWN it", "room.level": room + line,
				"it.sprite": "size 1x1\n" + sprite, "whole.sprite": "size 1x1\npart it 0 0\nframe\n|w|",
			})
			s.hold(27)
			wanted := want
			if line[0] == 's' && want == 4 {
				wanted-- // scenery keeps the world's time, whose first tick is 1
			}
			equal(t, line+" with "+sprite, len(s.all("drop")), wanted)
		}
	}
}

func TestEmittersInPartsFollowOffsetsAndMirrors(t *testing.T) {
	// The gun's muzzle is a column right of its corner, the arm has the gun three right and one
	// down, and the whole has the arm two to the right.
	for _, c := range []struct {
		line, arm string
		pos, vel  grid.Vec
	}{
		{"stamp whole 20 10", "", at(26, 12), at(5, 1)},
		{"stamp whole 20 10 mirror", "", at(24, 12), at(-5, 1)},
		{"stamp whole 20 10", "mirror", at(24, 12), at(-5, 1)},
		{"actor whole 25 12", "", at(26, 12), at(5, 1)},
		{"actor whole 25 12 left", "mirror", at(26, 12), at(5, 1)},
	} {
		s := start(t, files{
			"drop.actor": drop, "whole.actor": "", "room.level": room + c.line,
			"gun.sprite":   "size 2x1\nanim idle\nframe\n|==|\nanim fire\nemit 1 0.5 drop speed 5 1\nframe\n|=>|",
			"arm.sprite":   "size 6x2\npart gun 3 1 anim fire\nframe",
			"whole.sprite": "size 10x2\npart arm 2 0 " + c.arm + "\nframe",
		})
		s.hold(2)
		drops := s.all("drop")
		if len(drops) != 1 || drops[0].Pos != c.pos || drops[0].Vel != c.vel {
			t.Errorf("%s, arm %q: %d drops, want one at %v going %v", c.line, c.arm, len(drops), c.pos, c.vel)
		}
	}
}

func TestEmittedActorsCollideAndHurt(t *testing.T) {
	s := start(t, files{
		"leak.sprite": "size 1x1\nemit 0.5 0.5 drop every 1s\nframe\n|o|",
		"drop.actor":  "move fall\nhits touch\non hit touch:\n INC $a\n DESTROY\non land:\n INC $b\n DESTROY",
		"room.level":  room + "stamp leak 10 5\nstamp leak 30 5\nstamp leak 40 5 if $c\nstamp leak 190 5",
	})
	s.hold(170)
	equal(t, "on the hero and on the floor; none from the hidden or the far leak", s.counts(), [3]int{2, 2})
}

func TestParticlesMoveBetweenCellsAndTouchNothing(t *testing.T) {
	pack := files{"spark.txt": "*", "room.level": room + "stamp torch 20 10"}
	s := start(t, pack.with(files{"torch.sprite": "size 1x1\nemit 0.5 0.5 spark speed 15 0 gravity 60 life 30t\nframe\n|i|"}))
	s.hold(3)
	sparks := slices.Collect(s.Particles(grid.Area(-1000, -1000, 9000, 9000)))
	near(t, "column", sparks[0].Spot.At.X, 20.75, 0)
	near(t, "row", sparks[0].Spot.At.Y, 10.1, 0.001)
	equal(t, "ticks of life", 3+s.until(func() bool { _, _, n := s.Census(); return n == 0 }), 30)

	plain := start(t, pack.with(files{"torch.txt": "i"}))
	showy := start(t, pack.with(files{"torch.sprite": "size 1x1\nemit 0 0 spark every 1t spread 30 0 life 1s\nframe\n|i|"}))
	plain.hold(40)
	showy.hold(40)
	equal(t, "the hash with and without particles", showy.Hash(), plain.Hash())
	var left, right grid.Fixed
	for f := range showy.Particles(grid.Area(-1000, -1000, 9000, 9000)) {
		speed := (f.Spot.At.X - grid.Float(19.5)) * grid.TickRate / grid.Fixed(f.Ticks)
		left, right = min(left, speed), max(right, speed)
	}
	near(t, "the fastest to the left", left, -25, 5)
	near(t, "the fastest to the right", right, 25, 5)
}
