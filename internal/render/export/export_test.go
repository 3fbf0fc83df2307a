package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

func textFrame(s string) Frame {
	text := grid.New(grid.TextWidth(s), 1)
	text.Print(0, 0, s, grid.Hex(0xd0b080), grid.Black)
	return Frame{Text: text, Picture: picturetest.Text(s, grid.Hex(0xd0b080))}
}

// counting returns frames that all differ.
func counting(n int) []Frame {
	var frames []Frame
	for i := range n {
		frames = append(frames, textFrame(strconv.Itoa(1000+i)))
	}
	return frames
}

func write(t *testing.T, ext string, o Options, frames ...Frame) []byte {
	t.Helper()
	var out bytes.Buffer
	err := writeTo(&out, ext, o, frames...)
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func writeTo(out io.Writer, ext string, o Options, frames ...Frame) error {
	w, err := New(ext, out, o)
	if err != nil {
		return err
	}
	for _, f := range frames {
		err := w.Frame(f)
		if err != nil {
			return err
		}
	}
	return w.Close()
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestFailuresAreReported(t *testing.T) {
	for _, ext := range Extensions() {
		err := writeTo(fullDisk{}, ext, Options{}, counting(3)...)
		if !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s on a full disk: %v", ext, err)
		}
		err = writeTo(io.Discard, ext, Options{})
		if !errors.Is(err, errNoFrames) {
			t.Errorf("%s without frames: %v", ext, err)
		}
	}
	for _, c := range []struct {
		ext    string
		scale  int
		frames []Frame
		want   string
	}{
		{".jpg", 1, nil, ".png .gif"},
		{".png", 5000, counting(1), "160000x80000 pixels"},
		{".gif", 1000, counting(1), "32000x16000 pixels"},
		{".gif", 1, []Frame{textFrame("a"), textFrame("bc")}, "one size"},
	} {
		err := writeTo(io.Discard, c.ext, Options{Scale: c.scale}, c.frames...)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.ext, err, c.want)
		}
	}
}

func TestStillsHoldTheLastFrame(t *testing.T) {
	frames := []Frame{textFrame("first"), textFrame("温室 x")}
	got := string(write(t, ".TXT", Options{}, frames...))
	if got != "温室 x\n" {
		t.Errorf(".txt holds %q", got)
	}
	img, err := png.Decode(bytes.NewReader(write(t, ".png", Options{Font: raster.LED}, frames...)))
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(img.(*image.RGBA).Pix, raster.Image(frames[1].Picture, raster.Style{Font: raster.LED, Scale: 2}).Pix) {
		t.Error(".png differs from the last picture")
	}
}

func TestJSONL(t *testing.T) {
	f := textFrame("<温")
	f.Tick, f.Status = 120, Status{Level: "docks", Counters: map[string]int{"lives": 3}, Hero: &Hero{12.5, 20, "run"}}
	f.Picture.Marks = []picture.Mark{
		{X: -7, Y: 3, Glyph: '#', FG: grid.White, Depth: 2},
		{X: -8, Glyph: '#', FG: grid.White},
		{Glyph: ' ', BG: grid.White},
		{X: 8, Glyph: '温', FG: grid.Black, Depth: 9, UI: true},
	}
	want := `{"tick":120,"width":3,"height":1,"level":"docks","counters":{"lives":3},"hero":{"x":12.5,"y":20,"state":"run"},` +
		`"cells":[["<","d0b080","000000"],["温","d0b080","000000"],["","d0b080","000000"]],` +
		`"glyphs":[{"ch":"#","x":-7,"y":3,"depth":2,"fg":"ffffff","ui":false},{"ch":"温","x":8,"y":0,"depth":9,"fg":"000000","ui":true}]}` + "\n" +
		`{"tick":0,"width":1,"height":1,"level":"","counters":{},"hero":null,"cells":[[" ","d0b080","000000"]],"glyphs":[]}` + "\n"
	got := string(write(t, ".jsonl", Options{}, f, textFrame(" ")))
	if got != want {
		t.Errorf("got  %swant %s", got, want)
	}
}

func TestANSIAndCastHoldTheDisplaysBytes(t *testing.T) {
	frames := []Frame{textFrame("ab温"), textFrame("ab温"), textFrame(`a"温`), textFrame("wider")}
	var sent []string
	encoder := newEncoder(Options{})
	for _, f := range frames {
		sent = append(sent, string(encoder.Encode(f.Text)))
	}
	if got := string(write(t, ".ans", Options{}, frames...)); got != strings.Join(sent, "") {
		t.Errorf(".ans holds %q, want %q", got, sent)
	}

	lines := slices.Collect(bytes.Lines(write(t, ".cast", Options{}, frames...)))
	var header struct{ Version, Width, Height int }
	err := json.Unmarshal(lines[0], &header)
	if err != nil || header.Version != 2 || header.Width != 4 || header.Height != 1 {
		t.Fatalf("header %s: %v", lines[0], err)
	}
	type event struct {
		at         float64
		code, data string
	}
	var got []event
	for _, line := range lines[1:] {
		var e event
		err := json.Unmarshal(line, &[]any{&e.at, &e.code, &e.data})
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, e)
	}
	want := []event{
		{0, "o", "\x1b[?25l"}, {0, "o", sent[0]}, {0.033333, "o", sent[2]},
		{0.05, "r", "5x1"}, {0.05, "o", sent[3]}, {0.066667, "o", "\x1b[m\x1b[1H\x1b[?25h"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

func decodeGIF(t *testing.T, data []byte) *gif.GIF {
	t.Helper()
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestGIFShowsEveryPictureExactlyInAFixedPalette(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, colors := range []int{2, 3, 4, 16, 255} {
		o := Options{Font: raster.Font(colors % 2)}
		for range colors {
			o.Palette = append(o.Palette, grid.Hex(rng.Uint32()))
		}
		var frames []Frame
		for range 3 {
			p := picturetest.Random(rng, grid.Pt(40, 12), o.Palette)
			touched := &picture.Picture{Size: p.Size, Back: p.Back, Marks: p.Marks[:len(p.Marks)-20]}
			frames = append(frames, Frame{Picture: p, Duration: time.Second}, Frame{Picture: touched, Duration: time.Second})
		}
		g := decodeGIF(t, write(t, ".gif", o, frames...))
		if len(g.Image) != len(frames) || g.LoopCount != 0 {
			t.Fatalf("%d images, loop count %d", len(g.Image), g.LoopCount)
		}
		screen := image.NewRGBA(g.Image[0].Rect)
		for i, img := range g.Image {
			draw.Draw(screen, img.Rect, img, img.Rect.Min, draw.Over)
			if g.Disposal[i] != gif.DisposalNone || !bytes.Equal(screen.Pix, raster.Image(frames[i].Picture, o.style()).Pix) {
				t.Fatalf("%d colours: image %d differs", colors, i)
			}
		}
	}
}

func TestGIFKeepsTruePaceAtEveryRate(t *testing.T) {
	for fps, wantImages := range map[int]int{0: 90, 1: 3, 20: 60, 25: 75, 50: 150, 60: 150, 1000: 150} {
		g := decodeGIF(t, write(t, ".gif", Options{FPS: fps}, counting(180)...))
		total := 0
		for _, delay := range g.Delay {
			total += delay
		}
		if len(g.Image) != wantImages || total != 300 || slices.Min(g.Delay) < 2 {
			t.Errorf("%d fps: %d images with delays %v", fps, len(g.Image), g.Delay)
		}
	}
}

func TestGIFDelays(t *testing.T) {
	timed := func(s string, ms time.Duration) Frame {
		f := textFrame(s)
		f.Duration = ms * time.Millisecond
		return f
	}
	for name, c := range map[string]struct {
		frames []Frame
		want   []int
	}{
		"one tick":      {counting(1), []int{2}},
		"a still scene": {slices.Repeat(counting(1), 120), []int{200}},
		"own durations": {[]Frame{timed("a", 400), timed("b", 20), timed("c", 20), timed("c", 100)}, []int{40, 2, 12}},
		"too brief":     {[]Frame{timed("a", 5), timed("b", 5), timed("c", 90)}, []int{2, 8}},
		"too long":      {[]Frame{timed("a", 700_000)}, []int{32767, 37233}},
	} {
		got := decodeGIF(t, write(t, ".gif", Options{}, c.frames...)).Delay
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: delays %v, want %v", name, got, c.want)
		}
	}
}
