package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/term/ansi"
)

// BenchmarkTextFrame splits a scrolling frame into its stages. It has no peer, and so is the one
// to profile. Each frame's best time counts.
func BenchmarkTextFrame(b *testing.B) {
	for _, size := range []grid.Point{grid.Pt(80, 25), grid.Pt(240, 67)} {
		b.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(b *testing.B) {
			stages := [...]string{"tick-us", "compose-us", "encode-us"}
			best, bytes := map[int][len(stages)]time.Duration{}, 0
			for b.Loop() {
				run, err := zones.Start(size)
				check(b, err)
				encoder := ansi.NewEncoder(ansi.TrueColor, false)
				for bytes = 0; !run.Over(); {
					start := time.Now()
					check(b, run.Next())
					ticked := time.Now()
					screen := run.Screen()
					composed := time.Now()
					sent := len(encoder.Encode(screen))
					times := [...]time.Duration{ticked.Sub(start), composed.Sub(ticked), time.Since(composed)}
					if !run.Scrolling {
						continue
					}
					if before, ok := best[run.Tick]; ok {
						for i := range times {
							times[i] = min(times[i], before[i])
						}
					}
					best[run.Tick], bytes = times, bytes+sent
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(bytes)/float64(len(best)), "bytes")
			for i, stage := range stages {
				var total time.Duration
				for _, times := range best {
					total += times[i]
				}
				b.ReportMetric(total.Seconds()*1e6/float64(len(best)), stage)
			}
		})
	}
}
