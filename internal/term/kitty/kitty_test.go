package kitty

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/picturetest"
)

func newEncoder(t *testing.T, shared bool) *Encoder {
	e := &Encoder{Shared: shared}
	t.Cleanup(e.Close)
	if shared && e.SharedQuery() == "" {
		t.Skip("this system has no shared memory")
	}
	return e
}

func TestDecodesToThePicture(t *testing.T) {
	for key, shared := range map[string]bool{"o=z": false, "t=s": true} {
		t.Run(key, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(1, 2))
			e := newEncoder(t, shared)
			for range 20 {
				p := picturetest.Random(rng, grid.Pt(1+rng.IntN(30), 1+rng.IntN(10)), nil)
				style := raster.Style{Font: raster.Font(rng.IntN(2)), Scale: 1 + rng.IntN(3)}
				data := e.Encode(p, style)
				if !bytes.Contains(data, []byte(","+key)) {
					t.Fatalf("sent another way: %.80q", data)
				}
				d := picturetest.LargestDifference(picturetest.DecodeKitty(t, data), raster.Image(p, style))
				if d != 0 {
					t.Fatalf("%v cells in %+v: off by %d", p.Size, style, d)
				}
			}
		})
	}
}

func TestFramesAreShorterThanAGeneralCompressorMakesThem(t *testing.T) {
	p := picturetest.Styled(rand.New(rand.NewPCG(3, 4)), grid.Pt(40, 12))
	for _, style := range []raster.Style{{}, {Scale: 2}, {Scale: 3}, {Font: raster.LED}, {Font: raster.LED, Scale: 4}} {
		var general bytes.Buffer
		writer := testkit.Must(zlib.NewWriterLevel(&general, zlib.BestSpeed))
		testkit.Must(writer.Write(new(raster.Rasteriser).RGB(p, style)))
		testkit.Check(t, writer.Close())
		size := len(new(Encoder).compress(p, style))
		if size > general.Len() {
			t.Errorf("%+v takes %d bytes, and zlib %d", style, size, general.Len())
		}
	}
}

func TestSteadyFramesDoNotAllocate(t *testing.T) {
	e, p := newEncoder(t, false), picturetest.Styled(rand.New(rand.NewPCG(5, 6)), grid.Pt(40, 12))
	n := testing.AllocsPerRun(5, func() {
		e.Reset()
		e.Encode(p, raster.Style{Scale: 2})
	})
	if n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestOnlyChangesAreSent(t *testing.T) {
	e, p := newEncoder(t, false), picturetest.Text("hello", grid.White)
	expect := func(what string, style raster.Style, want bool) {
		t.Helper()
		sent := len(e.Encode(p, style)) > 0
		if sent != want {
			t.Errorf("%s: sent is %v", what, sent)
		}
	}
	expect("first frame", raster.Style{}, true)
	expect("same frame", raster.Style{}, false)
	p.Marks[0].X++
	expect("moved by a pixel", raster.Style{}, true)
	e.Reset()
	expect("reset", raster.Style{}, true)
	expect("other font", raster.Style{Font: raster.LED}, true)
	p = &picture.Picture{}
	expect("no pixels", raster.Style{}, false)
}

func TestSegmentsThatTheTerminalIgnoresAreRemoved(t *testing.T) {
	e := newEncoder(t, true)
	names := []string{e.segments[0]}
	existing := func() (n int) {
		for _, name := range names {
			_, err := os.Stat(sharedDir + name)
			if !errors.Is(err, fs.ErrNotExist) {
				n++
			}
		}
		return n
	}
	for i := range 30 {
		e.Encode(picturetest.Text(strconv.Itoa(i), grid.White), raster.Style{})
		names = append(names, e.segments[len(e.segments)-1])
	}
	n := existing()
	if n != maxSegments {
		t.Errorf("%d segments while running, want %d", n, maxSegments)
	}
	e.Close()
	n = existing()
	if n != 0 {
		t.Errorf("%d segments after Close", n)
	}
}
