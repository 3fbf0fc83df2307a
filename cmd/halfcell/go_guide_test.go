//go:build unix

package main

import (
	"go/format"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// makeModule makes in a folder the module that the Go guide starts with.
func makeModule(t *testing.T, dir string) {
	t.Helper()
	blocksOf(t, "go.md")[0].save(t, dir)

	// "go mod tidy" would need the network, for other systems' packages. It adds these requirements and sums.
	clone, _ := filepath.Abs(checkout)
	_, requirements, _ := strings.Cut(textOf(t, checkout, "go.mod"), "\nrequire")
	module := strings.Replace(textOf(t, dir, "go.mod"), "../halfcell", `"`+clone+`"`, 1)
	packtest.Save(t, dir, map[string]string{
		"go.mod": module + "require" + requirements,
		"go.sum": textOf(t, checkout, "go.sum"),
	})
}

// changed returns a text with the changes of a diff, whose pieces have "@@" lines between them.
func changed(t *testing.T, text, diff string) string {
	t.Helper()
	for piece := range strings.SplitSeq(diff, "@@\n") {
		before, after := "\n", "\n"
		for line := range strings.Lines(piece) {
			switch line[0] {
			case '-':
				before += line[1:]
			case '+':
				after += line[1:]
			default:
				before += strings.TrimPrefix(line, " ")
				after += strings.TrimPrefix(line, " ")
			}
		}
		if strings.Count(text, before) != 1 {
			t.Fatalf("this change does not have exactly one place:\n%s", piece)
		}
		text = strings.Replace(text, before, after, 1)
	}
	return text
}

// takeStep does what one of the guide's steps says to do with files.
func takeStep(t *testing.T, dir, step string) {
	t.Helper()
	for _, b := range blocksIn(step) {
		switch b.action {
		case "":
		case "from":
			for line := range strings.Lines(b.text) {
				if !strings.Contains(textOf(t, dir, b.file), line) {
					t.Errorf("%s has no line %q", b.file, line)
				}
			}
		case "change":
			packtest.Save(t, dir, map[string]string{b.file: changed(t, textOf(t, dir, b.file), b.text)})
		case "add":
			b.text = "\n" + b.text
			b.save(t, dir)
		default:
			b.save(t, dir)
		}
	}
}

func TestEachStepOfTheGoGuideRunsAndTheLastIsTheExample(t *testing.T) {
	t.Parallel()
	dir, bin := t.TempDir(), t.TempDir()
	makeModule(t, dir)
	example := filepath.Join(checkout, "examples", "dungeon")
	testkit.Check(t, os.CopyFS(filepath.Join(dir, "dungeon", "assets"), os.DirFS(filepath.Join(example, "assets"))))
	steps := strings.Split(textOf(t, checkout, "docs", "go.md"), "\n## ")[2:] // after the module has been made

	takeStep(t, dir, steps[0])
	if !strings.HasSuffix(textOf(t, checkout, "examples/hello/main.go"), textOf(t, dir, "hello/main.go")) {
		t.Error("the guide's hello world is not the example's")
	}
	goTool(t, dir, "build", "-buildvcs=false", "-o", bin, "./hello")
	ptytest.Start(t, ptytest.Config{}, filepath.Join(bin, "hello")).WaitFor("Hello!")

	last := len(steps) - 1
	for _, step := range steps[1:last] {
		takeStep(t, dir, step)
		goTool(t, dir, "run", "-buildvcs=false", "./dungeon", "render", "-o", "screen.txt")
		if !strings.Contains(textOf(t, dir, "screen.txt"), "@") {
			t.Errorf("no hero shows after the step %.40s", step)
		}
	}
	takeStep(t, dir, steps[last])
	goTool(t, dir, "test", "-vet=off", "./dungeon")

	for _, name := range []string{"main.go", "rules.go", "draw.go"} {
		built := testkit.Must(format.Source([]byte(textOf(t, dir, "dungeon", name))))
		if string(built) != textOf(t, example, name) {
			t.Errorf("the guide's %s is not the example's:\n%s", name, built)
		}
	}
}
