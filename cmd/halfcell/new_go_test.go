//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/ship/source"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// outputIn runs a program in a folder with some more environment, and returns what it prints.
func outputIn(dir string, env []string, program string, args ...string) (string, error) {
	command := exec.Command(program, args...)
	command.Dir = dir
	command.Env = append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestANewGoGameBuildsPassesItsTestAndPlays(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "Night Jar")
	must := func(in, program string, args ...string) {
		t.Helper()
		output, err := outputIn(in, []string{source.Variable + "=", "GOPROXY=off", "GOWORK=off"}, program, args...)
		if err != nil {
			t.Fatalf("%s %v: %v\n%s", program, args, err, output)
		}
	}
	must(".", ptytest.Halfcell(t), "new", dir, "--kind", "go")
	must(dir, "go", "test", ".")
	must(dir, "go", "build")
	must(dir, filepath.Join(dir, "night-jar"), "test", "assets")

	game := ptytest.Start(t, ptytest.Config{}, filepath.Join(dir, "night-jar"), "--mute")
	game.WaitFor("Night Jar")
	game.Send(ptytest.Enter)
	game.WaitFor("Fireflies 0 of 8")
	game.Send(ptytest.F3)
	game.WaitFor("Nothing has been logged")
}

func TestANewGoGameWithNoSourceLeavesNothing(t *testing.T) {
	t.Parallel()
	top := t.TempDir()
	output, err := outputIn(top, []string{source.Variable + "=" + top}, ptytest.Halfcell(t), "new", "game", "--kind", "go")
	left, _ := os.ReadDir(top)
	if err == nil || !strings.Contains(output, "has no go.mod") || len(left) > 0 {
		t.Errorf("it left %v, and said %s", left, output)
	}
}
