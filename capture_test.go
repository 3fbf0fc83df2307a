package halfcell

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

func TestCapturesNeverOverwrite(t *testing.T) {
	dir := t.TempDir()
	taken := filepath.Join(dir, "shot.png")
	if err := os.WriteFile(taken, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	var clip export.Clip
	clip.Add(1, picturetest.Text("hello", grid.White))
	for _, want := range []string{"shot-2.png", "shot-3.png"} {
		if path, err := saveClip(&clip, dir, "shot", ".png", export.Options{}); err != nil || path != filepath.Join(dir, want) {
			t.Errorf("saved %q, %v; want %s", path, err, want)
		}
	}
	if _, err := saveClip(new(export.Clip), dir, "shot", ".gif", export.Options{}); err == nil {
		t.Error("an empty clip was saved")
	}
	if data, _ := os.ReadFile(taken); string(data) != "mine" {
		t.Errorf("the first file now holds %.20q", data)
	}
	if files, _ := os.ReadDir(dir); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestCaptureKeysAreTheGamesWhenItAsksOrThePlayerIsRemote(t *testing.T) {
	type remote struct{ Terminal }
	editor := newHost(Options{})
	editor.CaptureKeys(true)
	for name, c := range map[string]struct {
		host  *Host
		taken bool
	}{
		"local":                {newHost(Options{}), true},
		"editor":               {editor, false},
		"remote":               {newHost(Options{Terminal: remote{}}), false},
		"remote with a folder": {newHost(Options{Terminal: remote{}, PictureDir: "shots"}), true},
	} {
		if taken := c.host.takeCaptureKey(input.Press(input.KeyF9, 0)); taken != c.taken || c.host.screenshot.wanted != c.taken {
			t.Errorf("%s: taken is %v", name, taken)
		}
	}
}

func TestAFailedCaptureIsAnnounced(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o666); err != nil {
		t.Fatal(err)
	}
	l := &loop{host: newHost(Options{PictureDir: file})}
	l.host.SaveGIF()
	l.film(picturetest.Text("hello", grid.White))
	l.host.gif.done <- <-l.host.gif.done // waits for the result
	l.host.announceCaptures()
	if notices := l.host.notices; len(notices) != 1 || !strings.HasPrefix(notices[0].text, "Not saved: ") {
		t.Errorf("notices: %v", notices)
	}
}
