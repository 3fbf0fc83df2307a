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
	for _, game := range []zones.Game{zones.NightShift, zones.Wick} {
		for _, size := range []grid.Point{grid.Pt(80, 25), grid.Pt(240, 67)} {
			b.Run(fmt.Sprintf("%s/%dx%d", game.Name, size.X, size.Y), func(b *testing.B) { timeStages(b, game, size) })
		}
	}
}

// timeStages reports the mean of each stage over a game's scrolling frames, and logs those of each zone.
func timeStages(b *testing.B, game zones.Game, size grid.Point) {
	survey, err := game.Survey(size)
	testkit.Check(b, err)
	var ticks, composing, encoding []stopwatch.Best // by tick
	for b.Loop() {
		run, err := game.Start(size)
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
	for _, zone := range survey {
		b.Logf("%-10s tick %5.1f, compose %5.1f, encode %5.1f us",
			zone.Name, meanOver(ticks, zone), meanOver(composing, zone), meanOver(encoding, zone))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(meanOver(ticks, survey...), "tick-us")
	b.ReportMetric(meanOver(composing, survey...), "compose-us")
	b.ReportMetric(meanOver(encoding, survey...), "encode-us")
}

// meanOver returns the mean time of a stage over the scrolling frames of some zones, in microseconds.
func meanOver(stage []stopwatch.Best, over ...zones.Zone) float64 {
	var scrolling []stopwatch.Best
	for _, zone := range over {
		for _, tick := range zone.Scrolling {
			scrolling = append(scrolling, stage[tick])
		}
	}
	return stopwatch.Mean(scrolling)
}
