package duhasm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/duhasm"
	"github.com/halfcell/halfcell/internal/format/dialect"
)

func TestACheckedLibraryActsTheSameWithOnlyWhatIsCalled(t *testing.T) {
	libraries := map[string]string{
		"base": "VAR start (odd(3))\nFUNC odd n\n RET (n > 0 AND !odd(n - 1))\nEND\n" +
			"FUNC pay n\n ADD $lives (n + start)\nEND\nFUNC never\n RET 987654\nEND",
		"top": "USE \"base\"\nFUNC twice n\n CALL pay n\n CALL pay n\nEND",
	}
	for _, isChecked := range []bool{false, true} {
		host := actorHost()
		host.Library = func(name, _ string) (string, []byte, error) { return name, []byte(libraries[name]), nil }
		dialect.Of(host).Checked = func(string) bool { return isChecked }
		var src duhasm.Source
		src.Declare(fragment(`USE "top"`))
		action := src.Action(fragment("CALL twice 10"))
		unit, err := host.CompileUnit(&src)
		if err != nil {
			t.Fatal(err)
		}
		var runner duhasm.Runner[*actor]
		bug, vars := &actor{}, []int64{0}
		got := fmt.Sprint(runner.Init(unit, bug, vars, nil), runner.Run(unit, action, bug, vars, nil))
		hasUncalled := strings.Contains(unit.Disassemble(), "987654")
		if got != "<nil> <nil>" || bug.lives != 22 || hasUncalled == isChecked {
			t.Errorf("checked %v: errors %s, %d lives, the uncalled function is there: %v", isChecked, got, bug.lives, hasUncalled)
		}

		src.Guard(fragment("(twice(1))"))
		_, err = host.CompileUnit(&src)
		if !strings.Contains(fmt.Sprint(err), "at base:6, setting $lives changes something") {
			t.Errorf("checked %v: a guard that pays gives %v", isChecked, err)
		}
	}
}
