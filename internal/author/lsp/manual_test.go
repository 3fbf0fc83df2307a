package lsp

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
)

var update = flag.Bool("update", false, "copy the manual's rows into the folder manual")

func TestTheEmbeddedRowsAreTheManuals(t *testing.T) {
	const variable = "(?m)^\\| `\\$.*\n"
	for page, rows := range map[string]string{
		"scripts.md": variable,
		"duhasm.md":  variable,
		"packs.md":   "(?m)^\\| `id` (?:.+\n)+",
	} {
		text := strings.ReplaceAll(string(testkit.Must(os.ReadFile("../../../docs/"+page))), "\r\n", "\n")
		want := strings.Join(regexp.MustCompile(rows).FindAllString(text, -1), "")
		if *update {
			testkit.Check(t, os.WriteFile("manual/"+page, []byte(want), 0o666))
		}
		got := strings.ReplaceAll(string(testkit.Must(os.ReadFile("manual/"+page))), "\r\n", "\n")
		if want == "" || got != want {
			t.Errorf("the rows of docs/%s have changed; run: go test ./internal/author/lsp -update", page)
		}
	}
}

func TestEachVariableThatIsOfferedExists(t *testing.T) {
	for _, r := range variablesOf("game.rules") {
		for _, name := range r.names {
			if !(sim.Extensions{}).HasVariable(strings.TrimPrefix(name, "$")) {
				t.Errorf("there is no %s", name)
			}
		}
	}
}
