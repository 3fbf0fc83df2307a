// Package browsertest plays pages in a real Chromium. Its tests are skipped, aloud, where there is
// none, unless HALFCELL_NEED_BROWSER is set.
package browsertest

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/web/page"
)

// PackRuntime is the package of the runtime that plays packs.
const PackRuntime = "github.com/halfcell/halfcell/internal/web/runtime"

// built holds the WebAssembly that this test binary has built, by package.
var built struct {
	sync.Mutex
	runtimes map[string][]byte
}

// Program returns the contents of a page that has a main package as its runtime, and no parts. Each
// package is built once.
func Program(t testing.TB, pkg string) page.Contents {
	t.Helper()
	Chromium(t)
	built.Lock()
	defer built.Unlock()
	if built.runtimes[pkg] == nil {
		file := filepath.Join(t.TempDir(), "runtime.wasm")
		runGo(t, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", file, pkg)
		if built.runtimes == nil {
			built.runtimes = map[string][]byte{}
		}
		built.runtimes[pkg] = testkit.Must(os.ReadFile(file))
	}
	support, err := os.ReadFile(filepath.Join(runGo(t, "env", "GOROOT"), "lib", "wasm", "wasm_exec.js"))
	testkit.Check(t, err)
	name := filepath.Base(pkg)
	parts := map[string][]byte{}
	return page.Contents{Name: name, Program: name, Runtime: built.runtimes[pkg], Support: support, Parts: parts}
}

// runGo runs the go command for the browser, and returns what it printed.
func runGo(t testing.TB, args ...string) string {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(args, " "), err, &complaints)
	}
	return strings.TrimSpace(string(out))
}

// Contents returns the contents of a page that plays a pack.
func Contents(t testing.TB, fsys fs.FS) page.Contents {
	t.Helper()
	contents := Program(t, PackRuntime)
	files, err := pack.Read(fsys, "")
	testkit.Check(t, err)
	var zipped bytes.Buffer
	testkit.Check(t, archive.Write(&zipped, files))
	contents.Parts[page.PackPart] = zipped.Bytes()
	return contents
}

// Write writes a page that lasts as long as the test, and returns its file.
func Write(t testing.TB, contents page.Contents) string {
	t.Helper()
	var text bytes.Buffer
	testkit.Check(t, page.Write(&text, contents))
	file := filepath.Join(t.TempDir(), "game.html")
	testkit.Check(t, os.WriteFile(file, text.Bytes(), 0o666))
	return file
}

// Page returns the file of a page that plays a pack.
func Page(t testing.TB, fsys fs.FS) string {
	t.Helper()
	return Write(t, Contents(t, fsys))
}
