package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// The exit codes that the manual promises.
const (
	exitFailure = 1
	exitUsage   = 2
)

// writeHall writes the test pack, with the given files over it, into a new folder.
func writeHall(t *testing.T, changes map[string]string) string {
	t.Helper()
	return packtest.Save(t, packtest.Save(t, t.TempDir(), packtest.Hall()), changes)
}

func rendered(t *testing.T, ext string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "out"+ext)
	var stderr bytes.Buffer
	code := run(t.Context(), append([]string{"render", "-o", path}, args...), &stderr, &stderr)
	if code != 0 {
		t.Fatalf("render %v exited with %d: %s", args, code, &stderr)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRenderIsDeterministicAndIgnoresSettingsAndLocale(t *testing.T) {
	for _, ext := range []string{".txt", ".ans", ".jsonl", ".png", ".gif", ".cast"} {
		t.Setenv("HALFCELL_HOME", t.TempDir())
		t.Setenv("LC_ALL", "C")
		plain := rendered(t, ext, "--ticks", "5..9")
		t.Setenv("HALFCELL_HOME", writeHall(t, map[string]string{"settings.toml": "format = 1\nmode = \"2bit\"\nlanguage = \"ru\"\n"}))
		t.Setenv("LC_ALL", "zh_CN.UTF-8")
		if rendered(t, ext, "--ticks", "5..9") != plain {
			t.Errorf("%s came out differently the second time", ext)
		}
		if ext != ".txt" && rendered(t, ext, "--ticks", "5..9", "--mode", "Game Boy") == plain {
			t.Errorf("--mode changed nothing in %s", ext)
		}
	}
}

func TestRenderPlaysAReplayOverTheGivenTicks(t *testing.T) {
	pack := writeHall(t, map[string]string{"run.replay": "halfcell replay 1\r\n0 +right\r\n29 -right"})
	replay := filepath.Join(pack, "run.replay")
	for ticks, want := range map[string][2]string{"": {`"tick":1,`, `"tick":30,`}, "3": {`"tick":1,`, `"tick":3,`}, "0..2": {`"tick":0,`, `"tick":2,`}} {
		lines := strings.Split(strings.TrimSpace(rendered(t, ".jsonl", pack, "--replay", replay, "--ticks", ticks)), "\n")
		if !strings.Contains(lines[0], want[0]) || !strings.Contains(lines[len(lines)-1], want[1]) {
			t.Errorf("--ticks %q runs from %.20s to %.20s", ticks, lines[0], lines[len(lines)-1])
		}
	}
	got := strings.Split(rendered(t, ".txt", pack, "--replay", replay), "\n")[19]
	if got != strings.Repeat(" ", 21)+"@" {
		t.Errorf("after half a second the hero's row is %q", got)
	}
}

func TestExitCodesAndMessages(t *testing.T) {
	broken := writeHall(t, map[string]string{"levels/hall.level": packtest.HallLevel + "stamp hreo 1 1\n"})
	out := filepath.Join(t.TempDir(), "kept.txt")
	err := os.WriteFile(out, []byte("kept"), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		args string
		code int
		says string
	}{
		{"rendr", 2, `did you mean "render"?`},
		{"render", 2, "-o needs a file"},
		{"render -o x.bmp", 2, ".png"},
		{"render -o OUT --ticks 9..3", 2, "--ticks takes"},
		{"render -o OUT --size 0x5", 2, "--size takes"},
		{"render -o OUT --mode gamboy", 2, `did you mean "gameboy"?`},
		{"render -o OUT --colors 255", 2, `did you mean "256"?`},
		{"render -o OUT --lang tlh", 2, "tlh"},
		{"render -o OUT --frames 3", 2, "unknown flag"},
		{"render -o OUT --level dokcs", 1, `did you mean "docks"?`},
		{"render -o OUT --mode nowhere.gpl", 1, "nowhere.gpl"},
		{"render -o OUT/below.txt", 1, "cannot write"},
		{"render -o OUT no/such/pack", 1, "no/such/pack"},
		{"render -o OUT OUT", 1, "neither a folder nor a whole zip"},
		{"render -o OUT BROKEN", 1, `hall.level:5:7: no sprite "hreo"; did you mean "hero"?`},
	} {
		args := strings.Fields(c.args)
		for i := range args {
			args[i] = strings.NewReplacer("OUT", out, "BROKEN", broken).Replace(args[i])
		}
		var stdout, stderr bytes.Buffer
		code := run(t.Context(), args, &stdout, &stderr)
		if code != c.code || !strings.Contains(stderr.String(), c.says) {
			t.Errorf("%s exited with %d and said %q; want %d and %q", c.args, code, &stderr, c.code, c.says)
		}
	}
	now, _ := os.ReadFile(out)
	if string(now) != "kept" {
		t.Errorf("a failed render left %q", now)
	}
}

func TestRenderDrawsNoFreshSeedAndTheFlagOverridesAReplays(t *testing.T) {
	pack := writeHall(t, map[string]string{
		"pack.toml":         packtest.Hall()["pack.toml"] + "fresh_seed = true\n",
		"game.rules":        "halfcell rules 1\ncounter luck\n",
		"actors/dice.actor": "halfcell actor 1\nafter 1t: RND $luck 1000000\n",
		"levels/hall.level": packtest.HallLevel + "actor dice 20 20\n",
		"run.replay":        "halfcell replay 1\nseed 7\n0 +fire\n9 -fire\n",
	})
	withFlags := func(flags ...string) string {
		return rendered(t, ".jsonl", append([]string{pack, "--ticks", "5..5"}, flags...)...)
	}
	replay := filepath.Join(pack, "run.replay")
	zero, seven := withFlags("--seed", "0"), withFlags("--seed", "7")
	if zero == seven || withFlags() != zero {
		t.Error("a render does not follow from seed 0, or from --seed")
	}
	if withFlags("--replay", replay) != seven || withFlags("--replay", replay, "--seed", "0") != zero {
		t.Error("a replay's seed is not used, or comes before --seed 0")
	}
}
