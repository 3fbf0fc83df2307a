package player_test

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestFireAndUseAreUsefulOnlyWhereThePackAnswersToThem(t *testing.T) {
	const hero = "halfcell actor 1\nstate stand\n"
	hall := packtest.Hall()["levels/hall.level"]
	for _, c := range []struct {
		file, text string
		fire, use  bool
	}{
		{"actors/hero.actor", hero, false, false},
		{"actors/hero.actor", hero + "  on press fire -> stand\n", true, false},
		{"actors/hero.actor", hero + "  when $use -> stand\n", false, true},
		{"actors/hero.actor", hero + "  when $tapped -> stand\n", true, true},
		{"levels/hall.level", hall + "trigger lever 1 1 2x2 use: RESPAWN\n", false, true},
	} {
		texts := map[string]string{"actors/hero.actor": hero}
		texts[c.file] = c.text
		compiled := packtest.Load(t, texts).Compiled
		names := compiled.UsefulBindings(compiled.Bindings()).Names()
		if slices.Contains(names, "fire") != c.fire || slices.Contains(names, "use") != c.use {
			t.Errorf("the actions are %v with:\n%s", names, c.text)
		}
	}
}
