package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// hill returns a hill three rows high, whose slopes climb a row in run columns from column 60,
// with ten columns of top. The column after its far foot is end.
func hill(run int, material string) (lines string, end int) {
	end = 60 + 6*run + 10
	for i := range 3 {
		left, right := 60+i*run, end-(i+1)*run
		lines += fmt.Sprintf("fill %d %d %dx1 solid %s\n", left, 19-i, right-left, material)
		lines += fmt.Sprintf("fill %d %d %dx1 rise %s\nfill %d %[2]d %[3]dx1 fall %[4]s\n", left, 19-i, run, material, right)
	}
	return lines, end
}

func TestWalkerCrossesEverySlopeWithoutLeavingIt(t *testing.T) {
	for _, run := range []int{1, 2, 4} {
		for _, body := range []string{"0.5x1", "1x1", "2x2", "3x3", "5x2"} {
			for _, speed := range []int{7, 24, 90} {
				lines, end := hill(run, "")
				s, it := startWith(t, fmt.Sprintf("body %s\nmove walk speed %d ledges\non wall: INC $a\non ledge: INC $b\non fall: INC $c\non press use: TURN", body, speed), lines)
				top := it.Pos.Y
				s.until(func() bool {
					top = min(top, it.Pos.Y)
					return it.Pos.X > grid.Int(end+4) || s.counts() != [3]int{}
				})
				s.hold(1, input.Use)
				s.until(func() bool { return it.Pos.X < grid.Int(55) || s.counts() != [3]int{} })
				if s.counts() != [3]int{} || top != grid.Int(17) || it.Pos.Y != grid.Int(20) {
					t.Errorf("run %d, body %s, speed %d: walls, ledges and falls %v; reached row %v, ended at %v", run, body, speed, s.counts(), top, it.Pos)
				}
			}
		}
	}
}

func TestSlopedConveyorCarriesToItsVeryEnd(t *testing.T) {
	for _, run := range []int{1, 2, 4} {
		for material, way := range map[string]int{"belt": 1, "back": -1} {
			lines, end := hill(run, material)
			from, to := 60.5, float64(end+1)
			if way < 0 {
				from, to = float64(end)-0.5, 59
			}
			s := start(t, files{"it.actor": "body 2x2\nmove fall\non fall: INC $a", "room.level": room + lines + fmt.Sprintf("actor it %v 19 name it", from)})
			s.hold(600)
			what := fmt.Sprintf("run %d of %s", run, material)
			near(t, what+": column", s.Named("it").Pos.X, to, 0.11)
			near(t, what+": row", s.Named("it").Pos.Y, 20, 0)
			equal(t, what+": falls", s.count("a"), 0)
		}
	}
}

func TestWalkingAgainstAConveyorDoesNotTurnRound(t *testing.T) {
	for speed, gains := range map[int]bool{4: false, 8: true} {
		lines, _ := hill(2, "back")
		s := start(t, files{
			"it.actor":   fmt.Sprintf("body 2x2\nmove walk speed %d ledges\non wall: TURN\non ledge: TURN\non turn: INC $a", speed),
			"room.level": room + lines + "fill 57 20 3x1 solid back\nfill 56 10 1x10 solid\nactor it 63 18 name it",
		})
		s.hold(400) // long enough for the slow one to be backed into the wall
		equal(t, "turns", s.count("a"), 0)
		equal(t, "it gains ground", s.Named("it").Pos.X > grid.Int(63), gains)
	}
}

func TestIceIsSlowToStopOnAnyShape(t *testing.T) {
	slopes, _ := hill(4, "frost")
	for lines, want := range map[string]int{"": 6, "fill 0 20 200x1 solid ice": 60, "fill 0 20 200x1 oneway ice": 60, slopes: 60} {
		s := start(t, files{"room.level": room + lines, "game.rules": someRules + "material frost friction 0.1 slide 0"})
		s.until(func() bool { return s.Hero().Pos.X > grid.Int(60) }, input.Right)
		equal(t, "ticks to stop on "+lines, s.until(func() bool { return s.Hero().Vel.X == 0 }), want)
	}
}

func TestOneWayFloor(t *testing.T) {
	s := start(t, files{"room.level": room + "fill 5 17 10x1 oneway\nfill 20 19 3x1 oneway"})
	s.leap(1000)
	equal(t, "after jumping through it", s.Hero().Pos, at(10, 17))
	for range 2 { // the second time the floor is solid
		s.hold(1)
		s.hold(1, input.Down, input.Jump)
		s.until(s.Hero().Grounded)
		equal(t, "after down and jump", s.Hero().Pos, at(10, 20))
	}
	s.hold(60, input.Right)
	near(t, "after walking through one from the side", s.Hero().Pos.X, 33, 0.1)
}

func TestLadder(t *testing.T) {
	s := start(t, files{"room.level": room + "fill 0 12 30x1 solid\nfill 10 12 3x8 ladder"})
	hero := s.Hero()
	s.hold(20, input.Up)
	near(t, "rows after 20 ticks", hero.Pos.Y, 16, 0.01)
	near(t, "drawn to the middle", hero.Pos.X, 11.5, 0.01)
	s.hold(30)
	near(t, "hanging on", hero.Pos.Y, 16, 0.01)
	s.hold(60, input.Up)
	if hero.Pos.Y != grid.Int(12) || s.StateName(hero) != "run" {
		t.Errorf("at the top it is in %s at %v", s.StateName(hero), hero.Pos)
	}
	s.hold(60, input.Down)
	if hero.Pos.Y != grid.Int(20) || s.StateName(hero) != "run" {
		t.Errorf("at the foot it is in %s at %v", s.StateName(hero), hero.Pos)
	}
	s.hold(20, input.Up)
	s.until(s.isIn(hero, "fall"), input.Right)
	near(t, "where it stepped off the side", hero.Pos.X, 13, 0.2)
}

func TestFenceStopsOnlyTheFenced(t *testing.T) {
	for property, want := range map[string]float64{"fenced": 59.5, "": 69.5, "ghost\ngravity 0": 90} {
		s, it := startWith(t, property+"\nmove fly speed 20", "fill 60 10 1x10 fence\nfill 70 10 1x10 solid")
		s.hold(120)
		near(t, "where it ends with "+property, it.Pos.X, want, 0.01)
	}
}

func TestHarmfulMaterials(t *testing.T) {
	for lines, want := range map[string]int{
		"fill 50 19 1x1 empty spikes": 20, "fill 45 20 10x1 solid spikes": 20, "water 45 15 10x5 material spikes": 20,
		"fill 51 19 1x1 empty spikes": 0, "fill 50 17 1x1 empty spikes": 0, "fill 45 20 10x1 solid ice": 0,
	} {
		s, _ := startWith(t, "body 3x2\nmove fall\non damage: ADD $a $damage", lines)
		s.hold(10)
		equal(t, "damage in ten ticks from "+lines, s.count("a"), want)
	}
}

func TestLevelHasWallsAtItsSidesAndNoTopOrBottom(t *testing.T) {
	s, it := startWith(t, "move fly\nenter: LAUNCH -300 -60", "actor it 60 30 name under")
	s.hold(30)
	equal(t, "after flying up and left", it.Pos, at(0.5, -10))

	s = start(t, files{
		"stone.actor": "move fall", "kite.actor": "move fall\non lost: WARP 60 20",
		"room.level": room + "fill 30 20 9x5 empty\nactor stone 33 20 name stone\nactor kite 35 20 name kite",
	})
	s.hold(90)
	equal(t, "the stone", s.Named("stone"), nil)
	equal(t, "the kite", s.Named("kite").Pos, at(60.5, 20))
	s.arrive(input.Right)
	equal(t, "the hero after falling out", s.Hero().Pos, at(10, 20))
}

func TestWater(t *testing.T) {
	pool := "size 80x40\nstart 10 5\nfill 0 39 80x1 solid\nwater 0 20 80x19 "
	t.Run("a swimmer floats, dives and jumps out", func(t *testing.T) {
		s := start(t, files{"room.level": pool})
		hero := s.Hero()
		s.hold(300)
		near(t, "its middle", hero.Pos.Y-grid.One, 20.25, 0.05)
		s.hold(60, input.Down)
		near(t, "after a second's dive", hero.Pos.Y-grid.One, 26, 0.5)
		s.hold(200, input.Up)
		equal(t, "state at the surface", s.StateName(hero), "swim")
		s.hold(20, input.Jump)
		near(t, "after jumping", hero.Pos.Y, 16.3, 0.2)
	})
	t.Run("a current carries", func(t *testing.T) {
		s := start(t, files{"room.level": pool + "current 6 0"})
		s.hold(200)
		from := s.Hero().Pos.X
		s.hold(60)
		near(t, "drift in a second", s.Hero().Pos.X-from, 6, 0.01)
	})
	t.Run("the surface rises with its counter and lifts a swimmer", func(t *testing.T) {
		s := start(t, files{"room.level": pool + "rises a speed 4"})
		s.hold(200)
		s.SetCounter("a", 8)
		for _, want := range []float64{16, 12, 12} {
			s.hold(60)
			for pool := range s.Pools() {
				near(t, "surface", pool.Box.Min.Y, want, 0.01)
			}
		}
		s.hold(200)
		near(t, "the swimmer's middle", s.Hero().Pos.Y-grid.One, 12.25, 0.05)
	})
	t.Run("wet and dry", func(t *testing.T) {
		s, it := startWith(t, "body 2x2\nmove fly speed 30\non wet: SET $a $x\non dry: SET $b $x\nwhen $wet: SET $c $depth", "water 60 15 10x5")
		s.until(func() bool { return it.Pos.X > grid.Int(80) })
		equal(t, "columns and depth", s.counts(), [3]int{60, 70, 4})
	})
}

func TestSolidStamps(t *testing.T) {
	s := start(t, files{
		"block.txt":    "##\n##",
		"table.sprite": "size 3x2\nbox oneway 0 0 3x1\nbox ladder 0 1 1x1\nframe\n|___|\n|H  |",
		"room.level":   room + "stamp block 20 18 solid times 2x1\nstamp table 25 18 solid mirror\nstamp block 29 18",
	})
	equal(t, "tiles", s.tiles(grid.Area(19, 18, 12, 2)), " #### ---   \n ####   H   ")
}

// tiles returns the keys of an area's shapes.
func (s *trial) tiles(area grid.Rect) string {
	var rows []string
	for y := area.Min.Y; y < area.Max.Y; y++ {
		var row []byte
		for x := area.Min.X; x < area.Max.X; x++ {
			row = append(row, ` #-H!/\`[s.Tiles().At(x, y).Shape])
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, "\n")
}
