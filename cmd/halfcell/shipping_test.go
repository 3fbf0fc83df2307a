package main

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// namesInZip returns the paths of a zip's files.
func namesInZip(t *testing.T, name string) []string {
	t.Helper()
	archive, err := zip.OpenReader(name)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	var names []string
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	return names
}

func TestNoticesSurvivePackingAndRepacking(t *testing.T) {
	isKept := map[string]bool{
		"README": true, "readme.fr.md": true, "LICENSE-APACHE-2.0": true, "COPYING.LESSER": true, "AUTHORS.txt": true,
		"LICENSES/CC0-1.0.txt": true, "sound/Credits.md": true, "FILE_ID.DIZ": true,
		"README.md~": false, "LICENSE.bak": false, "sprites/credits.xp": false, "drafts/README": false, "newsletter.md": false,
	}
	files := map[string]string{}
	for name := range isKept {
		files[name] = "caf\xe9"
	}
	first, second := filepath.Join(t.TempDir(), "a.zip"), filepath.Join(t.TempDir(), "b.zip")
	outcome(t, 0, "pack", writeHall(t, files), "-o", first)
	outcome(t, 0, "pack", first, "-o", second)
	packed := namesInZip(t, second)
	for name, want := range isKept {
		if slices.Contains(packed, name) != want {
			t.Errorf("the zip has %s: %v", name, !want)
		}
	}
	before, _ := os.ReadFile(first)
	after, _ := os.ReadFile(second)
	if !bytes.Equal(before, after) {
		t.Error("repacking changed the zip")
	}
	if rendered(t, ".jsonl", second) != rendered(t, ".jsonl", writeHall(t, nil)) {
		t.Error("the notices made it another game")
	}
}

func TestANoticeBesideAWrappedPackIsKept(t *testing.T) {
	files := map[string]string{"README.md": "outer", "LICENSE": "outer", "game/LICENSE": "inner"}
	for key, file := range packtest.Files(nil) {
		files["game/"+key] = string(file.Data)
	}
	name := filepath.Join(t.TempDir(), "a.zip")
	outcome(t, 0, "pack", packtest.Save(t, t.TempDir(), files), "-o", name)
	want := filepath.Join(t.TempDir(), "b.zip")
	outcome(t, 0, "pack", writeHall(t, map[string]string{"README.md": "outer", "LICENSE": "inner"}), "-o", want)
	got, _ := os.ReadFile(name)
	wanted, _ := os.ReadFile(want)
	if !bytes.Equal(got, wanted) {
		t.Errorf("the zip has %v, or the wrong licence", namesInZip(t, name))
	}
}

func TestAnExportedModKeepsItsNotices(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HALFCELL_HOME", home)
	game := writeHall(t, nil)
	packtest.Save(t, filepath.Join(home, "mods", "hall"), map[string]string{"sprites/gem.txt": "o", "README.md": "mine"})
	name := filepath.Join(t.TempDir(), "mod.zip")
	outcome(t, 0, "mod", "export", "--pack", game, "-o", name)
	got := namesInZip(t, name)
	if !slices.Equal(got, []string{"README.md", "sprites/gem.txt"}) {
		t.Errorf("the mod has %v", got)
	}
}

func TestSpoiltTextIsNotShipped(t *testing.T) {
	const notUTF8 = "this is not UTF-8 text"
	for program, code := range map[string]int{"CONST a \"caf\xe9\"\n": exitFailure, "; caf\xe9\n": 0} {
		game := writeHall(t, map[string]string{"programs/lib.duhasm": program, "programs/a.duhasm": "USE \"lib\"\n"})
		main := filepath.Join(game, "programs", "a.duhasm")
		for _, said := range []string{
			outcome(t, code, "pack", game, "-o", filepath.Join(t.TempDir(), "a.zip")),
			outcome(t, code, "duhasm", "check", main),
			outcome(t, exitFailure, "check", game),
			outcome(t, 0, "render", game, "-o", filepath.Join(t.TempDir(), "a.txt")),
		} {
			if strings.Count(said, notUTF8) != 1 || !strings.Contains(said, "lib.duhasm:1:") {
				t.Errorf("%q gives %s", program, said)
			}
		}
		outcome(t, 0, "duhasm", "run", "--headless", main)
	}
}
