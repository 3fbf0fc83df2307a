package sim_test

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/sim"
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

func TestPeekAndPokeReachBuiltInVariables(t *testing.T) {
	s := start(t, files{
		"it.actor": "body 1x1\nVAR hp\nstate dozing\n",
		"hero.actor": `body 1x1
enter:
  MAKE it 30 5
  POKE $new $facing -1
  SET $a (PEEK($new, $col) * 100 + PEEK($new, $row) + PEEK(12345, $col))
  SET $b (PEEK($new, $kind) == @it AND PEEK($new, $state) == @dozing AND $kind == @hero)
  SET $c (HAS($new, hp) * 100 + HAS($self, hp) * 10 + HAS(0, hp))
`})
	s.hold(1)
	equal(t, "the counters", s.counts(), [3]int{3005, 1, 100})
	equal(t, "the facings", [2]int8{s.Hero().Facing, s.all("it")[0].Facing}, [2]int8{1, -1})

	_, err := compileFiles(files{"hero.actor": "enter: POKE $self $col 1\n"}, sim.Extensions{})
	contains(t, err, "hero.actor:2:19: cannot write to $col, which can only be read")
}

// The twin of each search is a script that asks every actor where it is.
func TestSearchesByCellAgreeWithLookingAtEveryActor(t *testing.T) {
	s := start(t, files{
		"game.rules": someRules + "budget 1000000\n",
		"room.level": "size 1000x40\nstart 10 20\n",
		"rat.actor":  "body 1x1\n",
		"ogre.actor": "body 3x3\n",
		"hero.actor": `body 1x1
FUNC covers who x y w h
  SET r (PEEK(who, $kind) == @ogre)
  SET col (PEEK(who, $col))
  SET row (PEEK(who, $row))
  RET (w > 0 AND col + r >= x AND col - r < x + w AND row + r >= y AND row - r < y + h)
END
FUNC check x y w h
  ARR everyone
  ARR want
  ARR got
  ALL everyone
  SET rat 0
  EACH who everyone
    IF (covers(who, x, y, w, h))
      PUSH want who
    END
    IF (rat == 0 AND PEEK(who, $kind) == @rat AND covers(who, x, y, 1, 1))
      SET rat who
    END
  LOOP
  ALL_IN got x y w h
  ADD $a (COMPARE(got, want) != 0 OR ACTOR_AT(x, y, rat) != rat)
  ADD $b (rat != 0)
  ALL_IN got x y
  ADD $a (#got > 0 AND ACTOR_AT(x, y) != got[0])
END
every 1t:
  ARR rats
  MAKE rat (900 + RND(9)) (RND(9))
  MAKE ogre (900 + RND(40)) (RND(30))
  ALL rats rat
  ADD $a (#rats != COUNT(rat) OR rats[#rats - 1] >= $new OR rats[0] > rats[#rats / 2])
  PLACE rats[(RND(#rats))] (900 + RND(9)) (RND(9))
  CALL check (900 + RND(9)) (RND(9)) (RND(4)) (1 + RND(3))
  IF (RND(2))
    DESTROY rats[(RND(#rats))]
  END
  CALL check (890 + RND(20)) (RND(9)) (RND(40)) (1 + RND(30))
`})
	s.hold(150)
	equal(t, "disagreements", s.count("a"), 0)
	if s.count("b") < 20 {
		t.Errorf("only %d searches found a rat", s.count("b"))
	}
}

// BenchmarkSearchesAmong500Actors times a tick in which the hero makes 100 searches.
func BenchmarkSearchesAmong500Actors(b *testing.B) {
	for name, search := range map[string]string{
		"none":     "SET _n i",
		"ALL":      "ALL found rat",
		"ALL_IN":   "ALL_IN found (500 + i) 0 5 5",
		"ACTOR_AT": "ACTOR_AT _who (500 + i) 3",
	} {
		b.Run(name, func(b *testing.B) {
			s := start(b, files{
				"game.rules": "budget 100000\n",
				"room.level": "size 1000x40\nstart 10 20\n",
				"rat.actor":  "body 1x1\n",
				"hero.actor": "body 1x1\nenter:\n  FOR i 0 499\n    MAKE rat (500 + i % 100) (i / 100)\n  LOOP\n" +
					"every 1t:\n  ARR found\n  FOR i 0 99\n    " + search + "\n  LOOP\n",
			})
			s.hold(2)
			b.ReportAllocs()
			for b.Loop() {
				s.hold(1)
			}
		})
	}
}
