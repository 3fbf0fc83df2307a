//go:build unix

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestThePageOnPlaytestsShowsWhatIsPrinted(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "game")
	outcome(t, 0, "new", dir)
	saveFilesOf(t, "playtests.md", dir)
	asFromInside := strings.NewReplacer(dir+"/", "", dir, ".")
	all := asFromInside.Replace(outcome(t, 1, "test", dir))
	wantAll(t, all, "ok    The recorded start", "1 of 7 tests failed")
	for _, b := range blocksOf(t, "playtests.md") {
		switch b.language {
		case "output":
			wantAll(t, asFromInside.Replace(outcome(t, 0, "test", dir, "--only", "branch")), b.text)
		case "failure":
			wantAll(t, all, b.text)
		}
	}
}
