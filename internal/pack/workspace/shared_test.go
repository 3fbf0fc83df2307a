package workspace_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestAFileThatMakesASharedPackTooLargeIsLeftOutOfTheMod(t *testing.T) {
	home := store.NewHome(&store.Memory{}, "home")
	for name, text := range map[string]string{
		"sprites/hero.txt":  "%",
		"levels/vast.level": "halfcell level 1\nsize 8000x1000\nstart 1 1\n",
	} {
		testkit.Check(t, store.WriteFile(home.Store, filepath.Join(home.ModDir("hall"), name), []byte(text)))
	}
	work := workspace.Over(packtest.Load(t, nil).Shared(), home)
	skipped := fmt.Sprint(work.Skipped())
	if !strings.Contains(skipped, "vast.level") || !strings.Contains(skipped, "at most") {
		t.Errorf("what is left out: %v", skipped)
	}
	if string(work.Pack().Files["sprites/hero.txt"].Data) != "%" {
		t.Error("the rest of the mod is left out too")
	}
}
