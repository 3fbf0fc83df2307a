package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// stepper is a hero that steps by the counters dx and dy, less 10, when jump is pressed.
const stepper = `body 1x1
solid
VAR x
VAR y
state play
  on press jump:
    SET x $dx
    SUB x 10
    SET y $dy
    SUB y 10
    STEP x y
    SET $moved $stepped
  on step: ADD $steps 1
  on bump:
    ADD $bumps 1
    SET $hit 0
    IF $other != 0
      SET $hit 1
    END
`

// boardKinds are the actors of a board, by the letters that stand for them.
var boardKinds = map[rune]string{'o': "crate", 'm': "monster", '!': "potion"}

// board returns a pack whose level is a picture: # is a wall, @ the hero, and letters are boardKinds.
func board(picture string) files {
	rows := strings.Split(picture, "/")
	level := fmt.Sprintf("size %dx%d\n", len(rows[0]), len(rows))
	for y, row := range rows {
		for x, ch := range row {
			switch ch {
			case '.':
			case '#':
				level += fmt.Sprintf("fill %d %d 1x1 solid\n", x, y)
			case '@':
				level += fmt.Sprintf("start %d.5 %d\n", x, y+1)
			default:
				level += fmt.Sprintf("actor %s %d.5 %d\n", boardKinds[ch], x, y+1)
			}
		}
	}
	return files{
		"room.level":    level,
		"hero.actor":    stepper,
		"crate.actor":   "pushable\nstate still\n",
		"monster.actor": "solid\nstate still\n",
		"potion.actor":  "state still\n",
		"game.rules":    someRules + "counter dx\ncounter dy\ncounter moved\ncounter steps\ncounter bumps\ncounter hit\n",
	}
}

// picture returns the actors of a board over the walls of its first picture.
func (s *trial) picture(first string) string {
	var rows [][]rune
	for row := range strings.SplitSeq(first, "/") {
		rows = append(rows, []rune(strings.NewReplacer("@", ".", "o", ".", "m", ".", "!", ".").Replace(row)))
	}
	for _, letter := range "!om" {
		for _, a := range s.all(boardKinds[letter]) {
			rows[a.Cell().Y][a.Cell().X] = letter
		}
	}
	rows[s.Hero().Cell().Y][s.Hero().Cell().X] = '@'
	var lines []string
	for _, row := range rows {
		lines = append(lines, string(row))
	}
	return strings.Join(lines, "/")
}

// stepBy has a stepper try a step.
func (s *trial) stepBy(dx, dy int) {
	s.Helper()
	s.SetCounter("dx", int64(dx+10))
	s.SetCounter("dy", int64(dy+10))
	s.tap()
}

func (s *trial) tap() {
	s.Helper()
	s.hold(1, input.Jump)
	s.hold(1)
}

func TestStep(t *testing.T) {
	const wall, actor = "bumps a wall", "bumps an actor"
	tests := []struct {
		name, before string
		dx, dy       int
		after        string // or what it bumps
	}{
		{"into the open", "@.", 1, 0, ".@"},
		{"into a wall", "@#", 1, 0, wall},
		{"off the side", "@.", -1, 0, wall},
		{"off the top", "@.", 0, -1, wall},
		{"off the bottom", "@.", 0, 1, wall},
		{"into a solid actor", "@m", 1, 0, actor},
		{"over one that is not solid", "@!.", 2, 0, ".!@"},
		{"round a corner", "@#/..", 1, 1, ".#/.@"},
		{"between two walls", "@#/#.", 1, 1, wall},
		{"between two actors", "@m/m.", 1, 1, ".m/m@"},
		{"through a wall", "@#.", 2, 0, wall},
		{"through an actor to a wall", "@m#", 2, 0, actor},
		{"pushing", "@o.", 1, 0, ".@o"},
		{"pushing upwards", "./o/@", 0, -1, "o/@/."},
		{"pushing aslant", "@../.o./...", 1, 1, ".../.@./..o"},
		{"pushing far", "@o...", 2, 0, "..@o."},
		{"pushing at a wall", "@o#", 1, 0, actor},
		{"pushing two", "@oo.", 1, 0, actor},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := start(t, board(test.before))
			s.stepBy(test.dx, test.dy)
			want := test.after
			wantCounts := [...]int{1, 1, 0, 0}
			switch test.after {
			case wall:
				want, wantCounts = test.before, [...]int{0, 0, 1, 0}
			case actor:
				want, wantCounts = test.before, [...]int{0, 0, 1, 1}
			}
			equal(t, "the board", s.picture(test.before), want)
			counts := [...]int{s.count("moved"), s.count("steps"), s.count("bumps"), s.count("hit")}
			equal(t, "$stepped, steps, bumps and $other", counts, wantCounts)
		})
	}
}

func TestStepsOfOtherBodies(t *testing.T) {
	tests := []struct {
		name, properties, before string
		dx, dy                   int
		want                     grid.Point
	}{
		{"a ghost goes through walls", "ghost", "@#", 1, 0, grid.Pt(1, 0)},
		{"but not off the level", "ghost", "@#", 2, 0, grid.Pt(0, 0)},
		{"a wide body needs a wide gap", "body 3x1", "...../..@../.#...", 0, 1, grid.Pt(2, 1)},
		{"and takes one", "body 3x1", "...../..@../#...#", 0, 1, grid.Pt(2, 2)},
		{"it pushes two abreast", "body 3x1", ".@./o.o/...", 0, 1, grid.Pt(1, 1)},
		{"or neither", "body 3x1", ".@./o.o/..#", 0, 1, grid.Pt(1, 0)},
	}
	for _, test := range tests {
		pack := board(test.before)
		pack["hero.actor"] = strings.Replace(stepper, "solid\n", test.properties+"\n", 1)
		s := start(t, pack)
		firstRow := s.Hero().Cell().Y
		s.stepBy(test.dx, test.dy)
		equal(t, test.name, s.Hero().Cell(), test.want)
		for _, crate := range s.all("crate") {
			equal(t, test.name+": a crate's row", crate.Cell().Y, 1+test.want.Y-firstRow)
		}
	}
}

func TestSwapPlaces(t *testing.T) {
	const picture = "@#m"
	s := start(t, board(picture).with(files{
		"hero.actor":    "body 1x1\non press jump: SWAP_PLACES (ACTOR_AT(2, 0))\n",
		"monster.actor": "solid\non step if $other == $hero: INC $a\n",
	}))
	s.tap()
	equal(t, "the board", s.picture(picture), "m#@")
	equal(t, "the steps of the other", s.count("a"), 1)
}

func TestTriggersComeBetweenTheHerosStepAndTheActs(t *testing.T) {
	pack := board("@.m")
	pack["hero.actor"] += "  on step: PASS\n"
	pack["room.level"] += "trigger trap 1 0 1x1: SET $a 1\n"
	pack["monster.actor"] = "on act: SET $b ($a + 1)\n"
	s := start(t, pack)
	s.stepBy(1, 0)
	equal(t, "the trap, and what the monster saw of it", s.counts(), [3]int{1, 2, 0})
}

// After every act, FREE must agree with a look at each actor, however they move, come and go.
func TestFreeAgreesWithALookAtEveryActor(t *testing.T) {
	const wanderer = `solid
VAR x
VAR y
on act:
  SET x (RND(20))
  IF x == 0
    MAKE KIND (RND(140)) (RND(8))
    DESTROY
  END
  IF x == 1
    PLACE $self (RND(140)) (RND(8))
  END
  STEP (RND(5) - 2) (RND(3) - 1)
  SET x ($col + RND(3) - 1 + 64 * RND(2))
  SET y (RND(8))
  PROBE x y (FREE(x, y))
`
	sizes := map[string]string{"ant": "1x1", "ox": "3x1", "whale": "7x3"}
	pack := files{"hero.actor": "body 1x1\nevery 1t: PASS\n", "room.level": "size 140x8\nstart 1 1\n"}
	for kind, size := range sizes {
		code := strings.ReplaceAll(wanderer, "KIND", kind)
		pack[kind+".actor"] = "awake\nbody " + size + "\n" + code
		pack["room.level"] += strings.Repeat("actor "+kind+" 70.5 5\n", 8)
	}
	taken := 0
	probe := func(w *sim.World, call *duhasm.Call) error {
		cell := grid.Pt(int(call.Num(0)), int(call.Num(1)))
		isFree := cell.In(w.Tiles().Bounds())
		for a := range w.Actors() {
			if a != w.Hero() && cell.In(a.Box().Cells()) {
				isFree = false
				taken++
			}
		}
		equal(t, fmt.Sprint("FREE at ", cell), call.Num(2) == 1, isFree)
		return nil
	}
	operands := []duhasm.Operand{duhasm.Num("x"), duhasm.Num("y"), duhasm.Num("free")}
	probing := duhasm.Instruction[*sim.World]{Name: "PROBE", Run: probe, Operands: operands}
	game, err := compileFiles(pack, sim.Extensions{Instructions: []duhasm.Instruction[*sim.World]{probing}})
	if err != nil {
		t.Fatal(err)
	}
	startGame(t, game).hold(200)
	equal(t, "enough of the cells were taken", taken > 500, true)
}

func TestAStepIntoAHeapOfActorsIsStopped(t *testing.T) {
	pack := board("@..")
	pack["room.level"] += strings.Repeat("actor crate 1.5 1\n", 200)
	s := start(t, pack)
	s.stepBy(1, 0)
	equal(t, "bumps", s.count("bumps"), 1)
}
