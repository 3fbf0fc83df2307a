package command_test

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/server/command"
	"github.com/halfcell/halfcell/internal/testkit"
)

func TestTheManualHasEachFlagAndEachLimitsDefault(t *testing.T) {
	page := string(testkit.Must(os.ReadFile("../../../docs/server.md")))
	var help strings.Builder
	command.Program{Name: "server"}.Run(t.Context(), []string{"--help"}, &help, io.Discard)
	flags := regexp.MustCompile(`(?m)^ +(--[a-z-]+) .*?(?:\(default (\d.*)\))?$`).FindAllStringSubmatch(help.String(), -1)
	if len(flags) == 0 {
		t.Fatalf("the help has no flags:\n%s", help.String())
	}
	asTyped := strings.NewReplacer("m0s", "m", ".0 ", "", " ", "")
	for _, flag := range flags {
		row := "| `" + flag[1] + "` |"
		if flag[2] != "" {
			row += " " + asTyped.Replace(flag[2]) + " |"
		}
		if !strings.Contains(page, "\n"+row) {
			t.Errorf("docs/server.md has no row that starts with %s", row)
		}
	}
}
