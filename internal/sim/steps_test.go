package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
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
