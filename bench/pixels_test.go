package bench

import (
	"bytes"
	"fmt"
	"image"
	"image/color/palette"
	"image/png"
	"io"
	"runtime"
	"testing"
	"time"

	gosixel "github.com/mattn/go-sixel"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/internal/export"
	"github.com/halfcell/halfcell/internal/footage"
	"github.com/halfcell/halfcell/internal/picture"
	"github.com/halfcell/halfcell/internal/raster"
	"github.com/halfcell/halfcell/internal/term/kitty"
	"github.com/halfcell/halfcell/internal/term/sixel"
)

// scrollingPictures returns a second and a half of the built-in game, in truecolor, with Right held.
func scrollingPictures(b *testing.B) []*picture.Picture {
	game, err := footage.RunRight()
	if err != nil {
		b.Fatal(err)
	}
	pictures, err := footage.Pictures(game, halfcell.RenderOptions{From: 91, To: 180})
	if err != nil {
		b.Fatal(err)
	}
	return pictures
}

// ownEncoder starts from a picture, so its time includes rasterising.
type ownEncoder interface {
	Encode(*picture.Picture, raster.Style) []byte
	Reset()
}

// A peerEncoder is handed finished pixels.
type peerEncoder func(*image.RGBA) error

// raceImages reports how many times faster than a peer an encoder is. They take turns on each
// picture, so that a busy machine slows both alike.
func raceImages(b *testing.B, newOurs func() ownEncoder, newPeer func(io.Writer) peerEncoder) {
	pictures := scrollingPictures(b)
	for _, style := range []raster.Style{{Scale: 1}, {Scale: 2}, {Scale: 2, Font: raster.LED}} {
		size := style.Size(pictures[0].Size)
		b.Run(fmt.Sprintf("%dx%d%s", size.X, size.Y, map[raster.Font]string{raster.LED: "-led"}[style.Font]), func(b *testing.B) {
			var out bytes.Buffer
			ours, peer := newOurs(), newPeer(&out)
			var ourTime, peerTime time.Duration
			var frames, ourBytes, peerBytes float64
			for b.Loop() {
				for _, p := range pictures {
					img := raster.Image(p, style)
					out.Reset()
					ours.Reset() // a repeated picture must not come free
					start := time.Now()
					ourBytes += float64(len(ours.Encode(p, style)))
					middle := time.Now()
					if err := peer(img); err != nil {
						b.Fatal(err)
					}
					ourTime, peerTime = ourTime+middle.Sub(start), peerTime+time.Since(middle)
					frames, peerBytes = frames+1, peerBytes+float64(out.Len())
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(peerTime)/float64(ourTime), "times-faster")
			b.ReportMetric(1000*ourTime.Seconds()/frames, "ms")
			b.ReportMetric(1000*peerTime.Seconds()/frames, "peer-ms")
			b.ReportMetric(ourBytes/frames/1000, "kB")
			b.ReportMetric(peerBytes/frames/1000, "peer-kB")
		})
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
	pictures := scrollingPictures(b)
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
					if err := c.show(tick, pictures[tick%len(pictures)]); err != nil {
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

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
