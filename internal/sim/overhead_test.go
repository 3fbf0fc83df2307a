package sim_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim/motion"
)

const roamer = "body 3x2\nmove roam steer speed 24\n"

// field is an open level, seen from above, with more lines.
func field(lines string) files {
	return files{"hero.actor": roamer, "room.level": "size 80x40\nstart 40.5 20\n" + lines}
}

func TestARoamerGoesAsFastInEveryDirection(t *testing.T) {
	for bearing, keys := range map[int64][]input.Action{
		0: {input.Right}, 45: {input.Right, input.Down}, 90: {input.Down}, 135: {input.Down, input.Left},
		180: {input.Left}, 225: {input.Left, input.Up}, 270: {input.Up}, 315: {input.Up, input.Right},
	} {
		for inferred, columns := range map[uint8]float64{0: 24, 50: 12} {
			s := start(t, field(""))
			s.in.Inferred = inferred
			s.hold(10, keys...)
			from := s.Hero().Pos
			s.hold(60, keys...)
			moved := s.Hero().Pos.Sub(from)
			equal(t, "the bearing", motion.Bearing(moved), bearing)
			near(t, "the distance", motion.Distance(moved), columns, 0.05)
		}
	}
}

func TestEveryEdgeOfTheLevelIsAWallToARoamer(t *testing.T) {
	for degrees := 0; degrees < 360; degrees += 15 {
		shot := fmt.Sprintf("body 1x1\nawake\nenter: HEAD %d 600\nmove roam\non wall: INC $a\n", degrees)
		s := start(t, field("actor it 30 20 name it\n").with(files{"it.actor": shot}))
		s.hold(200)
		it := s.Named("it")
		inside := it.Box().Cells().Intersect(grid.Area(0, 0, 80, 40))
		if s.count("a") == 0 || inside != it.Box().Cells() || it.Vel != (grid.Vec{}) {
			t.Errorf("at %d degrees it met %d walls, and is at %v", degrees, s.count("a"), it.Pos)
		}
	}
}

func TestARoamerSlipsRoundACornerButNotAlongAWall(t *testing.T) {
	for name, c := range map[string]struct {
		wall string
		key  input.Action
		want grid.Vec
	}{
		"right": {"50 19 2x9", input.Right, at(78.5, 19)},
		"left":  {"30 10 2x9", input.Left, at(1.5, 21)},
		"up":    {"41 10 9x2", input.Up, at(39.5, 2)},
		"down":  {"31 30 9x2", input.Down, at(41.5, 40)},
		"wall":  {"30 10 20x2", input.Up, at(40.5, 14)},
	} {
		s := start(t, field("fill "+c.wall+" solid\n"))
		s.hold(200, c.key)
		near(t, name, motion.Distance(s.Hero().Pos.Sub(c.want)), 0, 0.05)
	}
}

func TestAShotHeadsThroughTheCellOfItsBearing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 40 {
		cell := grid.Pt(random.IntN(70), 8+random.IntN(24))
		shot := fmt.Sprintf("body 1x1\nenter: HEAD (BEARING(%d, %d)) 30\nmove roam\n", cell.X, cell.Y)
		s := start(t, field("actor it 35.5 20 name it\n").with(files{"it.actor": shot}))
		s.hold(1)
		near(t, "the speed", motion.Distance(s.Named("it").Vel), 30, 0.05)
		s.until(func() bool { return s.Named("it").Cell() == cell })
	}
}

// The hunter is in a pen whose near gap is too small for it, among blocks that leave lanes of its own size.
func TestAHunterOfAnySizeComesRoundWalls(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 60 {
		size := grid.Pt(2+round%5, 1+round%3)
		lines := "fill 14 6 1x13 solid\nfill 14 20 1x14 solid\nfill 7 6 8x1 solid\nfill 7 33 8x1 solid\n"
		for y := size.Y; y < 36; y += 3 + size.Y {
			for x := 21; x < 70; x += 5 + size.X {
				wide, high := 3+random.IntN(3), 1+random.IntN(3)
				lines += fmt.Sprintf("fill %d %d %dx%d solid\n", x, y, wide, high)
			}
		}
		lines += fmt.Sprintf("actor it 10 %d name it\n", 12+random.IntN(18))
		s := start(t, files{
			"hero.actor": "body 1x1\ntakes bite\n",
			"it.actor":   fmt.Sprintf("body %dx%d\nmove hunt speed 30\nhits bite\non hit bite: INC $a\n", size.X, size.Y),
			"room.level": fmt.Sprintf("size 84x40\nstart 83.5 %d\n", 1+random.IntN(40)) + lines,
		})
		s.hold(600)
		if s.count("a") == 0 {
			t.Errorf("a hunter of %v is stuck at %v", size, s.Named("it").Pos)
		}
	}
}

func TestAHunterGoesRoundACrateAndNoticesANewWall(t *testing.T) {
	s := start(t, field("actor crate 20 20\nactor it 5 20 name it\nevery 1s: TILE 30 5 1 30 solid\n").with(files{
		"crate.actor": "body 5x3\npushable\n",
		"it.actor":    "body 3x2\nmove hunt speed 20\non arrive: INC $a\n",
	}))
	s.hold(70)
	twin := s.Clone() // it has none of the searches that have been made
	s.hold(330)
	for range 330 {
		twin.Tick(input.Buttons{})
	}
	equal(t, "the twin's hash", twin.Hash(), s.Hash())
	equal(t, "it has arrived", s.count("a") > 0, true)
	equal(t, "the crate", s.all("crate")[0].Pos, at(20, 20))
}
