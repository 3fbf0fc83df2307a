//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

const untidy, tidied = "CLS\nif  1\ncls\nend", "CLS\nIF 1\n  CLS\nEND\n"

func TestFmtTidiesWhatItCanAndLeavesTheRestWhole(t *testing.T) {
	files := map[string]string{
		"a b/one.duhasm":    untidy,
		"broken.duhasm":     "IF  1\n",
		"done.duhasm":       tidied,
		"later.DUHASM":      untidy,
		".git/old.duhasm":   untidy,
		"udev/99-pad.rules": "KERNEL==\"js0\"\n",
		"text/en.toml":      "a   = \"b\"",
	}
	t.Chdir(packtest.Save(t, t.TempDir(), files))
	wantFiles := func() {
		t.Helper()
		for name, want := range files {
			if textOf(t, name) != want {
				t.Errorf("%s is %q, want %q", name, textOf(t, name), want)
			}
		}
	}
	const broken = "broken.duhasm:1:1: this IF is not closed\n"
	const notTidy = ":2: this is not tidy; run halfcell fmt\n"
	one := filepath.Join("a b", "one.duhasm")

	got := outcome(t, 1, "fmt", "--check")
	if got != one+notTidy+broken+"later.DUHASM"+notTidy {
		t.Errorf("the check printed\n%s", got)
	}
	wantFiles()

	got = outcome(t, 1, "fmt")
	if got != one+"\nlater.DUHASM\n"+broken {
		t.Errorf("it printed\n%s", got)
	}
	files["a b/one.duhasm"], files["later.DUHASM"] = tidied, tidied
	wantFiles()

	got = outcome(t, 0, "fmt", "--check", "a b", "later.DUHASM") + outcome(t, 0, "fmt", "a b", "later.DUHASM")
	if got != "" {
		t.Errorf("a second run printed\n%s", got)
	}
}

func TestFmtFollowsOnlyALinkThatItIsGiven(t *testing.T) {
	outside := packtest.Save(t, t.TempDir(), map[string]string{"a.duhasm": untidy})
	t.Chdir(packtest.Save(t, t.TempDir(), map[string]string{"own.duhasm": tidied}))
	err := os.Symlink(filepath.Join(outside, "a.duhasm"), "link.duhasm")
	if err != nil {
		t.Skip("there can be no links here:", err)
	}
	testkit.Check(t, os.Symlink(outside, "folder"))
	outcome(t, 0, "fmt", "--check")
	outcome(t, 0, "fmt", "link.duhasm")
	if textOf(t, outside, "a.duhasm") != tidied {
		t.Error("the file behind the link is as it was")
	}
}

func TestFmtRefusesAPathWithNothingToFormat(t *testing.T) {
	t.Chdir(packtest.Save(t, t.TempDir(), map[string]string{"game.zip": ""}))
	for path, want := range map[string]string{
		".":        ".: there is nothing to format here; fmt reads .actor .duhasm",
		"game.zip": "game.zip: this cannot be formatted",
		"missing":  "missing",
	} {
		got := outcome(t, 1, "fmt", "--check", path)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestAllThatComesWithTheEngineIsTidy(t *testing.T) {
	t.Chdir(checkout)
	outcome(t, 0, "fmt", "--check", "content", "examples", "internal/pack/starter", "internal/console/system")
}

// blockOfEditors returns the text in editors.md that has two words after its fence.
func blockOfEditors(t *testing.T, language, tag string) string {
	t.Helper()
	for _, b := range blocksOf(t, "editors.md") {
		if b.language == language && b.action == tag {
			return b.text
		}
	}
	t.Fatalf("the page has no block %s %s", language, tag)
	return ""
}

func TestFmtDoesAsTheManualShows(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), map[string]string{"a.actor": blockOfEditors(t, "actor", "untidy")})
	outcome(t, 0, "fmt", dir)
	if textOf(t, dir, "a.actor") != blockOfEditors(t, "actor", "tidy") {
		t.Errorf("got\n%s", textOf(t, dir, "a.actor"))
	}
}
