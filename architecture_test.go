package halfcell_test

import (
	"path"
	"slices"
	"strings"
	"testing"
)

// TestImportsPointOneWay checks the tiers of docs/architecture.md: a package imports none of a later one.
func TestImportsPointOneWay(t *testing.T) {
	tiers := [][]string{
		{"grid"},
		{"layers", "lighting", "palettes", "input", "duhasm", "i18n"},
		{"sprites"},
		{"internal/sim"},
		{"world", "internal/pack"},
		{"."},
		{"internal/player"},
		{"internal/player/inspector", "play"},
		{"editor"},
		{"internal/cli"},
		{"launch"},
	}
	tierOf := func(dir string) int {
		return slices.IndexFunc(tiers, func(tier []string) bool { return slices.Contains(tier, dir) })
	}
	for dir, files := range sources(t) {
		for i := 0; !strings.HasSuffix(dir, " test") && i < len(files); i++ {
			for _, spec := range files[i].Imports {
				target := strings.Trim(spec.Path.Value, `"`)
				own, isOwn := strings.CutPrefix(target, "github.com/halfcell/halfcell")
				own = path.Join(".", own)
				switch {
				case strings.Contains(target, "/tcell/") && dir != "internal/term",
					isOwn && own == "content/nightshift" && dir != "cmd/halfcell" && dir != "internal/testkit/footage",
					isOwn && tierOf(dir) >= 0 && tierOf(own) >= tierOf(dir):
					t.Errorf("%s imports %s", dir, target)
				}
			}
		}
	}
}
