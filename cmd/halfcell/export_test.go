//go:build unix

package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/ship/cargo"
	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// withoutGo runs a program in a folder, with nothing on the PATH and an empty cache. It returns what that printed.
func withoutGo(t *testing.T, wantCode int, dir, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Dir = dir
	command.Env = []string{"PATH=", "HOME=" + t.TempDir()}
	output, err := command.CombinedOutput()
	if command.ProcessState.ExitCode() != wantCode {
		t.Fatalf("%v: %v, want exit code %d: %s", args, err, wantCode, output)
	}
	return string(output)
}

func expectWords(t *testing.T, text string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(text, word) {
			t.Errorf("there is no %q in\n%s", word, text)
		}
	}
}

func TestAnExportedExecutableIsTheGameAndNeedsNothing(t *testing.T) {
	t.Parallel()
	dir, hall := t.TempDir(), writeHall(t, nil)
	program := filepath.Join(dir, "thehall")
	packtest.Save(t, dir, map[string]string{"thehall": "an older export"})
	said := withoutGo(t, 0, dir, ptytest.Halfcell(t), "export", hall, "-o", "thehall")
	expectWords(t, said, "will lack its libraries' licences")
	want := rendered(t, ".jsonl", hall)
	testkit.Check(t, os.RemoveAll(hall))

	withoutGo(t, 0, dir, program, "render", "-o", "out.jsonl")
	if textOf(t, dir, "out.jsonl") != want {
		t.Error("it plays another game")
	}
	help := withoutGo(t, 0, dir, program, "--help")
	expectWords(t, help, "thehall [command]", "\n  edit ")
	if strings.Contains(help, "\n  new ") || strings.Contains(help, "\n  export ") {
		t.Errorf("it has an author's commands:\n%s", help)
	}
	game := ptytest.Start(t, ptytest.Config{}, program, "--mute")
	game.WaitFor("The Hall")
	game.WaitFor("> Play")
}

func TestAnExecutableTakesItsLicencesFromGosModuleCache(t *testing.T) {
	t.Parallel()
	program := filepath.Join(t.TempDir(), "game")
	testkit.Check(t, exec.Command(ptytest.Halfcell(t), "export", "wick", "-o", program).Run())
	printed := withoutGo(t, 0, ".", program, "licences")
	expectWords(t, printed, "The Halfcell authors", "The Go Authors", "github.com/gdamore/tcell/v2", "bitmapfont")
}

func TestAnExecutableWithoutEditors(t *testing.T) {
	t.Parallel()
	dungeon := ptytest.Build(t, "github.com/halfcell/halfcell/examples/dungeon")
	for exporter, args := range map[string][]string{ptytest.Halfcell(t): {"wick"}, dungeon: nil} {
		dir := t.TempDir()
		program := filepath.Join(dir, "game")
		here := runtime.GOOS + "/" + runtime.GOARCH
		withoutGo(t, 0, dir, exporter, append([]string{"export", "-o", program, "--no-editors", "--for", here}, args...)...)
		withoutGo(t, 0, dir, exporter, append([]string{"render", "-o", "want.txt"}, args...)...)
		withoutGo(t, 0, dir, program, "render", "-o", "got.txt")
		if textOf(t, dir, "got.txt") != textOf(t, dir, "want.txt") {
			t.Errorf("%s has exported another game", exporter)
		}
		if strings.Contains(withoutGo(t, 0, dir, program, "--help"), "\n  edit ") {
			t.Errorf("%s has left the editors in", exporter)
		}
	}
}

func TestAReleaseExportsForAnotherSystemWithoutGo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	halfcell := filepath.Join(dir, "release", "halfcell")
	program := testkit.Must(os.ReadFile(ptytest.Halfcell(t)))
	testkit.Check(t, store.WriteFile(store.Disk{}, halfcell, program))
	testkit.Check(t, os.Chmod(halfcell, 0o755))
	args := []string{"export", "-o", "game.exe", "--for", "windows/arm64"}
	expectWords(t, withoutGo(t, exitFailure, dir, halfcell, args...), "windows/arm64", "install Go", "release archive")
	expectWords(t, withoutGo(t, exitFailure, dir, halfcell, "export", "-o", "a.html"), "the web", "install Go")

	// This system's program stands in for the other's, so that the result can be run.
	var shipped bytes.Buffer
	testkit.Check(t, runtimes.Runtime{Program: program, Licences: []byte("Those of Windows.")}.Write(&shipped))
	packtest.Save(t, dir, map[string]string{"release/runtimes/windows-arm64.zip": shipped.String()})
	link := filepath.Join(dir, "link")
	testkit.Check(t, os.Symlink(halfcell, link))
	expectWords(t, withoutGo(t, 0, dir, link, args...), "Wrote game.exe", "windows/arm64")
	expectWords(t, withoutGo(t, 0, dir, filepath.Join(dir, "game.exe"), "--help"), "game [command]")
	expectWords(t, withoutGo(t, 0, dir, filepath.Join(dir, "game.exe"), "licences"), "Those of Windows.")
	packtest.Save(t, dir, map[string]string{"release/" + runtimes.ReleaseLicences: "Those of this system."})
	withoutGo(t, 0, dir, link, "export", "-o", "game")
	expectWords(t, withoutGo(t, 0, dir, filepath.Join(dir, "game"), "licences"), "Those of this system.")

	cut := testkit.Must(cargo.Attach(program, cargo.Cargo{Pack: make([]byte, 1<<20)}))[:len(program)+1]
	testkit.Check(t, store.WriteFile(store.Disk{}, halfcell, cut))
	if runtime.GOOS != "darwin" { // which refuses it sooner
		expectWords(t, withoutGo(t, exitFailure, dir, halfcell), "is damaged")
	}
}

// contentsOf returns the text of every plain file under the working folder.
func contentsOf(t *testing.T) map[string]string {
	texts := map[string]string{}
	testkit.Check(t, filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			texts[name] = textOf(t, name)
		}
		return err
	}))
	return texts
}

func TestExportRefusesAndChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	t.Setenv(runtimes.CacheVariable, t.TempDir())
	const endless = "halfcell actor 1\nstate idle\n  enter:\n    IF 1\n    LOOP\n"
	for name, changes := range map[string]map[string]string{
		"hall":    nil,
		"broken":  {"actors/gem.actor": "halfcell actor 1\nbodie 1x1\n"},
		"endless": {"actors/hero.actor": endless},
		"assets":  {"pack.toml": "format = 1\nid = \"a\"\ngo = true\n"},
	} {
		packtest.Save(t, packtest.Save(t, name, packtest.Hall()), changes)
	}
	packtest.Save(t, ".", map[string]string{"old": "kept", "old.html": "kept", "ingo/main.go": "package main"})
	testkit.Check(t, os.Symlink("old", "link"))
	outcome(t, 0, "pack", "hall", "-o", "hall.zip")
	before := contentsOf(t)

	for _, c := range []struct {
		code       int
		args, want string
	}{
		{exitUsage, "hall", "-o needs"},
		{exitUsage, "hall -o a.zip", "add --web"},
		{exitUsage, "hall -o a --web", ".zip or .html"},
		{exitUsage, "hall -o a.html --for linux/amd64", "a page plays on every system"},
		{exitUsage, "hall -o a.exe", "--for windows/amd64"},
		{exitUsage, "hall -o a --for windows", "windows/amd64, windows/arm64"},
		{exitUsage, "hall -o a.htlm", "no .htlm file"},
		{exitUsage, "hall -o a.tar.gz --for linux/amd64", "no .gz file"},
		{exitUsage, "hall a.html", "put -o before"},
		{exitFailure, "nothing -o old", "nothing: no such file"},
		{exitFailure, "broken -o old", "gem.actor:2:1"},
		{exitFailure, "endless -o old", "does not run"},
		{exitFailure, "assets -o old", "written in Go"},
		{exitFailure, "ingo -o old", "go run . export"},
		{exitFailure, "hall -o hall", "it is a folder"},
		{exitFailure, "hall -o link", "it is a link"},
		{exitFailure, "hall -o nowhere/a", "there is no folder nowhere"},
		{exitFailure, "hall -o hall/pack.toml", "made from it"},
		{exitFailure, "hall.zip -o hall.zip --web", "made from it"},
		{exitFailure, "hall -o old.html", "install Go"},
	} {
		expectWords(t, outcome(t, c.code, strings.Fields("export "+c.args)...), c.want)
		if !maps.Equal(contentsOf(t), before) {
			t.Fatalf("%s has changed the files", c.args)
		}
	}
	t.Chdir("hall")
	expectWords(t, outcome(t, exitUsage, "export", "-o", "../a"), "export . -o")
}
