// Package packtest makes small packs for tests, so that each test can own its fixture.
package packtest

import (
	"maps"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

// Hall is a whole pack: a hero "@" who can run and jump along one long floor, and a gem for a test to place.
func Hall() map[string]string {
	return map[string]string{
		"pack.toml":        "format = 1\nid = \"hall\"\nname = \"The Hall\"\nstart = \"hall\"\nmax_view = \"100x30\"\n",
		"sprites/hero.txt": "@",
		"actors/hero.actor": `halfcell actor 1
speed 24
state run
  move walk steer
  takes touch
  on press jump -> jump
state jump
  move jump steer
  on land -> run
`,
		"actors/gem.actor":  "halfcell actor 1\nbody 1x1\nhits touch\n",
		"levels/hall.level": HallLevel,
	}
}

// HallLevel is Hall's level, for a test to add lines to. The hero starts on row 19.
const HallLevel = "halfcell level 1\nsize 400x25\nstart 10.5 20\nfill 0 20 400x5 solid\n"

// Files returns Hall with the given files added or replaced.
func Files(changes map[string]string) pack.Files {
	texts := Hall()
	maps.Copy(texts, changes)
	files := pack.Files{}
	for path, text := range texts {
		files[path] = pack.File{Path: path, Data: []byte(text)}
	}
	return files
}

// Save writes texts by their paths under dir, which it returns.
func Save(t testing.TB, dir string, texts map[string]string) string {
	t.Helper()
	for name, text := range texts {
		err := store.WriteFile(store.Disk{}, filepath.Join(dir, name), []byte(text))
		if err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Load returns Files, compiled.
func Load(t testing.TB, changes map[string]string) *pack.Pack {
	t.Helper()
	loaded, err := pack.Load(Files(changes), sim.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}
