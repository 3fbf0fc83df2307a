package lzma

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"testing"

	library "github.com/ulikunitz/xz/lzma"

	"github.com/halfcell/halfcell/internal/testkit"
)

// patchwork returns bytes that are much like a program's: noise, and copies of every length and distance.
func patchwork(seed uint64, size int) []byte {
	random := rand.New(rand.NewPCG(seed, 0))
	data := []byte{0}
	distance := 1
	for len(data) < size {
		if random.IntN(3) == 0 {
			distance = 1 + random.IntN(min(len(data), 1<<random.IntN(24)))
		}
		for range random.IntN(1 << random.IntN(10)) {
			data = append(data, data[len(data)-distance])
		}
		for range random.IntN(4) {
			data = append(data, byte(random.IntN(1<<random.IntN(9))))
		}
	}
	return data[:size]
}

func compress(t *testing.T, data []byte) []byte {
	return testkit.Must(Compress(t.Context(), data, func() {}))
}

func TestAnotherLibraryUnpacksIt(t *testing.T) {
	noise := make([]byte, 100_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	samples := [][]byte{noise, make([]byte, 5000), bytes.Repeat([]byte{0xff}, 70), patchwork(1, 1_200_000)}
	for size := range 200 {
		samples = append(samples, patchwork(uint64(size), 1+size*size/10))
	}
	for i, data := range samples {
		reader, err := library.NewReader(bytes.NewReader(compress(t, data)))
		testkit.Check(t, err)
		got, err := io.ReadAll(reader)
		if err != nil || !bytes.Equal(got, data) {
			t.Errorf("sample %d, of %d bytes, comes back as %d others: %v", i, len(data), len(got), err)
		}
	}
}

func TestItIsSmallerThanGzipAndThanThatLibrary(t *testing.T) {
	data := patchwork(2, 300_000)
	var zipped, theirs bytes.Buffer
	writers := []io.WriteCloser{
		testkit.Must(gzip.NewWriterLevel(&zipped, gzip.BestCompression)), testkit.Must(library.NewWriter(&theirs)),
	}
	for _, w := range writers {
		testkit.Must(w.Write(data))
		testkit.Check(t, w.Close())
	}
	size := len(compress(t, data))
	if size > min(zipped.Len(), theirs.Len())*9/10 {
		t.Errorf("%d bytes, against gzip's %d and the library's %d", size, zipped.Len(), theirs.Len())
	}
}

func TestItStopsWhenItIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	reports := 0
	_, err := Compress(ctx, make([]byte, 3*megabyte), func() {
		reports++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("after %d reports: %v", reports, err)
	}
}
