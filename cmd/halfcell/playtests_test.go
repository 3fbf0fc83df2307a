package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/starter"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

func wantAll(t *testing.T, printed string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(printed, part) {
			t.Errorf("it does not say %q:\n%s", part, printed)
		}
	}
}

// After a change to what a game shows: go run ./cmd/halfcell test content/NAME --update
func TestTheBuiltInGamesPassTheirPlaytests(t *testing.T) {
	for _, game := range []string{"nightshift", "wick"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			wantAll(t, outcome(t, 0, "test", game), "No failures in "+game)
		})
	}
}

func TestEachNewPackPassesItsPlaytests(t *testing.T) {
	t.Parallel()
	for _, kind := range starter.Kinds() {
		if kind != starter.GoKind { // TestANewGoGameBuildsPassesItsTestAndPlays has that one
			dir := filepath.Join(t.TempDir(), kind)
			outcome(t, 0, "new", dir, "--kind", kind)
			wantAll(t, outcome(t, 0, "test", dir), "No failures")
		}
	}
}

const twoTests = `halfcell playtest 1
test "Standing"
  screen area 0 0 3x1
test "Running"
  hold right 1s
  expect x is 10
`

func TestTestSaysWhatFailedAndUpdatesScreens(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), packtest.Hall())
	wantAll(t, outcome(t, 1, "test", dir), "has no tests", filepath.Join("tests", "game.playtest"))
	packtest.Save(t, dir, map[string]string{"Tests/deep/A.Playtest": twoTests})
	wantAll(t, outcome(t, 1, "test", dir), "A.Playtest:3:3: this screen has no rows yet", "2 of 2 tests failed")
	wantAll(t, outcome(t, 1, "test", dir, "--update"),
		"ok    Standing", "FAIL  Running", "A.Playtest:6:10: at tick 60, expected x is 10, but found", "Wrote 1 screen")
	wantAll(t, outcome(t, 0, "test", dir, "--only", "STAND"), "(1 test)")
	wantAll(t, outcome(t, 1, "test", dir, "--only", "flying"), `no test has "flying"`)
	wantAll(t, outcome(t, 1, "test", dir, "--only", "deep/"), "1 of 2 tests failed")
	wantAll(t, outcome(t, 1, "test", dir, "--only", t.Name()), "no test has") // which the pack's own path has
	wantAll(t, outcome(t, 2, "test", "wick", "--update"), "needs a pack that is a folder")
}

func TestTestFindsThePackThatItIsIn(t *testing.T) {
	dir := packtest.Save(t, packtest.Save(t, t.TempDir(), packtest.Hall()), map[string]string{
		"tests/a.playtest":      twoTests,
		"tests/a/我的 b.playtest": "halfcell playtest 1\ntest \"Waiting\"\n  wait 1t\n",
	})
	t.Chdir(dir)
	wantAll(t, outcome(t, 1, "test"), "2 of 3 tests failed")
	wantAll(t, outcome(t, 1, "test", "tests/a.playtest"), "2 of 2 tests failed")
	wantAll(t, outcome(t, 0, "test", "tests/a"), "No failures in . (1 test)")
	t.Chdir("tests")
	wantAll(t, outcome(t, 1, "test", "."), "2 of 3 tests failed")
	wantAll(t, outcome(t, 0, "test", "a/我的 b.playtest"), "No failures in .. (1 test)")
}

func TestUpdateLeavesAFileThatItWouldSpoil(t *testing.T) {
	const latin1 = twoTests + "# caf\xe9\n"
	dir := packtest.Save(t, packtest.Save(t, t.TempDir(), packtest.Hall()), map[string]string{"tests/a.playtest": latin1})
	wantAll(t, outcome(t, 1, "test", dir, "--update", "--only", "standing"), "not UTF-8")
	after, _ := os.ReadFile(filepath.Join(dir, "tests", "a.playtest"))
	if string(after) != latin1 {
		t.Errorf("the file is now %q", after)
	}
}

func TestTestsAreCheckedAndAreNoPartOfTheGame(t *testing.T) {
	dir := packtest.Save(t, t.TempDir(), packtest.Hall())
	packed := func() string {
		name := filepath.Join(t.TempDir(), "game.zip")
		outcome(t, 0, "pack", dir, "-o", name)
		data, _ := os.ReadFile(name)
		return string(data)
	}
	before := packed()

	// An old pack may have anything in such a folder.
	packtest.Save(t, dir, map[string]string{"tests/run.sh": "exit 1", "tests/a.test": "\xff", "tests/a.replay": "?"})
	wantAll(t, outcome(t, 0, "check", dir), "No problems")

	packtest.Save(t, dir, map[string]string{"tests/a.playtest": "halfcell playtest 1\ntest \"A\"\n  level hal\n"})
	wantAll(t, outcome(t, 1, "check", dir), `a.playtest:3:9: no level "hal"; did you mean "hall"?`, "1 problem")
	files, err := pack.Open(dir)
	if err != nil || len(files) != len(packtest.Hall()) || packed() != before {
		t.Errorf("the tests have changed the pack: it has %d files, and %v", len(files), err)
	}
}
