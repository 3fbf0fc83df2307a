//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/ship/runtimes"
	"github.com/halfcell/halfcell/internal/ship/source"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

// pageExporter runs a real program's export, with Go, this checkout and a cache of its own.
type pageExporter struct{ program, workingDir, cache string }

func newPageExporter(t *testing.T, program, workingDir string) pageExporter {
	if ptytest.Race {
		t.Skip("packing a runtime takes minutes under the race detector, and starts no goroutine")
	}
	return pageExporter{program: program, workingDir: workingDir, cache: t.TempDir()}
}

// export writes a file with a name, and returns its path and what was said.
func (e pageExporter) export(t *testing.T, name string, args ...string) (file, said string) {
	t.Helper()
	file = filepath.Join(t.TempDir(), name)
	command := exec.Command(e.program, append([]string{"export", "-o", file}, args...)...)
	command.Dir = e.workingDir
	command.Env = append(command.Environ(),
		runtimes.CacheVariable+"="+e.cache, source.Variable+"="+testkit.Must(filepath.Abs(checkout)))
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("export %v: %v: %s", args, err, output)
	}
	return file, string(output)
}

// noteDrawn keeps, in the variable drawn, the characters past ASCII that the browser is asked to draw.
const noteDrawn = `
	globalThis.drawn = "";
	const fillText = CanvasRenderingContext2D.prototype.fillText;
	CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
		if (text > "~") drawn += text;
		fillText.call(this, text, ...rest);
	};`

func TestExportedPages(t *testing.T) {
	t.Parallel()
	e := newPageExporter(t, ptytest.Halfcell(t), t.TempDir())
	nightShift, said := e.export(t, "nightshift.html")
	expectWords(t, said, "Compiling for the web", "Wrote")
	expectWords(t, textOf(t, nightShift), "The Halfcell authors", "The Go Authors", "bitmapfont")
	size := len(textOf(t, nightShift))
	t.Logf("Night Shift's page has %d bytes", size)
	if size > 6e6 {
		t.Error("that is past 6 MB")
	}

	t.Run("Night Shift plays in Chinese with the glyphs that it carries", func(t *testing.T) {
		tab := browsertest.Open(t, nightShift, browsertest.Options{Language: "zh-CN", Before: noteDrawn})
		tab.AwaitText("开始游戏")
		tab.Press("Enter")
		tab.AwaitText("码头")
		drawn := tab.Eval("drawn")
		if drawn != "" {
			t.Errorf("the page lacks %q", drawn)
		}
	})

	t.Run("the starter is smaller, and is the same in a zip", func(t *testing.T) {
		starter := filepath.Join(t.TempDir(), "mygame")
		outcome(t, 0, "new", starter)
		page, said := e.export(t, "mygame.html", starter)
		if len(textOf(t, page)) >= size || strings.Contains(said, "Compiling") {
			t.Errorf("it said %q", said)
		}
		zipped, _ := e.export(t, "mygame.zip", starter, "--web")
		archive := testkit.Must(zip.OpenReader(zipped))
		defer archive.Close()
		if len(archive.File) != 1 || string(testkit.Must(fs.ReadFile(archive, "index.html"))) != textOf(t, page) {
			t.Error("the zip has something else")
		}
	})

	t.Run("a name stays text", func(t *testing.T) {
		const name = `</title></script><b id="x">{{parts}}&amp;<!--`
		hall := writeHall(t, map[string]string{
			"pack.toml": "format = 1\nid = 'hall'\nstart = 'hall'\nname = '" + name + "'\n",
		})
		page, _ := e.export(t, "hall.html", hall)
		tab := browsertest.Open(t, page, browsertest.Options{})
		tab.AwaitText(`<b id="x">`)
		if tab.Eval("document.title") != name || tab.Eval(`document.getElementById("x") === null`) != "true" {
			t.Errorf("the title is %q", tab.Eval("document.title"))
		}
	})

	t.Run("a damaged runtime is not run", func(t *testing.T) {
		damaged := []byte(textOf(t, nightShift))
		_, chunk, _ := bytes.Cut(damaged[len(damaged)/2:], []byte(`data-part="runtime">`))
		copy(chunk, "#####")
		page := filepath.Join(t.TempDir(), "damaged.html")
		testkit.Check(t, os.WriteFile(page, damaged, 0o666))
		browsertest.Open(t, page, browsertest.Options{MayFail: true}).AwaitText("does not unpack")
	})
}

func TestTheBrowserDrawsWhatAPageLacks(t *testing.T) {
	hall := packtest.Save(t, writeHall(t, nil), map[string]string{"text/en.toml": "format = 1\n[game]\nname = 'ψ'\n"})
	tab := browsertest.Open(t, browsertest.Page(t, os.DirFS(hall)), browsertest.Options{Before: noteDrawn})
	tab.AwaitText("ψ")
	expectWords(t, tab.Eval("drawn"), "ψ")
	isDrawn := func(codePoint string) string {
		return tab.Eval("halfcell.script.drawGlyph(" + codePoint + ", 8) !== null")
	}
	if isDrawn("0x3c8") != "true" || isDrawn("0x10fffe") != "false" {
		t.Error("it cannot tell a glyph from none")
	}
}

func TestAGameInGoExportsItsOwnPage(t *testing.T) {
	t.Parallel()
	browsertest.Chromium(t)
	dungeon := ptytest.Build(t, "github.com/halfcell/halfcell/examples/dungeon")
	page, _ := newPageExporter(t, dungeon, ".").export(t, "dungeon.html", "--no-editors")
	tab := browsertest.Open(t, page, browsertest.Options{})
	tab.AwaitText("> Play")
	tab.Press("Enter")
	tab.AwaitText("Health")
	tab.Press("Escape")
	tab.AwaitText("Colour mode")
	if strings.Contains(tab.Text(), "F2") {
		t.Errorf("the menu offers an editor:\n%s", tab.Text())
	}
}
