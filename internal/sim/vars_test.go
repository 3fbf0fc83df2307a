package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/pack/compiled"
)

func TestEveryOneOfManyVarsIsClonedHashedAndTakenThroughDoors(t *testing.T) {
	var hero strings.Builder
	for i := range compiled.MaxVars {
		fmt.Fprintf(&hero, "VAR v%d %d\n", i, i)
	}
	hero.WriteString("body 1x1\nwhen $a == 1:\n  SET v255 $b\n  SET $a 0\n  SET $b 0\n")
	hero.WriteString("when $c == 1:\n  SET $c 0\n  GOTO room start\n")
	s := start(t, files{"hero.actor": hero.String()})
	twin := &trial{TB: t, World: s.Clone()}
	for value, world := range []*trial{s, twin} {
		world.SetCounter("a", 1)
		world.SetCounter("b", int64(1000+value))
		world.hold(2)
	}
	equal(t, "the last VAR", s.varOf(s.Hero(), "v255"), 1000)
	equal(t, "that of the clone", twin.varOf(twin.Hero(), "v255"), 1001)
	equal(t, "the hashes are the same", s.Hash() == twin.Hash(), false)

	s.SetCounter("c", 1)
	s.arrive()
	equal(t, "after a door", s.varOf(s.Hero(), "v255"), 1000)
}
