//go:build unix

package halfcell_test

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

const f9, f10 = "\x1b[20~", "\x1b[21~"

// onlyFile returns the contents of the one file in dir that has an extension.
func onlyFile(t *testing.T, dir, ext string) *bytes.Reader {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(dir, "halfcell-*"+ext))
	if len(paths) != 1 {
		t.Fatalf("want one %s file, have %v", ext, paths)
	}
	data, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	return bytes.NewReader(data)
}

func TestF9SavesAScreenshotAndNamesIt(t *testing.T) {
	dir := t.TempDir()
	term := startGauge(t, ptytest.Config{Dir: dir})
	term.Send(f9)
	term.WaitFor("Saved halfcell-")
	img, err := png.Decode(onlyFile(t, dir, ".png"))
	if err != nil || img.Bounds() != image.Rect(0, 0, 640, 400) {
		t.Fatalf("not a picture of 640x400: %v", err)
	}
}

func TestF10SavesAGIFOnEveryDisplayEvenIfTheGameEndsAtOnce(t *testing.T) {
	t.Parallel()
	for name, replies := range map[string]ptytest.Replies{
		"text": ptytest.Xterm(), "kitty": ptytest.Xterm().WithKitty(), "sixel": ptytest.Xterm().WithSixel(),
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			term := startGauge(t, ptytest.Config{Dir: dir, Replies: replies, Cell: grid.Pt(9, 18)})
			term.WaitForFrames(10)
			term.Send(f10, ptytest.Ctrl('c'))
			code := term.Wait()
			if code != 0 {
				t.Errorf("exit code %d", code)
			}
			g, err := gif.DecodeAll(onlyFile(t, dir, ".gif"))
			if err != nil || len(g.Image) < 3 {
				t.Fatalf("not an animation: %v", err)
			}
		})
	}
}
