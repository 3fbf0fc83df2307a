package pack_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestEscapeNeedsAnActionAndTakesNoLinesBelowIt(t *testing.T) {
	for rules, want := range map[string]string{
		"escape jmup\n":           `game.rules:2:8: "jmup" is not an action; did you mean "jump"?`,
		"escape jump\n  oops 1\n": `game.rules:3:3: unknown key "oops"`,
	} {
		_, err := pack.Load(packtest.Files(map[string]string{"game.rules": "halfcell rules 1\n" + rules}), sim.Extensions{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives the error %v, not %q", rules, err, want)
		}
	}
}
