package bench

import (
	"bytes"
	"fmt"
	"image"
	"image/color/palette"
	"image/png"
	"io"
	"slices"
	"sync"
	"testing"

	gosixel "github.com/mattn/go-sixel"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/bench/stopwatch"
	"github.com/halfcell/halfcell/bench/zones"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/export"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/term/kitty"
	"github.com/halfcell/halfcell/internal/term/sixel"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/footage"
)

// A zone gives this many bursts of its scrolling frames, evenly spaced and each of this length.
const bursts, burstLength = 6, 4

// film is some of a zone's scrolling frames, at 80x25 and in truecolor.
type film struct {
	zone     string
	pictures []*picture.Picture
}

// allFilms holds the films of both games. They are made once, since that takes most of a benchmark's time.
var allFilms = sync.OnceValue(func() []film {
	return slices.Concat(filmsOf(zones.NightShift), filmsOf(zones.Wick))
})

// filmsOf returns a film for each of a game's zones that scrolls for long enough.
func filmsOf(game zones.Game) (films []film) {
	size := grid.Pt(80, 25)
	var ticks []int
	zoneOf := map[int]int{} // the film that each of the ticks is in
	for _, zone := range testkit.Must(game.Survey(size)) {
		if len(zone.Scrolling) < 2*bursts*burstLength {
			continue
		}
		for burst := range bursts {
			first := (2*burst + 1) * (len(zone.Scrolling) - burstLength) / (2 * bursts)
			for _, tick := range zone.Scrolling[first:][:burstLength] {
				ticks = append(ticks, tick)
				zoneOf[tick] = len(films)
			}
		}
		films = append(films, film{zone: zone.Name})
	}
	slices.Sort(ticks)
	run := testkit.Must(game.Start(size))
	pictures := testkit.Must(footage.Pictures(run.Player, halfcell.RenderOptions{To: slices.Max(ticks)}, ticks...))
	for i, tick := range ticks {
		f := &films[zoneOf[tick]]
		f.pictures = append(f.pictures, pictures[i])
	}
	return films
}

// ownEncoder starts from a picture, so its time includes rasterising.
type ownEncoder interface {
	Encode(*picture.Picture, raster.Style) []byte
	Reset()
}

// A peerEncoder is handed finished pixels.
type peerEncoder func(*image.RGBA) error

// raceImages reports how many times faster than a peer an encoder is. They take turns on each
// picture, so that a busy machine slows both alike, and the best time for each picture counts.
func raceImages(b *testing.B, newOurs func() ownEncoder, newPeer func(io.Writer) peerEncoder) {
	for _, f := range allFilms() {
		for _, style := range []raster.Style{{Scale: 1}, {Scale: 2}, {Scale: 2, Font: raster.LED}} {
			size, font := style.Size(f.pictures[0].Size), map[raster.Font]string{raster.LED: "-led"}[style.Font]
			b.Run(fmt.Sprintf("%s/%dx%d%s", f.zone, size.X, size.Y, font), func(b *testing.B) {
				var out bytes.Buffer
				ours, peer := newOurs(), newPeer(&out)
				ourTimes, peerTimes := make([]stopwatch.Best, len(f.pictures)), make([]stopwatch.Best, len(f.pictures))
				var ourBytes int
				for b.Loop() {
					out.Reset()
					ourBytes = 0
					for i, p := range f.pictures {
						img := raster.Image(p, style)
						ours.Reset() // a repeated picture must not come free
						ourTimes[i].Time(func() { ourBytes += len(ours.Encode(p, style)) })
						peerTimes[i].Time(func() { testkit.Check(b, peer(img)) })
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(testing.AllocsPerRun(3, func() { ours.Reset(); ours.Encode(f.pictures[0], style) }), "allocs")
				b.ReportMetric(stopwatch.Mean(peerTimes)/stopwatch.Mean(ourTimes), "times-faster")
				b.ReportMetric(stopwatch.Mean(ourTimes)/1000, "ms")
				b.ReportMetric(stopwatch.Mean(peerTimes)/1000, "peer-ms")
				b.ReportMetric(float64(ourBytes/len(f.pictures))/1000, "kB")
				b.ReportMetric(float64(out.Len()/len(f.pictures))/1000, "peer-kB")
			})
		}
	}
}

// BenchmarkSixel races go-sixel as it comes, and with the fixed palette that it offers for video.
func BenchmarkSixel(b *testing.B) {
	for _, name := range []string{"adaptive", "fixed"} {
		b.Run(name, func(b *testing.B) {
			raceImages(b, func() ownEncoder { return sixel.NewEncoder(256) }, func(w io.Writer) peerEncoder {
				e := gosixel.NewEncoder(w)
				if name == "fixed" {
					e.Palette = palette.WebSafe
				}
				return func(img *image.RGBA) error { return e.Encode(img) }
			})
		})
	}
}

// onePNGBuffer spares image/png its allocations.
type onePNGBuffer struct{ buffer *png.EncoderBuffer }

func (o *onePNGBuffer) Get() *png.EncoderBuffer  { return o.buffer }
func (o *onePNGBuffer) Put(b *png.EncoderBuffer) { o.buffer = b }

// BenchmarkKitty races the compressed form, base64 included, against image/png at BestSpeed.
func BenchmarkKitty(b *testing.B) {
	raceImages(b, func() ownEncoder { return new(kitty.Encoder) }, func(w io.Writer) peerEncoder {
		e := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(onePNGBuffer)}
		return func(img *image.RGBA) error { return e.Encode(w, img) }
	})
}

// BenchmarkPixelMemory reports the live heap after 1,000 and 10,000 frames, and fails if it grew.
func BenchmarkPixelMemory(b *testing.B) {
	var pictures []*picture.Picture
	for _, f := range allFilms() {
		pictures = append(pictures, f.pictures...)
	}
	gif, err := export.New(".gif", io.Discard, export.Options{})
	if err != nil {
		b.Fatal(err)
	}
	compressed, shared, banded, clip := new(kitty.Encoder), &kitty.Encoder{Shared: true}, sixel.NewEncoder(256), new(export.Clip)
	defer shared.Close()
	for _, c := range []struct {
		name string
		show func(tick int, p *picture.Picture) error
	}{
		{"kitty", func(_ int, p *picture.Picture) error { compressed.Encode(p, raster.Style{}); return nil }},
		{"kitty-shared", func(_ int, p *picture.Picture) error { shared.Encode(p, raster.Style{}); return nil }},
		{"sixel", func(_ int, p *picture.Picture) error { banded.Encode(p, raster.Style{}); return nil }},
		{"gif", func(_ int, p *picture.Picture) error { return gif.Frame(export.Frame{Picture: p}) }},
		{"last-ten-seconds", func(tick int, p *picture.Picture) error {
			if clip.Due(tick) {
				clip.Add(tick, p)
			}
			return nil
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			before, tick := liveHeap(), 0
			heldAfter := func(frames int) float64 {
				for end := tick + frames; tick < end; tick++ {
					err := c.show(tick, pictures[tick%len(pictures)])
					if err != nil {
						b.Fatal(err)
					}
				}
				return liveHeap() - before
			}
			var early, late float64
			for b.Loop() {
				early, late = heldAfter(1000), heldAfter(9000)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(early/1000, "kB-at-1000")
			b.ReportMetric(late/1000, "kB-at-10000")
			if late > early*1.05+64_000 {
				b.Errorf("memory grew from %.0f to %.0f bytes", early, late)
			}
		})
	}
}
