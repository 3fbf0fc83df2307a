package runtimes

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/ship/source"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
)

// machine is a halfcell in a folder, with an empty cache, and a clone of an engine that only prints a word.
type machine struct {
	finder
	t    *testing.T
	tree source.Tree
	said bytes.Buffer
}

func newMachine(t *testing.T) *machine {
	m := &machine{t: t, tree: source.Tree{Dir: t.TempDir()}}
	m.finder = finder{program: filepath.Join(t.TempDir(), "halfcell"), cacheDir: t.TempDir(), progress: &m.said}
	m.findSource = func(context.Context) (source.Tree, error) { return m.tree, nil }
	save(t, m.program, "version one")
	save(t, filepath.Join(m.tree.Dir, "go.mod"), "module "+source.Module+"\n")
	m.edit(`print("first-word")`)
	return m
}

func save(t *testing.T, name, text string) {
	testkit.Check(t, store.WriteFile(store.Disk{}, name, []byte(text)))
}

func (m *machine) edit(statement string) {
	save(m.t, filepath.Join(m.tree.Dir, "cmd", "halfcell", "main.go"), "package main\nfunc main() {"+statement+"}\n")
}

// expect finds the runtime for this system, and checks its word, and whether it was built just now.
func (m *machine) expect(word string, isBuilt bool) {
	m.t.Helper()
	m.said.Reset()
	found, err := m.find(m.t.Context(), Here())
	testkit.Check(m.t, err)
	if !bytes.Contains(found.Program, []byte(word)) || strings.Contains(m.said.String(), "Compiling") != isBuilt {
		m.t.Errorf("want %s, built: %t; it said %q", word, isBuilt, &m.said)
	}
}

func (m *machine) expectError(words ...string) error {
	m.t.Helper()
	_, err := m.find(m.t.Context(), Here())
	for _, word := range words {
		if !strings.Contains(fmt.Sprint(err), word) {
			m.t.Errorf("the error lacks %q: %v", word, err)
		}
	}
	return err
}

func TestARuntimeIsBuiltOnceForEachVersion(t *testing.T) {
	m := newMachine(t)
	m.expect("first-word", true)
	save(t, filepath.Join(m.tree.Dir, "mygame", "pack.toml"), "a game in the clone")
	m.expect("first-word", false)
	m.edit(`print("second-word")`)
	m.expect("second-word", true)

	m.edit(`print("third-word")`)
	m.tree.Warning = "the clone has moved on"
	m.expect("second-word", false)
	save(t, m.program, "version two")
	m.expect("third-word", true)
	if !strings.Contains(m.said.String(), m.tree.Warning) {
		t.Errorf("it said only %q", &m.said)
	}

	m.findSource = func(context.Context) (source.Tree, error) { return source.Tree{}, source.ErrNotFound }
	m.expect("third-word", false)
	t.Setenv("PATH", "")
	m.expect("third-word", false)
}

func TestACacheThatIsDamagedOrMissingOnlyCostsTime(t *testing.T) {
	m := newMachine(t)
	cached := testkit.Must(openCache(m.cacheDir, m.program))
	save(t, filepath.Join(string(cached), Here().FileName()), "PK, and no more")
	m.expect("first-word", true)
	m.expect("first-word", false)
	for _, m.cacheDir = range []string{"", m.program} {
		m.expect("first-word", true)
		if !strings.Contains(m.said.String(), "could not be kept") {
			t.Errorf("it said only %q", &m.said)
		}
	}
}

func TestEachFailureSaysWhy(t *testing.T) {
	m := newMachine(t)
	m.edit("misspelt()")
	m.expectError("main.go:2", "undefined: misspelt", m.tree.Dir)
	m.findSource = func(context.Context) (source.Tree, error) { return source.Tree{}, source.ErrNotFound }
	m.expectError(source.ErrNotFound.Error())
	t.Setenv("PATH", "")
	err := m.expectError("install Go", "release archive", Here().String())
	if !errors.Is(err, ErrNoGo) {
		t.Errorf("%v is not ErrNoGo", err)
	}
}

func TestAReleaseNeedsNoGo(t *testing.T) {
	m := newMachine(t)
	t.Setenv("PATH", "")
	var file strings.Builder
	testkit.Check(t, Runtime{Program: []byte("shipped-word")}.Write(&file))
	name := filepath.Join(filepath.Dir(m.program), ReleaseFolder, Here().FileName())
	save(t, name, file.String())
	m.expect("shipped-word", false)
	save(t, name, file.String()[:file.Len()/2])
	m.expectError(name, "Unpack the release again")
}

func TestOnlyTheLatestCachesAreKept(t *testing.T) {
	parent := t.TempDir()
	names := []string{"a", "b", "c", "d", "e"}
	for i, name := range names {
		names[i] = strings.Repeat(name, 24)
	}
	for age, name := range append(slices.Clone(names[1:]), "someone else's") {
		save(t, filepath.Join(parent, name, "file"), "")
		testkit.Check(t, os.Chtimes(filepath.Join(parent, name), time.Time{}, time.Unix(int64(1e9-age), 0)))
	}
	testkit.Check(t, cache(filepath.Join(parent, names[0])).put(Here(), Runtime{}))
	var left []string
	for _, entry := range testkit.Must(os.ReadDir(parent)) {
		left = append(left, entry.Name())
	}
	if !slices.Equal(left, append(names[:keptCaches], "someone else's")) {
		t.Errorf("there are %v", left)
	}
}

func TestAGameInGoFindsItsOwnSource(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	main := filepath.Join(dir, "main.go")
	save(t, filepath.Join(dir, "go.mod"), "module mygame\n")
	save(t, main, "package main\nfunc main() {}\n")
	for _, c := range []struct {
		workingDir, path, mainFile string
		want                       Build // its zero value is an error
	}{
		{elsewhere, "mygame", main, Build{Dir: dir, Package: "mygame"}},
		{dir, "mygame", "mygame/main.go", Build{Dir: ".", Package: "mygame"}},
		{elsewhere, "mygame", "mygame/main.go", Build{}},
		{dir, "othergame", "othergame/main.go", Build{}},
		{elsewhere, looseFiles, main, Build{Dir: dir, Package: "."}},
		{elsewhere, looseFiles, "./main.go", Build{}},
	} {
		t.Chdir(c.workingDir)
		got, err := findOwn(t.Context(), &debug.BuildInfo{Path: c.path}, c.mainFile)
		if got.Dir != c.want.Dir || got.Package != c.want.Package || (err == nil) != (got.Dir != "") {
			t.Errorf("%+v gives %+v, %v", c, got, err)
		}
	}
}
