package bench

import (
	"slices"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/lightmap"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/tiles/tileset"
	"github.com/halfcell/halfcell/lighting"
)

// litFrame is what the light map is given for one frame.
type litFrame struct {
	area    grid.Rect
	ambient grid.Color
	walls   tileset.Walls
	tick    int
	lights  []lighting.Light
}

// lightSpy is a game that notes the lights of each frame that it draws.
type lightSpy struct {
	halfcell.Game
	last litFrame
}

func (s *lightSpy) Draw(scene *halfcell.Scene) {
	s.Game.Draw(scene)
	s.last = litFrame{
		area:    grid.Rect{Max: scene.Size().Add(grid.Pt(1, 1))},
		ambient: scene.Ambient,
		walls:   *scene.Walls.(*tileset.Walls),
		lights:  slices.Clone(scene.Lights()),
	}
}

// litFrames returns the scrolling frames of every fourth second of the built-in game, by level.
func litFrames(b *testing.B, size grid.Point) map[string][]litFrame {
	run, err := zones.Start(size)
	testkit.Check(b, err)
	spy := &lightSpy{Game: run.Player}
	run.Headless = halfcell.NewHeadless(spy, size, halfcell.Options{MaxView: run.Player.Pack().MaxView})
	frames := map[string][]litFrame{}
	for !run.Over() {
		testkit.Check(b, run.Next())
		if run.Scrolling && run.Tick/grid.TickRate%4 == 0 {
			run.Screen()
			spy.last.area = spy.last.area.Add(run.Player.Camera().Cell())
			spy.last.tick = run.Tick
			frames[run.Zone] = append(frames[run.Zone], spy.last)
		}
	}
	return frames
}

// BenchmarkLightsOfAFrame fills the light map for the built-in game's frames at 80x25, with their
// shadows, cones and flicker. It reports a frame's mean time in each level.
func BenchmarkLightsOfAFrame(b *testing.B) {
	levels := litFrames(b, grid.Pt(80, 25))
	best := map[string]stopwatch.Best{}
	var m lightmap.Map
	for b.Loop() {
		for name, frames := range levels {
			watch := best[name]
			watch.Time(func() {
				for i := range frames {
					f := &frames[i]
					m.Reset(f.area, f.ambient, &f.walls, f.tick)
					for _, l := range f.lights {
						m.Add(l)
					}
				}
			})
			best[name] = watch
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, frames := range levels {
		b.ReportMetric(best[name].Microseconds()/float64(len(frames)), name+"-us")
	}
}
