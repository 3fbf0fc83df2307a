package web_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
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

// The ticks of Night Shift's route that are measured, after two seconds in which the browser finishes compiling.
const firstTick, lastTick = 2 * grid.TickRate, 32 * grid.TickRate

// timeRefreshes is a script that lists in costs the milliseconds that the page spends in each refresh.
const timeRefreshes = `globalThis.costs = [];
	const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = (then) => request((time) => {
		const start = performance.now();
		then(time);
		costs.push(performance.now() - start);
	});`

// BenchmarkPage plays Night Shift at 1280x800 with its sound, by the clock, in Chromium and then natively.
// A frame is the same in both: the tick, the drawing, the pixels that changed, and the sound.
func BenchmarkPage(b *testing.B) {
	contents := browsertest.Contents(b, nightshift.FS())
	contents.Parts[page.ReplayPart] = testkit.Must(os.ReadFile(nightShiftRoute))
	tab := browsertest.Open(b, browsertest.Write(b, contents), browsertest.Options{Before: timeRefreshes})
	tab.Press("a") // for the sound
	tab.AwaitTicks(firstTick - tab.Status().Ticks)
	tab.Eval("costs.length = 0")
	before, start := tab.Status(), time.Now()
	time.Sleep((lastTick - firstTick) * time.Second / grid.TickRate)
	after, took := tab.Status(), time.Since(start)
	var inPage []float64
	testkit.Check(b, json.Unmarshal([]byte(tab.Eval("JSON.stringify(costs)")), &inPage))
	tab.Close()

	native := nativeCosts(b)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(after.Frames-before.Frames)/took.Seconds(), "frames/s")
	b.ReportMetric(percentile(inPage, 50), "page-ms")
	b.ReportMetric(percentile(inPage, 99), "page-p99-ms")
	b.ReportMetric(percentile(native, 50), "native-ms")
	b.ReportMetric(percentile(inPage, 50)/percentile(native, 50), "x-native")
}

func percentile(costs []float64, hundredths int) float64 {
	return slices.Sorted(slices.Values(costs))[len(costs)*hundredths/100]
}

// nativeCosts returns the milliseconds that each frame takes outside a browser.
func nativeCosts(b *testing.B) []float64 {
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
	game := replaying(b, nightshift.FS(), nightShiftRoute, nil)
	testkit.Check(b, halfcell.Run(backend.WithPlatform(b.Context(), platform), game, halfcell.Options{}))
	return screen.costs[firstTick:]
}

// nativeScreen does the work of the page's back end, and shows and plays nothing.
type nativeScreen struct {
	backend.Backend // of which the loop needs no more than is below

	patcher   raster.Patcher
	mixers    <-chan *audio.Mixer
	mixer     *audio.Mixer
	samples   [audio.Rate / grid.TickRate]int16
	refreshes *time.Ticker
	woke      time.Time
	costs     []float64
}

func (n *nativeScreen) Sleep(time.Duration) {
	if n.mixer == nil {
		n.mixer = <-n.mixers
	}
	n.mixer.Read(n.samples[:])
	n.costs = append(n.costs, time.Since(n.woke).Seconds()*1000)
	<-n.refreshes.C
	n.woke = time.Now()
}

func (n *nativeScreen) Poll() error {
	if len(n.costs) >= lastTick {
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
	return time.Duration(len(n.costs)) * (time.Second / grid.TickRate)
}

func (*nativeScreen) Input(time.Duration, backend.KeyMap) input.State { return input.State{} }

func (*nativeScreen) Still() time.Duration          { return 0 }
func (*nativeScreen) DroppedPaste() bool            { return false }
func (*nativeScreen) Displays() []backend.Display   { return nil }
func (*nativeScreen) AwaitReady(time.Duration) bool { return true }
func (*nativeScreen) Close()                        {}
