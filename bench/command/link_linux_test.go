package command

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	engine "github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/footage"
	"github.com/halfcell/halfcell/internal/testkit/linktest"
)

var (
	slowLine = linktest.Line{BytesPerSecond: linktest.Megabit, RoundTrip: 20 * time.Millisecond}
	goodLine = linktest.Line{BytesPerSecond: 100 * linktest.Megabit, RoundTrip: 20 * time.Millisecond}
)

// delivery is how the frames of some ticks came over a link.
type delivery struct {
	rate  float64       // frames a second
	bytes int           // of a frame, as a mean
	lag   time.Duration // from a frame's sending to its showing, at the 95th percentile
}

func (d delivery) String() string {
	return fmt.Sprintf("%.1f frames a second, %d bytes a frame, 95%% shown within %d ms",
		d.rate, d.bytes, d.lag.Milliseconds())
}

// deliveryOf sums up the frames that were sent during some ticks, in order. The first frame is that of tick 1.
func deliveryOf(frames []linktest.Frame, ticks []int) (d delivery) {
	var lags []time.Duration
	for _, f := range frames {
		sinceFirst := f.Sent.Sub(frames[0].Sent) + time.Millisecond // a tick's length is rounded
		_, counts := slices.BinarySearch(ticks, 1+int(sinceFirst*grid.TickRate/time.Second))
		if counts {
			d.bytes += len(f.Bytes)
			lags = append(lags, f.Shown.Sub(f.Sent))
		}
	}
	if len(lags) == 0 {
		return d
	}
	slices.Sort(lags)
	d.rate = float64(len(lags)*grid.TickRate) / float64(len(ticks))
	d.bytes /= len(lags)
	d.lag = lags[len(lags)*95/100]
	return d
}

// TestEveryLevelOnASlowLink plays the whole replay on the fake clock, so a busy machine does not change its figures.
func TestEveryLevelOnASlowLink(t *testing.T) {
	survey, err := zones.Survey(small)
	testkit.Check(t, err)
	run, err := zones.Start(small)
	testkit.Check(t, err)
	builtin, err := footage.BuiltinPack()
	testkit.Check(t, err)
	synctest.Test(t, func(t *testing.T) {
		far := linktest.New(small, slowLine)
		defer time.Sleep(time.Minute) // for the link to empty
		defer far.Close()
		ctx, cancel := context.WithTimeout(t.Context(), grid.Elapsed(run.Length))
		defer cancel()
		options := engine.Options{Terminal: far, Colors: engine.TrueColor, MaxView: builtin.MaxView}
		err := engine.Run(ctx, run.Player, options)
		if !errors.Is(err, context.DeadlineExceeded) {
			t.Fatalf("the game ended early: %v", err)
		}
		for _, zone := range survey {
			got := deliveryOf(far.Frames(), zone.Scrolling)
			t.Logf("%-9s%v", zone.Name, got)
			if zone.Name == "docks" && (got.rate < 59.5 || got.bytes > 2000) {
				t.Error("the Docks should have 60 frames a second, of 2 kB at most")
			}
		}
	})
}

// BenchmarkSlowLink has the command play the first level's replay through a throttled pseudo-terminal.
func BenchmarkSlowLink(b *testing.B) {
	program := halfcell(b)
	survey, err := zones.Survey(small)
	testkit.Check(b, err)
	run, err := zones.Start(small)
	testkit.Check(b, err)
	trials := []struct {
		name string
		line linktest.Line
		flag string
		far  *linktest.Terminal
	}{
		{name: "100 Mbit/s", line: goodLine, flag: "--exact=false"},
		{name: "1 Mbit/s", line: slowLine, flag: "--exact=false"},
		{name: "1 Mbit/s, --exact", line: slowLine, flag: "--exact"},
	}
	for i, trial := range trials {
		near := spawn(b, small, program, "--replay", run.ReplayFile, trial.flag).near
		trials[i].far = connect(b, trial.line, near, near)
	}
	ticks := survey[0].Scrolling
	time.Sleep(grid.Elapsed(slices.Max(ticks)) + 2*time.Second)
	b.ReportMetric(0, "ns/op")
	for _, trial := range trials {
		b.Logf("%s at %s: %v", survey[0].Name, trial.name, deliveryOf(trial.far.Frames(), ticks))
	}
}

// connect puts a terminal at the far end of a link from a program's output and input.
func connect(b *testing.B, line linktest.Line, output io.Reader, input io.Writer) *linktest.Terminal {
	far := linktest.New(small, line)
	go io.Copy(far, output)
	go io.Copy(input, far)
	b.Cleanup(far.Close)
	return far
}

// awaitText waits until a terminal has been sent a frame with some text.
func awaitText(b *testing.B, far *linktest.Terminal, text string) {
	hasText := func(f linktest.Frame) bool { return bytes.Contains(f.Bytes, []byte(text)) }
	for start := time.Now(); !slices.ContainsFunc(far.Frames(), hasText); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > 30*time.Second {
			b.Fatalf("no frame has shown %q", text)
		}
	}
}
