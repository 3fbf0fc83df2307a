package bench

import (
	"fmt"
	"testing"

	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/ansi"
	"github.com/halfcell/halfcell/internal/testkit"
)

// BenchmarkTextFrame splits a scrolling frame into its stages. It has no peer, and so is the one
// to profile. Each frame's best time counts.
func BenchmarkTextFrame(b *testing.B) {
	for _, size := range []grid.Point{grid.Pt(80, 25), grid.Pt(240, 67)} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			survey, err := zones.Survey(size)
			testkit.Check(b, err)
			var ticks, composing, encoding []stopwatch.Best // by tick
			for b.Loop() {
				run, err := zones.Start(size)
				testkit.Check(b, err)
				for _, stage := range []*[]stopwatch.Best{&ticks, &composing, &encoding} {
					*stage = append(*stage, make([]stopwatch.Best, run.Length+1-len(*stage))...)
				}
				var screen grid.Grid
				for encoder := ansi.NewEncoder(ansi.TrueColor, false); !run.Over(); {
					ticks[run.Tick+1].Time(func() { testkit.Check(b, run.Next()) })
					composing[run.Tick].Time(func() { screen = run.Screen() })
					encoding[run.Tick].Time(func() { encoder.Encode(screen) })
				}
			}
			b.ReportMetric(0, "ns/op")
			for name, stage := range map[string][]stopwatch.Best{"tick-us": ticks, "compose-us": composing, "encode-us": encoding} {
				var scrolling []stopwatch.Best
				for _, zone := range survey {
					for _, tick := range zone.Scrolling {
						scrolling = append(scrolling, stage[tick])
					}
				}
				b.ReportMetric(stopwatch.Mean(scrolling), name)
			}
		})
	}
}
