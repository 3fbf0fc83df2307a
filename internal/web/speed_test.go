//go:build unix

package web_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/web/page"
)

// The ticks of a game's route that are measured, after two seconds in which the browser finishes compiling.
const firstTick, lastTick = 2 * grid.TickRate, 32 * grid.TickRate

// timeRefreshes is a script that lists in costs the milliseconds that the page spends in each refresh.
const timeRefreshes = `globalThis.costs = [];
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = (then) => request((time) => {
		const start = performance.now();
		then(time);
		costs.push(performance.now() - start);
	});`

// BenchmarkPage plays each game at 1280x800 with its sound, by the clock, in Chromium and then natively.
// A frame is the same in both: the tick, the drawing, the pixels that changed, and the sound. The two are
// compared by processor time, which a busy machine changes least.
func BenchmarkPage(b *testing.B) {
	for _, game := range routedGames() {
		b.Run(game.name, func(b *testing.B) { measurePage(b, game) })
	}
}

func measurePage(b *testing.B, game routedGame) {
	contents := browsertest.Contents(b, game.files)
	contents.Parts[page.ReplayPart] = testkit.Must(os.ReadFile(game.route))
	tab := browsertest.Open(b, browsertest.Write(b, contents), browsertest.Options{Before: timeRefreshes})
	tab.Press("a") // for the sound
	tab.AwaitTicks(firstTick - tab.Status().Ticks)
	tab.Eval("costs.length = 0")
	browsertest.Call(tab, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	before, start := tab.Status(), time.Now()
	time.Sleep((lastTick - firstTick) * time.Second / grid.TickRate)
	after, took := tab.Status(), time.Since(start)
	frames := float64(after.Frames - before.Frames)
	inScript := scriptSeconds(tab) * 1000 / frames
	var inPage []float64
	testkit.Check(b, json.Unmarshal([]byte(tab.Eval("JSON.stringify(costs)")), &inPage))
	tab.Close()

	native := nativeCost(b, game)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(frames/took.Seconds(), "frames/s")
	b.ReportMetric(inScript, "page-ms")
	b.ReportMetric(slices.Sorted(slices.Values(inPage))[len(inPage)*99/100], "page-p99-clock-ms")
	b.ReportMetric(native, "native-ms")
	b.ReportMetric(inScript/native, "x-native")
}

// scriptSeconds returns the processor time of the page's script and runtime since it began to be counted.
func scriptSeconds(tab *browsertest.Tab) float64 {
	metrics := browsertest.Call(tab, performance.GetMetrics, cdp.Empty{}).Metrics
	index := slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "ScriptDuration" })
	return metrics[index].Value
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // which fails only for a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// nativeCost returns the milliseconds of processor time that a frame takes outside a browser.
func nativeCost(b *testing.B, game routedGame) float64 {
	mixers := make(chan *audio.Mixer, 1)
	screen := &nativeScreen{mixers: mixers, refreshes: time.NewTicker(time.Second / grid.TickRate)}
	defer screen.refreshes.Stop()
	platform := backend.Platform{
		Open: func(*slog.Logger) (backend.Backend, error) { return screen, nil },
		PlaySound: func(_ context.Context, mixer *audio.Mixer, _ *slog.Logger) error {
			mixers <- mixer
			return nil
		},
	}
	player := replaying(b, game.files, game.route, nil)
	testkit.Check(b, halfcell.Run(backend.WithPlatform(b.Context(), platform), player, halfcell.Options{}))
	return screen.spent.Seconds() * 1000 / (lastTick - firstTick)
}

// nativeScreen does the work of the page's back end, and shows and plays nothing.
type nativeScreen struct {
	backend.Backend // of which the loop needs no more than is below

	patcher     raster.Patcher
	mixers      <-chan *audio.Mixer
	mixer       *audio.Mixer
	samples     [audio.Rate / grid.TickRate]audio.Frame
	refreshes   *time.Ticker
	frames      int
	woke, spent time.Duration // in processor time
}

func (n *nativeScreen) Sleep(time.Duration) {
	if n.mixer == nil {
		n.mixer = <-n.mixers
	}
	n.mixer.Read(n.samples[:])
	if n.frames >= firstTick {
		n.spent += processorTime() - n.woke
	}
	n.frames++
	<-n.refreshes.C
	n.woke = processorTime()
}

func (n *nativeScreen) Poll() error {
	if n.frames >= lastTick {
		return backend.ErrGone
	}
	return nil
}

func (n *nativeScreen) Arrange(request backend.Request) backend.Layout {
	view, scale := request.Limits.FitPixels(grid.Pt(1280, 800))
	return backend.Layout{Display: "canvas", Window: view, View: view, Style: request.Style(scale)}
}

func (n *nativeScreen) ShowPicture(frame *picture.Picture, _ []grid.Color) int {
	return len(n.patcher.Paint(frame))
}

func (n *nativeScreen) Now() time.Duration {
	return time.Duration(n.frames) * (time.Second / grid.TickRate)
}

func (*nativeScreen) Input(time.Duration, backend.KeyMap) input.State { return input.State{} }

func (*nativeScreen) Still() time.Duration          { return 0 }
func (*nativeScreen) Copy(string)                   {}
func (*nativeScreen) AskForPaste()                  {}
func (*nativeScreen) DroppedPaste() bool            { return false }
func (*nativeScreen) Displays() []backend.Display   { return nil }
func (*nativeScreen) AwaitReady(time.Duration) bool { return true }
func (*nativeScreen) Close()                        {}
