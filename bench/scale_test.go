package bench

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// A street is a level of blocks, each 80 columns wide and all alike, with art on three layers,
// 30 stamps, 8 lights and 10 actors. Eight blocks are the size of a zone of the built-in game.
const blockWidth, streetHeight, streetFloor, zoneBlocks = 80, 68, 63, 8

var streetFiles = map[string]string{
	"pack.toml":           "format = 1\nid = \"street\"\nname = \"Street\"\nstart = \"hall\"\nmax_view = \"240x67\"\n",
	"sprites/window.txt":  "+--+\n|  |\n+--+\n",
	"sprites/lamp.sprite": "halfcell sprite 1\nsize 1x2\nlight 0.5 0.5 ffc070 20 flicker 0.1 shadows\nframe\n|O|\n|||\n",
	"sprites/moth.sprite": "halfcell sprite 1\nsize 3x1\nlight 1.5 0.5 80c0ff 8\nframe\n|/o\\|\nframe\n|-o-|\n",
	"actors/moth.actor":   "halfcell actor 1\nmove path dx 6\n",
}

// street returns a pack of so many blocks, with more lines for its level.
func street(blocks int, more string) map[string]string {
	var level strings.Builder
	fmt.Fprintf(&level, "halfcell level 1\nsize %dx%d\nambient 505070\nstart 40.5 %d\n", blocks*blockWidth, streetHeight, streetFloor)
	for depth, parallax := range []string{"0.5 1", "0.75 1", "1"} {
		fmt.Fprintf(&level, "layer l%d depth %d parallax %s\n", depth, depth-3, parallax)
		for x := 0; x < blocks*blockWidth; x += blockWidth {
			rng := rand.New(rand.NewPCG(uint64(depth), 0))
			fmt.Fprintf(&level, "art %d 0 %dx%d\n", x, blockWidth, streetHeight)
			for range streetHeight {
				row := []byte(strings.Repeat(" ", blockWidth))
				for range blockWidth / 8 {
					row[rng.IntN(blockWidth)] = `/\_-.:=`[rng.IntN(7)]
				}
				fmt.Fprintf(&level, "|%s|\n", row)
			}
			for i := range 9 {
				fmt.Fprintf(&level, "stamp window %d %d\n", x+8*i, rng.IntN(streetFloor))
			}
			fmt.Fprintf(&level, "stamp lamp %d %d\n", x+25*depth, streetFloor-6)
		}
	}
	for x := 0; x < blocks*blockWidth; x += blockWidth {
		fmt.Fprintf(&level, "fill %d %d %dx5 solid\nfill %d 55 9x1 solid\n", x, streetFloor, blockWidth, x+30)
		for i := range 5 {
			fmt.Fprintf(&level, "light %d %d 6080ff 24\nactor moth %[1]d %[2]d\nactor moth %[1]d 52\n", x+14*i, 10+12*i)
		}
	}
	files := maps.Clone(streetFiles)
	files["levels/hall.level"] = level.String() + more
	return files
}

// stroll is a street, loaded and played.
type stroll struct {
	files  map[string]string
	load   stopwatch.Best
	frames [8 * grid.TickRate]stopwatch.Best
	heap   float64 // bytes held after the last frame
}

// round loads the street and runs to the right, on a text display of 80x25.
func (s *stroll) round(b *testing.B) {
	before := liveHeap()
	var game *player.Player
	var runner *halfcell.Headless
	s.load.Time(func() {
		var err error
		game, err = player.New(packtest.Load(b, s.files), player.Options{SkipTitle: true})
		testkit.Check(b, err)
		runner = halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{})
		testkit.Check(b, runner.Hold(1)) // the first tick puts the distant actors to sleep
	})
	runtime.GC() // so that collecting the loader's garbage is not charged to frames
	encoder := ansi.NewEncoder(ansi.TrueColor, false)
	for i := range s.frames {
		s.frames[i].Time(func() {
			testkit.Check(b, runner.Hold(1, input.Right))
			encoder.Encode(runner.Screen())
		})
	}
	x := game.Camera().Cell().X
	if x < 150 || x > 2*blockWidth+40 {
		b.Fatalf("the camera has come to column %d", x)
	}
	s.heap = liveHeap() - before
	runtime.KeepAlive(runner)
}

func (s *stroll) frameMicroseconds() float64 { return stopwatch.Mean(s.frames[:]) }

// BenchmarkLargeLevel compares a street with one ten times as long. It fails if a frame takes
// a fifth longer, or if loading takes over twelve times the time or the memory.
func BenchmarkLargeLevel(b *testing.B) {
	small, large := &stroll{files: street(zoneBlocks, "")}, &stroll{files: street(10*zoneBlocks, "")}
	for b.Loop() {
		small.round(b)
		large.round(b)
	}
	frame, load, memory := large.frameMicroseconds()/small.frameMicroseconds(), float64(large.load)/float64(small.load), large.heap/small.heap
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(small.frameMicroseconds(), "frame-us")
	b.ReportMetric(small.load.Microseconds()/1000, "load-ms")
	b.ReportMetric(small.heap/1e6, "MB")
	b.ReportMetric(frame, "frame-ratio")
	b.ReportMetric(load, "load-ratio")
	b.ReportMetric(memory, "memory-ratio")
	if frame > 1.2 || load > 12 || memory > 12 {
		b.Errorf("a frame takes %.2f times as long, loading %.1f times, and memory %.1f times", frame, load, memory)
	}
}

// BenchmarkOffScreen adds lights or actors to a street, beyond where the hero runs. It fails if
// they add a twentieth to a frame.
func BenchmarkOffScreen(b *testing.B) {
	crowd := func(statement string) *stroll {
		var lines strings.Builder
		for i := range 50_000 {
			fmt.Fprintf(&lines, statement, 7*blockWidth+i%700, i%streetFloor)
		}
		return &stroll{files: street(2*zoneBlocks, lines.String())}
	}
	plain := &stroll{files: street(2*zoneBlocks, "")}
	crowds := map[string]*stroll{"lights": crowd("light %d %d ffffff 20 shadows\n"), "actors": crowd("actor moth %d %d\n")}
	for b.Loop() {
		plain.round(b)
		for _, s := range crowds {
			s.round(b)
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, s := range crowds {
		ratio := s.frameMicroseconds() / plain.frameMicroseconds()
		b.ReportMetric(ratio, "ratio-with-"+name)
		if ratio > 1.05 {
			b.Errorf("with 50,000 %s off the screen a frame takes %.2f times as long", name, ratio)
		}
	}
}
