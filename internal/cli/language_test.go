package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/cli/commandline"
)

// TestMain has errors come in English, whatever the locale.
func TestMain(m *testing.M) {
	os.Setenv("LC_ALL", "C")
	os.Setenv("LANGUAGE", "")
	m.Run()
}

func TestProblemsAreInTheLanguageOfTheFlagOrTheLocale(t *testing.T) {
	program := filepath.Join(t.TempDir(), "a.duhasm")
	err := os.WriteFile(program, []byte("PRNT 1\n"), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		locale, flag, want string
		code               int
	}{
		{"C", "", `:1:1: unknown instruction "PRNT"; did you mean "PRINT"?`, commandline.ExitFailure},
		{"de_DE.UTF-8", "", `:1:1: unknown instruction "PRNT"`, commandline.ExitFailure},
		{"ru_RU.UTF-8", "", `:1:1: неизвестная инструкция "PRNT"`, commandline.ExitFailure},
		{"ru_RU.UTF-8", "--lang=zh", `:1:1: 未知指令 "PRNT"；是不是想写 "PRINT"？`, commandline.ExitFailure},
		{"fr_FR.UTF-8", "--lang=en", `:1:1: unknown instruction "PRNT"`, commandline.ExitFailure},
		{"C", "--lang=tlh", `no language "tlh"`, commandline.ExitUsage},
	} {
		t.Setenv("LC_ALL", c.locale)
		args := append([]string{"duhasm", "check", program}, strings.Fields(c.flag)...)
		var out strings.Builder
		code := App{Name: "halfcell", Games: []Game{{Name: "none"}}}.Run(t.Context(), args, &out, &out)
		if code != c.code || !strings.Contains(out.String(), c.want) {
			t.Errorf("in %s with %q: exit code %d and %q; want %q", c.locale, c.flag, code, out.String(), c.want)
		}
	}
}
