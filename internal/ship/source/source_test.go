package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"testing/fstest"
)

const engineMod = "module " + Module + "\n\ngo 1.26.0\n"

// tinyEngine stands in for the engine's module.
var tinyEngine = fstest.MapFS{
	"go.mod":    {Data: []byte(engineMod)},
	"go.sum":    {},
	"engine.go": {Data: []byte("package halfcell\n\nconst Name = \"tiny\"\n")},
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func engineAt(t *testing.T, parts ...string) string {
	t.Helper()
	dir := filepath.Join(parts...)
	must(t, os.CopyFS(dir, tinyEngine))
	return dir
}

func run(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// publish gives Go an empty module cache, and a proxy in a folder that has only the tiny engine.
func publish(t *testing.T, version string) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for name, file := range tinyEngine {
		entry, err := writer.Create(Module + "@" + version + "/" + name)
		must(t, err)
		_, err = entry.Write(file.Data)
		must(t, err)
	}
	must(t, writer.Close())
	proxy, stem := t.TempDir(), Module+"/@v/"+version
	must(t, os.CopyFS(proxy, fstest.MapFS{
		stem + ".info": {Data: []byte(`{"Version": "` + version + `"}`)},
		stem + ".mod":  {Data: []byte(engineMod)},
		stem + ".zip":  {Data: archive.Bytes()},
	}))
	t.Setenv("GOPROXY", "file:///"+strings.TrimPrefix(filepath.ToSlash(proxy), "/"))
	t.Setenv("GOMODCACHE", t.TempDir())
	t.Setenv("GOFLAGS", "-modcacherw -buildvcs=false")
	t.Setenv("GOSUMDB", "off")
	t.Setenv("GONOPROXY", "none")
}

func TestEachClueLeadsToTheSource(t *testing.T) {
	root := t.TempDir()
	clone, other := engineAt(t, root, "work", "engine"), engineAt(t, root, "home", "src", "halfcell")
	release := engineAt(t, root, "release", "source")
	for name, c := range map[string]struct {
		clues clues
		want  string
	}{
		"the variable comes first": {clues{named: other, builtIn: clone, programDir: filepath.Dir(release)}, other},
		"a release":                {clues{builtIn: clone, programDir: filepath.Dir(release)}, release},
		"where it was built":       {clues{builtIn: clone, workingDir: other}, clone},
		"a clone that has moved":   {clues{builtIn: filepath.Join(root, "gone"), workingDir: clone}, clone},
		"round the program":        {clues{programDir: filepath.Join(clone, "bin"), workingDir: other}, clone},
		"round the working folder": {clues{workingDir: filepath.Join(clone, "a", "b")}, clone},
		"in the working folder":    {clues{workingDir: filepath.Dir(other)}, other},
		"where the shell was":      {clues{workingDir: root, previousDir: clone}, clone},
		"at home":                  {clues{homeDir: filepath.Join(root, "home")}, other},
	} {
		tree, err := c.clues.find(t.Context())
		if err != nil || tree != (Tree{Dir: c.want}) {
			t.Errorf("%s: found %+v, %v", name, tree, err)
		}
	}
}

func TestAFailureSaysWhyAndWhatToDo(t *testing.T) {
	publish(t, "v1.0.0")
	empty := t.TempDir()
	for cause, c := range map[string]clues{
		"-trimpath":                 {version: "v1.0.0+dirty", workingDir: empty},
		"no longer in " + empty:     {version: "(devel)", builtIn: empty},
		"downloading v2.0.0 failed": {version: "v2.0.0"},
		"built from h1:other":       {version: "v1.0.0", sum: "h1:other"},
	} {
		_, err := c.find(t.Context())
		if !errors.Is(err, ErrNotFound) || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), Variable) {
			t.Errorf("want %s, have %v", cause, err)
		}
	}
	_, err := clues{named: empty, builtIn: engineAt(t, t.TempDir())}.find(t.Context())
	if err == nil || !strings.Contains(err.Error(), "has no go.mod") {
		t.Errorf("a wrong folder in the variable gives %v", err)
	}
}

func TestACloneAtAnotherCommitComesLastAndWithAWarning(t *testing.T) {
	_, err := exec.LookPath("git")
	if err != nil {
		t.Skip("there is no git")
	}
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	commit := func(message string) (dir, revision string) {
		dir = engineAt(t, t.TempDir())
		run(t, dir, "git", "init")
		run(t, dir, "git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "--allow-empty", "-m", message)
		return dir, run(t, dir, "git", "rev-parse", "HEAD")
	}
	right, revision := commit("right")
	wrong, _ := commit("wrong")
	tree, _ := clues{revision: revision, workingDir: wrong, previousDir: right}.find(t.Context())
	if tree != (Tree{Dir: right}) {
		t.Errorf("of two clones it found %+v", tree)
	}
	tree, _ = clues{revision: revision, workingDir: wrong}.find(t.Context())
	if tree.Dir != wrong || !strings.HasSuffix(tree.Warning, "built from "+revision[:7]) {
		t.Errorf("with only the wrong clone it found %+v", tree)
	}
}

func TestAModuleBuildsAgainstAFolderAndAgainstAPublishedVersion(t *testing.T) {
	publish(t, "v1.2.3")
	downloaded, err := clues{version: "v1.2.3"}.find(t.Context())
	must(t, err)
	t.Setenv("GOPROXY", "off")
	cached, err := clues{version: "v1.2.3", sum: downloaded.Sum}.find(t.Context())
	if cached != downloaded || cached.Version != "v1.2.3" {
		t.Fatalf("downloaded %+v, and then found %+v, %v", downloaded, cached, err)
	}
	for _, tree := range []Tree{cached, {Dir: engineAt(t, t.TempDir(), "a folder")}} {
		goMod, goSum, err := tree.ModuleFiles("game")
		must(t, err)
		dir := t.TempDir()
		must(t, os.CopyFS(dir, fstest.MapFS{
			"go.mod": {Data: goMod}, "go.sum": {Data: goSum},
			"game.go": {Data: []byte("package game\n\nimport \"" + Module + "\"\n\nconst Engine = halfcell.Name\n")},
		}))
		run(t, dir, "go", "build")
		if strings.Contains(string(goMod), "replace") != (tree.Version == "") {
			t.Errorf("for %+v the go.mod is\n%s", tree, goMod)
		}
	}
}

func TestAGameKnowsTheEngineThatItDependsOn(t *testing.T) {
	dir := t.TempDir()
	for want, engine := range map[clues]debug.Module{
		{version: "v1.0.0", sum: "h1:x"}: {Path: Module, Version: "v1.0.0", Sum: "h1:x"},
		{builtIn: dir}:                   {Path: Module, Version: "v0.0.0", Replace: &debug.Module{Path: dir}},
	} {
		var got clues
		got.readBuild(&debug.BuildInfo{
			Main: debug.Module{Path: "game", Version: "v9.0.0"}, Deps: []*debug.Module{&engine},
			Settings: []debug.BuildSetting{{Key: "vcs.revision", Value: "the game's"}},
		})
		if got != want {
			t.Errorf("have %+v, want %+v", got, want)
		}
	}
}

func TestThisTestFindsItsOwnSource(t *testing.T) {
	t.Setenv(Variable, "")
	tree, err := Find(t.Context())
	must(t, err)
	found, err := os.Stat(filepath.Join(tree.Dir, "internal", "ship", "source"))
	must(t, err)
	here, err := os.Stat(".")
	if err != nil || !os.SameFile(found, here) {
		t.Errorf("found %+v", tree)
	}
}
