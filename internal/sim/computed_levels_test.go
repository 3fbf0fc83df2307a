package sim_test

import (
	"errors"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

// withCave returns a pack whose first level runs an action. Only the cave has a ledge.
func withCave(action string) files {
	return files{
		"game.rules": "array levels = @room @cave @hero\nFUNC visit where\n  GOTO (where) ledge\nEND\n",
		"room.level": room + "on start:\n  " + action + "\n",
		"cave.level": room + "place ledge 50 20\n",
	}
}

func TestGotoTakesALevelThatIsWorkedOut(t *testing.T) {
	for _, action := range []string{
		"GOTO $levels[1] ledge",
		"GOTO @cave ledge",
		"IF $tick < 0\n    GOTO room start\n  END\n  GOTO $levels[1] ledge",
	} {
		s := start(t, withCave(action))
		s.until(func() bool { return s.LevelName() == "cave" })
		equal(t, action, s.Hero().Pos, at(50, 20))
	}
}

func TestGotoFailsForALevelOrAPlaceThatIsNotThere(t *testing.T) {
	for action, want := range map[string]string{
		"GOTO $levels[0] ledge": `no place in level room called "ledge"`,
		"GOTO $levels[2] ledge": `no level "hero"`,
		"GOTO $tick ledge":      "0 is a number, where the level's name is needed",
	} {
		s := start(t, withCave(action))
		s.Tick(input.Buttons{})
		var faults error
		for _, fault := range s.Faults() {
			faults = errors.Join(faults, fault)
		}
		contains(t, faults, want)
		equal(t, "the fade", s.Fade(), 0)
	}
}

func TestGotoIsCheckedAsThePackLoadsWhereItCanBe(t *testing.T) {
	for action, want := range map[string]string{
		"GOTO @room ledge":                   `no place in level room called "ledge"`,
		"SET next @cave\n  GOTO next start":  `no level "next"; did you mean "(next)"?`,
		"ARR next 1\n  GOTO next[0] start":   `did you mean "(next[0])"?`,
		"SET next @cave\n  GOTO caves start": `did you mean "cave"?`,
	} {
		_, err := compileFiles(withCave(action), sim.Extensions{})
		contains(t, err, want)
	}
}
