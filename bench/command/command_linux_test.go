package command

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
)

var (
	small, large = grid.Pt(80, 25), grid.Pt(240, 67)
	sizes        = []grid.Point{small, large}
)

func name(size grid.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }

func build(b *testing.B, pkg string) string {
	program := filepath.Join(b.TempDir(), "halfcell")
	out, err := exec.Command("go", "build", "-buildvcs=false", "-o", program, pkg).CombinedOutput()
	if err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return program
}

func halfcell(b *testing.B) string { return build(b, "github.com/halfcell/halfcell/cmd/halfcell") }

// firstLevel returns the flags that skip the title.
func firstLevel(b *testing.B) []string {
	survey, err := zones.Survey(small)
	testkit.Check(b, err)
	return []string{"--level", survey[0].Name}
}

// reportSpread reports the median and the worst of some times.
func reportSpread(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "worst-ms")
}

// BenchmarkStart times the command from its launch to the end of the title's first frame.
func BenchmarkStart(b *testing.B) {
	program := halfcell(b)
	var times []time.Duration
	for range 21 {
		t := launch(b, small, program)
		times = append(times, t.await("").Sub(t.started))
		t.quit()
	}
	reportSpread(b, times)
}

// BenchmarkKey times keys, pressed at random moments, to the end of the frame that shows them.
func BenchmarkKey(b *testing.B) {
	program, level := halfcell(b), firstLevel(b)
	// measure leaves a pause before each key, in which the screen settles.
	measure := func(b *testing.B, press func() time.Duration) {
		var times []time.Duration
		for range 40 {
			time.Sleep(100*time.Millisecond + rand.N(50*time.Millisecond))
			times = append(times, press())
		}
		reportSpread(b, times)
	}
	b.Run("hero-turns", func(b *testing.B) {
		pack, files := b.TempDir(), packtest.Hall()
		files["sprites/hero.txt"] = "}"
		for path, text := range files {
			testkit.Check(b, os.MkdirAll(filepath.Join(pack, filepath.Dir(path)), 0o777))
			testkit.Check(b, os.WriteFile(filepath.Join(pack, path), []byte(text), 0o666))
		}
		t := launch(b, small, program, pack, "--level", "hall")
		t.await("}")
		keys, glyphs := []rune("ad"), []string{"{", "}"}
		measure(b, func() time.Duration {
			defer slices.Reverse(keys)
			defer slices.Reverse(glyphs)
			return t.press(ptytest.KeyDown(keys[0])+ptytest.KeyUp(keys[0]), glyphs[0])
		})
	})
	b.Run("menu-moves", func(b *testing.B) {
		t := launch(b, large, program, level...)
		t.await("")
		t.press(ptytest.Esc, "Paused")
		measure(b, func() time.Duration { return t.press(ptytest.Down, ">") })
	})
	// Without the kitty protocol Esc is one byte, which could also be the start of another key.
	b.Run("bare-escape", func(b *testing.B) {
		t := launch(b, large, program, level...)
		t.await("")
		measure(b, func() time.Duration {
			defer t.press(ptytest.Enter, "")
			return t.press("\x1b", "Paused")
		})
	})
}

// BenchmarkIdle reports the share of a core that a screen takes when nothing happens on it.
// It fails if any byte is sent.
func BenchmarkIdle(b *testing.B) {
	program, level := halfcell(b), firstLevel(b)
	for _, size := range sizes {
		for _, screen := range [][2]string{{"paused", ptytest.Esc}, {"sprite-editor", ptytest.F2}, {"level-editor", ptytest.F4}} {
			b.Run(screen[0]+"/"+name(size), func(b *testing.B) {
				t := launch(b, size, program, level...)
				t.await("")
				t.press(screen[1], "")
				time.Sleep(6 * time.Second) // for notices to go
				start, cpu, sent := time.Now(), t.cpu(), t.bytes.Load()
				time.Sleep(5 * time.Second)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(100*float64(t.cpu()-cpu)/float64(time.Since(start)), "%-of-a-core")
				sent = t.bytes.Load() - sent
				if sent > 0 {
					b.Errorf("%d bytes were sent", sent)
				}
			})
		}
	}
}

// BenchmarkPlaythrough plays the whole replay by the clock, at both sizes at once, and reports
// the peak of resident memory.
func BenchmarkPlaythrough(b *testing.B) {
	program := halfcell(b)
	run, err := zones.Start(small)
	testkit.Check(b, err)
	var terminals []*terminal
	for _, size := range sizes {
		terminals = append(terminals, launch(b, size, program, "--replay", run.ReplayFile))
	}
	length := grid.Elapsed(run.Length)
	time.Sleep(length)
	b.ReportMetric(0, "ns/op")
	for i, t := range terminals {
		b.ReportMetric(t.peakMegabytes(), "MB-"+name(sizes[i]))
		b.ReportMetric(100*float64(t.cpu())/float64(length), "%-of-a-core-"+name(sizes[i]))
		b.ReportMetric(float64(t.frameCount.Load())/length.Seconds(), "frames/s-"+name(sizes[i]))
	}
}

// BenchmarkSteadyAllocations counts the allocations of the whole process while the hero stands in
// the first level. That takes in the sending of frames, rewind's keyframes and the clip for F10.
// With --safe there is no mod of the player's for live reload to look for.
func BenchmarkSteadyAllocations(b *testing.B) {
	const warmUp, span = 30 * time.Second, 15 * time.Second // rewind has all its keyframes after 25
	program, level, counts := build(b, "./counted"), firstLevel(b), b.TempDir()
	terminals := map[string]*terminal{}
	for name, flag := range map[string]string{"allocations": "--safe=false", "allocations-safe": "--safe"} {
		terminals[name] = launch(b, small, program, append([]string{filepath.Join(counts, name), warmUp.String(), span.String(), flag}, level...)...)
	}
	time.Sleep(warmUp + span + 2*time.Second)
	b.ReportMetric(0, "ns/op")
	for name, t := range terminals {
		b.ReportMetric(float64(t.numberAfter("", filepath.Join(counts, name))), name)
		frames := t.frameCount.Load()
		if frames < 1000 {
			b.Errorf("only %d frames were sent", frames)
		}
	}
}
