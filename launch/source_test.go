package launch

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func TestTheSourceIsTheFolderThatHoldsJustTheEmbeddedFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	packtest.Save(t, "cmd/game", map[string]string{
		"main.go":                      "package main",
		"a-copy/sprites/moth.txt":      "an older moth",
		"data/assets/sprites/moth.txt": "}i{",
	})
	absolute, _ := filepath.Abs("cmd/game/main.go")
	embedded := fstest.MapFS{"data/assets/sprites/moth.txt": {Data: []byte("}i{")}}
	inside, _ := fs.Sub(embedded, "data/assets")
	other := fstest.MapFS{"sprites/moth.txt": {Data: []byte(">O<")}}
	const folder = "cmd/game/data/assets"
	cases := []struct {
		files        fs.FS
		caller, want string
	}{
		{embedded, absolute, folder},
		{inside, absolute, folder},
		{embedded, "example.org/module/cmd/game/main.go", folder},
		{embedded, "example.org/module/elsewhere/main.go", ""},
		{other, absolute, ""},
		{nil, absolute, ""},
	}
	for i, c := range cases {
		got := filepath.ToSlash(findSource(c.files, c.caller))
		if got != c.want {
			t.Errorf("case %d: the source is %q, not %q", i, got, c.want)
		}
	}
}

func TestOnlyTheProgramsOfGoRunLookForTheirSource(t *testing.T) {
	cached := "/home/ada/.cache/go-build/3f/" + strings.Repeat("3f", 32) + "-d/moth"
	paths := map[string]bool{
		cached:                             true,
		"/tmp/go-build123/b001/exe/moth":   true,
		"/tmp/go-build123/b001/moth.test":  false,
		"/home/ada/go-builds/moth/exe/one": false,
	}
	for path, want := range paths {
		if goRunPath.MatchString(path) != want {
			t.Errorf("%s is taken for go run's: %v", path, !want)
		}
	}
}
