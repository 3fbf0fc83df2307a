//go:build unix

package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
)

var portNames = flag.String("ports", "", "the systems that TestPorts runs the command on, such as \"linux/arm64 windows/amd64\"")

// emulators has the program that runs each system's executables on Linux for amd64, if they need one.
var emulators = map[string]string{
	"linux/arm64": "qemu-aarch64", "linux/arm": "qemu-arm", "linux/386": "", "windows/amd64": "wine",
}

// port is the command as a release has it for one system, with a folder to work in.
type port struct {
	emulator     string // or ""
	program, dir string
}

// TestPorts holds the command on other systems to what it does on this one. scripts/ports.sh runs it.
func TestPorts(t *testing.T) {
	if *portNames == "" {
		t.Skip("it needs QEMU or Wine, and minutes: scripts/ports.sh runs it")
	}
	native := buildPort(t, runtimes.Here())
	wantPrinted := native.makeThings(t)
	for name := range strings.FieldsSeq(*portNames) {
		t.Run(strings.ReplaceAll(name, "/", "-"), func(t *testing.T) {
			emulator, isKnown := emulators[name]
			if !isKnown {
				t.Fatalf("there is no emulator for %s", name)
			}
			system, processor, _ := strings.Cut(name, "/")
			p := buildPort(t, runtimes.Target{OS: system, Arch: processor})
			p.emulator = emulator
			t.Run("Night Shift", func(t *testing.T) { p.checkReplay(t, "nightshift", nightshift.FS(), "everything") })
			t.Run("Wick", func(t *testing.T) { p.checkReplay(t, "wick", wick.FS(), "win") })
			t.Run("commands", func(t *testing.T) {
				printed := p.makeThings(t)
				if printed != wantPrinted {
					t.Errorf("it printed:\n%s\nand not:\n%s", printed, wantPrinted)
				}
				compareFolders(t, p.dir, native.dir)
			})
		})
	}
}

func buildPort(t *testing.T, target runtimes.Target) port {
	build := runtimes.Build{Target: target, Dir: ".", Package: target.EnginePackage(), Progress: io.Discard, IsEngine: true}
	built, err := build.Run(t.Context())
	testkit.Check(t, err)
	p := port{program: filepath.Join(t.TempDir(), "halfcell"), dir: t.TempDir()}
	if target.OS == "windows" {
		p.program += ".exe"
	}
	testkit.Check(t, os.WriteFile(p.program, built.Program, 0o755))
	return p
}

// run runs the command with a home of its own, and returns all that it prints.
func (p port) run(args ...string) (string, error) {
	command := exec.Command(p.program, args...)
	if p.emulator != "" {
		command = exec.Command(p.emulator, append([]string{p.program}, args...)...)
	}
	command.Dir = p.dir
	command.Env = append(command.Environ(), "HALFCELL_HOME=home", "LC_ALL=C.UTF-8", "LANGUAGE=en")
	printed, err := command.CombinedOutput()
	return string(printed), err
}

// checkReplay gives a game's stored replay the hashes that it has here, and has the port play it. That stops at
// the first hash that differs. The last is spoilt, to show that it has checked them all.
func (p port) checkReplay(t *testing.T, game string, files fs.FS, replayName string) {
	loaded := testkit.Must(pack.Load(testkit.Must(pack.Read(files, "")), sim.Extensions{}))
	actions := player.ActionNames(loaded)
	route := filepath.Join("../../content", game, "testdata", replayName+".replay")
	replay := testkit.Must(input.ParseReplay(route, testkit.Must(os.ReadFile(route)), actions))
	var recorded input.Replay
	native := testkit.Must(player.New(loaded, player.Options{Replay: replay, Record: &recorded}))
	testkit.Check(t, halfcell.NewHeadless(native, grid.Pt(80, 25), halfcell.Options{}).Hold(replay.Ticks()))
	testkit.Check(t, native.Close())
	hashed := slices.DeleteFunc(slices.Clone(recorded.Steps), func(s input.Step) bool { return s.Hash == 0 })
	if len(hashed) < replay.Ticks()/grid.TickRate {
		t.Fatalf("the recording has only %d hashes for %d ticks", len(hashed), replay.Ticks())
	}

	recorded.Steps[len(recorded.Steps)-1].Hash++
	p.dir = t.TempDir()
	testkit.Check(t, os.WriteFile(filepath.Join(p.dir, "hashed.replay"), recorded.Format(actions), 0o644))
	printed, _ := p.run("render", game, "--replay", "hashed.replay", "-o", "last.txt")
	want := fmt.Sprintf("the replay differs from its recording at tick %d\n", recorded.Ticks()-1)
	if !strings.Contains(printed, want) {
		t.Fatalf("it printed %q, and not %q", printed, want)
	}
	t.Logf("%d hashes match, over %d ticks", len(hashed)-1, recorded.Ticks())
}

// makeThings does what an author does, and returns what the commands have printed of their results.
func (p port) makeThings(t *testing.T) string {
	testkit.Check(t, os.WriteFile(filepath.Join(p.dir, "run.replay"), []byte("halfcell replay 1\n0 +right\n"), 0o644))
	var results strings.Builder
	for _, line := range []string{
		"new hop", "new cave --kind roguelike", "check hop", "test hop", "test cave", "fmt hop", "pack hop -o hop.zip",
		"render hop.zip --replay run.replay --ticks 90 -o hop.gif",
		"render nightshift --replay run.replay --ticks 200 -o docks.png",
		"render nightshift --replay run.replay --ticks 200 -o docks.ans",
		"render wick --seed 3 --lang zh -o well.png",
		"convert well.png well.sprite --width 30",
		"export hop -o game" + filepath.Ext(p.program),
	} {
		printed, err := p.run(strings.Fields(line)...)
		if err != nil {
			t.Fatalf("%s: %v\n%s", line, err, printed)
		}
		if slices.Contains([]string{"check", "test", "fmt", "pack"}, strings.Fields(line)[0]) {
			results.WriteString(strings.ReplaceAll(printed, `\`, "/"))
		}
	}
	p.program = filepath.Join(p.dir, "game"+filepath.Ext(p.program))
	printed, err := p.run("render", "-o", "exported.png")
	if err != nil {
		t.Fatalf("the exported game: %v\n%s", err, printed)
	}
	testkit.Check(t, os.Remove(p.program))
	return results.String()
}

// compareFolders fails the test unless each file of one folder is the same in another.
func compareFolders(t *testing.T, dir, wantDir string) {
	compare := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		got, err := os.ReadFile(filepath.Join(dir, name))
		if !bytes.Equal(got, testkit.Must(os.ReadFile(filepath.Join(wantDir, name)))) {
			t.Errorf("%s is not as it is on this system (%v)", name, err)
		}
		return nil
	}
	testkit.Check(t, fs.WalkDir(os.DirFS(wantDir), ".", compare))
}
