package deflate

import (
	"bytes"
	"compress/zlib"
	"hash/adler32"
	"io"
	"math/rand/v2"
	"testing"
)

// trial feeds a Compressor, and keeps what the stream should hold.
type trial struct {
	*Compressor
	want []byte
}

func (tr *trial) add(row []byte, count int) {
	tr.Add(row, count)
	tr.want = append(tr.want, bytes.Repeat(row, count)...)
}

// check ends the stream and returns it, once the standard library has read the rows from it.
func (tr *trial) check(t *testing.T) []byte {
	t.Helper()
	stream := tr.End()
	source := bytes.NewReader(stream)
	reader, err := zlib.NewReader(source)
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(reader)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, tr.want) || source.Len() > 0 {
		t.Fatalf("%d bytes came back changed, as %d, with %d left over", len(tr.want), len(got), source.Len())
	}
	return stream
}

func begin(c *Compressor, pitch int) *trial {
	c.Begin(pitch)
	return &trial{Compressor: c}
}

// repaint paints some runs of pixels over a row. The fewer the shades, the more is alike by chance.
func repaint(rng *rand.Rand, row []byte, shades int) {
	width := len(row) / pixelBytes
	for range rng.IntN(1 + width/2) {
		color := []byte{byte(rng.IntN(shades)), byte(rng.IntN(shades)), byte(rng.IntN(shades))}
		copy(row[rng.IntN(width)*pixelBytes:], bytes.Repeat(color, 1+rng.IntN(1<<rng.IntN(8))))
	}
}

func TestStreamsHoldTheirRows(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	var c Compressor
	// The widths lie either side of the longest copy, and of the furthest.
	for _, width := range []int{0, 1, 2, 3, 7, 85, 86, 87, 172, 173, 1280, 5461, 5462, 10922, 10923} {
		for _, shades := range []int{1, 2, 5, 256} {
			tr, row := begin(&c, 1+rng.IntN(3)), make([]byte, width*pixelBytes)
			for range 1 + rng.IntN(min(300, 100_000/(width+1))) {
				repaint(rng, row, shades)
				tr.add(row, rng.IntN(4))
			}
			tr.check(t)
		}
	}
}

func TestNoiseGrowsLittle(t *testing.T) {
	noise := rand.NewChaCha8([32]byte{})
	tr, row := begin(new(Compressor), 1), make([]byte, 300*pixelBytes)
	for range 200 {
		noise.Read(row)
		tr.add(row, 1)
	}
	size := len(tr.check(t))
	if size > len(tr.want)*101/100 {
		t.Errorf("%d bytes became %d", len(tr.want), size)
	}
}

func TestAStreamDoesNotDependOnTheOneBefore(t *testing.T) {
	film := func(c *Compressor, seed uint64) []byte {
		rng := rand.New(rand.NewPCG(seed, 2))
		tr, row := begin(c, 1), make([]byte, 200*pixelBytes)
		for range 300 {
			repaint(rng, row, 3)
			tr.add(row, 2)
		}
		return tr.check(t)
	}
	var used Compressor
	film(&used, 1)
	if !bytes.Equal(film(&used, 2), film(new(Compressor), 2)) {
		t.Error("the streams differ")
	}
}

func TestChecksumIsAdler32(t *testing.T) {
	noise := make([]byte, 700)
	rand.NewChaCha8([32]byte{}).Read(noise)
	for _, row := range [][]byte{noise, bytes.Repeat([]byte{0xff}, len(noise))} {
		for length := range row {
			sum := emptyChecksum
			sum.add(sumsOf(row[:length]))
			sum.add(sumsOf(row[length:]))
			if sum.value() != adler32.Checksum(row) {
				t.Fatalf("cut at %d, the sum is %08x; want %08x", length, sum.value(), adler32.Checksum(row))
			}
		}
	}
}

func TestCodesAreCompleteAndWithinTheirLimit(t *testing.T) {
	fibonacci := []uint32{1, 1} // which makes the deepest tree
	for len(fibonacci) < 19 {
		fibonacci = append(fibonacci, fibonacci[len(fibonacci)-1]+fibonacci[len(fibonacci)-2])
	}
	for _, counts := range [][]uint32{fibonacci, {0, 0, 0}, {0, 0, 0, 9}} {
		for _, longest := range []uint8{7, maxCodeBits} {
			codes := make([]code, len(counts))
			makeCodes(codes, counts, longest)
			covered := 0 // of all the strings of the longest size
			for symbol, c := range codes {
				if c.size > longest || c.size == 0 && counts[symbol] > 0 {
					t.Fatalf("of %v, symbol %d has %d bits", counts, symbol, c.size)
				}
				if c.size > 0 {
					covered += 1 << (longest - c.size)
				}
			}
			if covered != 1<<longest {
				t.Errorf("the codes of %v cover %d of %d", counts, covered, 1<<longest)
			}
		}
	}
}
