package main

import (
	"archive/zip"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

type texts = map[string]string

// capped runs the command in so many MiB, with 20 seconds of processor time, and returns what it says.
func capped(t *testing.T, mebibytes int, args ...string) (code int, said string) {
	t.Helper()
	if ptytest.Race {
		t.Skip("the race detector takes more memory than that")
	}
	cmd := exec.Command("/bin/sh", append([]string{"-c", fmt.Sprintf(`ulimit -d %d; ulimit -t 20; exec "$@"`, mebibytes<<10), "sh", ptytest.Halfcell(t)}, args...)...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{"GOMAXPROCS=2", "HALFCELL_HOME=" + t.TempDir()} // each thread's stack counts
	out, _ := cmd.CombinedOutput()
	return cmd.ProcessState.ExitCode(), string(out)
}

// zipOf returns a zip of the hall with the given files, and so many empty sprites.
func zipOf(t *testing.T, changes texts, sprites int) string {
	files := packtest.Hall()
	maps.Copy(files, changes)
	for i := range sprites {
		files[fmt.Sprintf("sprites/%d.txt", i)] = ""
	}
	var data strings.Builder
	archive := zip.NewWriter(&data)
	for name, text := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		if err != nil {
			t.Fatal(err)
		}
		io.WriteString(entry, text)
	}
	archive.Close()
	return filepath.Join(packtest.Save(t, t.TempDir(), texts{"a.zip": data.String()}), "a.zip")
}

// padded returns the hall with so many sprites of a size in bytes, which end in a comment that is a hole in the file.
func padded(t *testing.T, count int, size int64) string {
	dir := writeHall(t, nil)
	for i := range count {
		name := fmt.Sprintf("sprites/%d.sprite", i)
		err := os.Truncate(filepath.Join(packtest.Save(t, dir, texts{name: "halfcell sprite 1\nsize 1x1\nframe\n#"}), name), size)
		if err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

const largestLevel = "halfcell level 1\nsize 8192x1024\nstart 10.5 20\nfill 0 20 400x1 solid\n"

func TestEachLimitIsRefusedInLittleMemory(t *testing.T) {
	t.Parallel()
	sprite := func(text string) string { return writeHall(t, texts{"sprites/a.sprite": "halfcell sprite 1\n" + text}) }
	level := func(text string) string { return writeHall(t, texts{"levels/hall.level": text}) }
	large := texts{}
	for i := range 11 {
		large[fmt.Sprintf("sprites/%d.sprite", i)] = "halfcell sprite 1\nsize 1000x1000\nframe\nframe\nframe\nframe\n"
	}
	huge := filepath.Join(padded(t, 1, 64<<20+1), "sprites/0.sprite")
	replay := filepath.Join(packtest.Save(t, t.TempDir(), texts{"r": "halfcell replay 1\n" + strings.Repeat("0\n", 1_000_001)}), "r")
	for _, c := range []struct {
		limit string
		args  []string
	}{
		{"64 MiB for one file", []string{padded(t, 1, 64<<20+1)}},
		{"64 MiB for one file", []string{"--mod", padded(t, 1, 64<<20+1)}},
		{"64 MiB for one file", []string{"--replay", huge}},
		{"64 MiB for one file", []string{"--replay", "/dev/zero"}},
		{"512 MiB in a pack", []string{padded(t, 9, 57<<20)}},
		{"20000 files", []string{zipOf(t, nil, 20_000)}},
		{"1024", []string{sprite("size 1025x1\nframe\n")}},
		{"1024 frames", []string{sprite("size 1x1\n" + strings.Repeat("frame\n", 1025))}},
		{"4 million cells", []string{sprite("size 1024x1024\n" + strings.Repeat("frame\n", 4))}},
		{"8192", []string{level("halfcell level 1\nsize 8193x1\nstart 1 1\n")}},
		{"1024", []string{level("halfcell level 1\nsize 1x1025\nstart 1 1\n")}},
		{"16 layers", []string{level(packtest.HallLevel + testkit.Numbered(17, "layer l%d\n"))}},
		{"32 million cells", []string{level(largestLevel + strings.Repeat("art 0 0 8192x1024\n", 4))}},
		{"40 million cells of art", []string{writeHall(t, large)}},
		{"500000 statements", []string{level(packtest.HallLevel + strings.Repeat("actor hero 1 1\n", 500_000))}},
		{"20000 statements", []string{writeHall(t, texts{"actors/a.actor": "halfcell actor 1\n" + strings.Repeat("on wall: TURN\n", 20_000)})}},
		{"1000000 lines", []string{"--replay", replay}},
	} {
		// Half of the cap, to show that the memory is not taken first.
		code, said := capped(t, 512, append([]string{"render", "-o", "a.txt"}, c.args...)...)
		if code != exitFailure || !strings.Contains(said, c.limit) {
			t.Errorf("past %s: exit code %d, with %.300s", c.limit, code, said)
		}
	}
}

func TestContentAtTheLimitsPlaysInAGibibyte(t *testing.T) {
	t.Parallel()
	art := func(w, h int, glyph string) string { return strings.Repeat("|"+strings.Repeat(glyph, w)+"|\n", h) }
	swarm := texts{"actors/fly.actor": "halfcell actor 1\nawake\nghost\nevery 1t: SPAWN fly\n", "levels/hall.level": packtest.HallLevel + "actor fly 12 20\n"}
	for name, pack := range map[string]func() string{
		"the largest pack": func() string { return padded(t, 8, 64<<20-1024) },
		"the most files":   func() string { return zipOf(t, nil, 20_000-len(packtest.Hall())) },
		"the largest sprite": func() string {
			return writeHall(t, texts{"sprites/a.sprite": "halfcell sprite 1\nsize 1024x976\n" + strings.Repeat("frame\n"+art(1024, 976, "x"), 4), "levels/hall.level": packtest.HallLevel + "stamp a 0 0\n"})
		},
		"the largest level": func() string {
			return writeHall(t, texts{"levels/hall.level": largestLevel + testkit.Numbered(16, "layer l%d\nart 0 0 8192x244\n"+art(8192, 244, "x"))})
		},
		"spawning without end": func() string { return writeHall(t, swarm) },
	} {
		out := filepath.Join(t.TempDir(), "a.txt")
		code, said := capped(t, 1024, "render", pack(), "--ticks", "30", "-o", out)
		picture, _ := os.ReadFile(out)
		if code != 0 || !strings.Contains(string(picture), "@") {
			t.Errorf("%s: exit code %d, with %.300s\n%s", name, code, said, picture)
		}
	}
}
