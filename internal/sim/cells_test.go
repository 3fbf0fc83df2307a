package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/grid"
)

func TestMakeAndPlacePutABodyOfAnySizeExactlyInACell(t *testing.T) {
	for _, size := range []string{"1x1", "2x2", "3x3", "0.5x0.5", "1.5x2.5", "4x1"} {
		for _, cell := range []grid.Point{{X: 30, Y: 5}, {X: 31, Y: 19}, {X: 32, Y: 20}, {X: 33, Y: 22}} {
			hero := fmt.Sprintf("body 1x1\nenter:\n  MAKE it %[1]d %[2]d 7\n  PLACE $self %[1]d %[2]d\n", cell.X, cell.Y)
			it := "body " + size + "\nVAR given\nVAR x $col\nVAR y $row\n"
			s := start(t, files{"hero.actor": hero, "it.actor": it})
			s.hold(2)
			made := s.all("it")[0]
			equal(t, size+": the cell", made.Cell(), cell)
			equal(t, size+": $col and $row", grid.Pt(int(s.varOf(made, "x")), int(s.varOf(made, "y"))), cell)
			equal(t, size+": the value", s.varOf(made, "given"), 7)
			covered := grid.Pt(made.Physique.Size.X.Ceil(), made.Physique.Size.Y.Ceil())
			equal(t, size+": the cells covered", made.Box().Cells().Size(), covered)
			equal(t, "the hero's cell", s.Hero().Cell(), cell)
		}
	}
}

func TestPlaceFetchesASleeper(t *testing.T) {
	s := start(t, files{
		"hero.actor": "body 1x1\nafter 5t:\n  NAMED it it\n  PLACE it 12 19\n",
		"it.actor":   "every 1t: SET $a $col\n",
		"room.level": "size 2000x25\nstart 10 20\nactor it 1900 20 name it\n",
	})
	s.hold(10)
	equal(t, "its column", s.count("a"), 12)
}

func TestTheRulesAndLevelsHaveFunctionsAndLibraries(t *testing.T) {
	s := start(t, files{
		"maths.duhasm": "CONST BASE 100\nFUNC twice n\n  ADD n n\n  RET n\nEND\n",
		"game.rules": someRules + "USE \"maths\"\nFUNC note n\n  CALL twice n -> $b\nEND\n" +
			"on zero a: CALL note BASE\n",
		"room.level": room + "use \"maths\"\nCONST N 4\nFUNC empty\n  SET $a 1\n  SET $a 0\nEND\n" +
			"trigger t 0 0 200x25:\n  CALL twice N -> $c\n  CALL empty\n",
		"hero.actor": "body 1x1\nafter 2t: PLACE $self 20 -5\nafter 4t: PLACE $self 20 19\n",
	})
	s.hold(8)
	equal(t, "the counters", s.counts(), [3]int{0, 200, 8})
}
