//go:build unix

package ptytest

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"sync"
	"testing"
)

// built is the programs that this test binary has built.
var built struct {
	sync.Mutex
	dir      string
	programs map[string]string // by package
}

// Main runs the tests and then removes the programs that they built. Call it from TestMain.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "ptytest")
	if err != nil {
		panic(fmt.Errorf("no folder to build in: %w", err))
	}
	defer os.RemoveAll(dir)
	built.dir = dir
	built.programs = map[string]string{}
	flag.Set("test.parallel", "8") // these tests mostly wait; the command line still overrides it
	os.Setenv("LC_ALL", "C")       // errors are expected in English, whatever the locale
	os.Setenv("LANGUAGE", "")
	m.Run()
}

// Halfcell returns the path of the halfcell command.
func Halfcell(t testing.TB) string { return Build(t, "github.com/halfcell/halfcell/cmd/halfcell") }

// Build returns the path of the program in a package, which it builds only once.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	built.Lock()
	defer built.Unlock()
	if built.programs == nil {
		t.Fatal("TestMain must call ptytest.Main")
	}
	if built.programs[pkg] == "" {
		program := filepath.Join(built.dir, path.Base(pkg))
		command := exec.Command("go", "build", "-buildvcs=false", fmt.Sprint("-race=", Race), "-o", program, pkg)
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("building %s: %v\n%s", pkg, err, out)
		}
		built.programs[pkg] = program
	}
	return built.programs[pkg]
}
