package capture

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

func TestCapturesNeverOverwrite(t *testing.T) {
	dir := t.TempDir()
	taken := filepath.Join(dir, "shot.png")
	if err := os.WriteFile(taken, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	file := newFile{files: store.Disk{}, dir: dir, stem: "shot", extension: ".png"}
	var clip export.Clip
	clip.Add(1, picturetest.Text("hello", grid.White))
	for _, want := range []string{"shot-2.png", "shot-3.png"} {
		if path, err := file.save(&clip, export.Options{}); err != nil || path != filepath.Join(dir, want) {
			t.Errorf("saved %q, %v; want %s", path, err, want)
		}
	}
	file.extension = ".gif"
	if _, err := file.save(new(export.Clip), export.Options{}); err == nil {
		t.Error("an empty clip was saved")
	}
	if data, _ := os.ReadFile(taken); string(data) != "mine" {
		t.Errorf("the first file now holds %.20q", data)
	}
	if files, _ := os.ReadDir(dir); len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}
