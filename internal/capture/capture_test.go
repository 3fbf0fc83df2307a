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
	err := os.WriteFile(taken, []byte("mine"), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	file := newFile{files: store.Disk{}, dir: dir, stem: "shot", extension: ".png"}
	var clip export.Clip
	clip.Add(1, picturetest.Text("hello", grid.White))
	for _, want := range []string{"shot-2.png", "shot-3.png"} {
		path, err := file.save(&clip, export.Options{})
		if err != nil || path != filepath.Join(dir, want) {
			t.Errorf("saved %q, %v; want %s", path, err, want)
		}
	}
	file.extension = ".gif"
	_, err = file.save(new(export.Clip), export.Options{})
	if err == nil {
		t.Error("an empty clip was saved")
	}
	data, _ := os.ReadFile(taken)
	if string(data) != "mine" {
		t.Errorf("the first file now holds %.20q", data)
	}
	files, _ := os.ReadDir(dir)
	if len(files) != 3 {
		t.Errorf("the folder holds %v", files)
	}
}
