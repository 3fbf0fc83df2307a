package runtimes

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/internal/ship/lzma"
)

// Build says what to compile.
type Build struct {
	Target   Target
	Dir      string // where the go command runs
	Package  string // the main one
	Tags     []string
	Progress io.Writer

	IsEngine  bool // Dir is the engine's module, which no go.work round it has a say in
	IsRelease bool // the program is to know its version, if Dir is a clone
}

// Run compiles the program. It is stripped, needs no C library, and has no path of this machine in it.
func (b Build) Run(ctx context.Context) (Runtime, error) {
	dir, err := os.MkdirTemp("", "halfcell-build-")
	if err != nil {
		return Runtime{}, err
	}
	defer os.RemoveAll(dir)
	output := filepath.Join(dir, programEntry)

	args := []string{"build", "-v", "-trimpath", "-ldflags=-s -w", "-o", output}
	if !b.IsRelease {
		args = append(args, "-buildvcs=false")
	}
	tags := strings.Join(b.Tags, ",")
	if b.Target.NoEditors {
		tags += ",noeditors"
	}
	args = append(args, "-tags="+tags, b.Package)
	fmt.Fprintf(b.Progress, "Compiling for %s ", b.Target)
	complaints, err := runWithDots(b.command(ctx, args...), b.Progress)
	fmt.Fprintln(b.Progress)
	if ctx.Err() != nil {
		return Runtime{}, context.Cause(ctx)
	}
	if err != nil {
		return Runtime{}, fmt.Errorf("%sgo build failed for %s, in %s: %w", complaints, b.Target, b.Dir, err)
	}

	built := Runtime{Licences: b.readLicences(ctx, tags)}
	built.Program, err = os.ReadFile(output)
	if err != nil || !b.Target.isWeb() {
		return built, err
	}
	built.Support, err = b.readSupport(ctx)
	if err != nil {
		return Runtime{}, err
	}
	fmt.Fprint(b.Progress, "Compressing ")
	built.Packed, err = lzma.Compress(ctx, built.Program, func() { fmt.Fprint(b.Progress, ".") })
	fmt.Fprintln(b.Progress)
	return built, err
}

func (b Build) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = b.Dir
	command.Env = append(command.Environ(), "GOOS="+b.Target.OS, "GOARCH="+b.Target.Arch, "CGO_ENABLED=0")
	if b.IsEngine {
		command.Env = append(command.Env, "GOWORK=off")
	}
	return command
}

// readSupport returns the script that starts WebAssembly. Each version of Go has its own, and the
// module can choose the version, so the go command is asked.
func (b Build) readSupport(ctx context.Context) ([]byte, error) {
	root, err := b.command(ctx, "env", "GOROOT").Output()
	if err != nil {
		return nil, fmt.Errorf("go env GOROOT: %w", err)
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", supportEntry))
}

// progressLine matches what "go build -v" prints when all is well: a package, or a download.
var progressLine = regexp.MustCompile(`^([\w./~-]+|go: downloading .*)$`)

// linesPerDot fits the dots of a whole build on one line.
const linesPerDot = 6

// runWithDots runs "go build -v", prints dots as that gets on, and returns all else that it says.
func runWithDots(command *exec.Cmd, progress io.Writer) (complaints string, err error) {
	output, err := command.StderrPipe()
	if err != nil {
		return "", err
	}
	err = command.Start()
	if err != nil {
		return "", err
	}
	var said strings.Builder
	lines := bufio.NewScanner(output)
	for count := 0; lines.Scan(); count++ {
		if !progressLine.Match(lines.Bytes()) {
			fmt.Fprintln(&said, lines.Text())
		} else if count%linesPerDot == 0 {
			fmt.Fprint(progress, ".")
		}
	}
	_, _ = io.Copy(&said, output) // what follows a line that is too long to scan
	return said.String(), command.Wait()
}

func hasGo() bool {
	_, err := exec.LookPath("go")
	return err == nil
}
