// Package packtest makes small packs for tests, which so own their fixtures.
package packtest

import (
	"maps"
	"testing"

	"github.com/halfcell/halfcell/content"
	"github.com/halfcell/halfcell/world"
)

// Hall is a whole pack: a hero "@" who can run and jump along one long floor.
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
		"levels/hall.level": HallLevel,
	}
}

// HallLevel is Hall's level, for a test to add lines to. The hero starts on row 19.
const HallLevel = "halfcell level 1\nsize 400x25\nstart 10.5 20\nfill 0 20 400x5 solid\n"

// Load returns Hall with the given files added or replaced.
func Load(t testing.TB, changes map[string]string) *content.Pack {
	t.Helper()
	texts := Hall()
	maps.Copy(texts, changes)
	files := content.Files{}
	for path, text := range texts {
		files[path] = world.File{Path: path, Data: []byte(text)}
	}
	pack, err := content.Load(files, world.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}
