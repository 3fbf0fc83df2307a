package export

import (
	"bytes"
	"io"
	"slices"

	"github.com/klauspost/compress/flate"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

const (
	clipTicks = 10 * grid.TickRate // how long a frame is kept
	clipStep  = 2                  // the fewest ticks between frames
	// clipBytes bounds a clip's memory. Only a huge, busy screen reaches it, and gets a shorter clip.
	clipBytes = 6 << 20
	pageBytes = 256 << 10
)

// Clip remembers the last ten seconds of pictures, packed to about three bytes a glyph.
// The zero Clip is empty.
type Clip struct {
	frames []clipFrame
	end    int     // the tick after the last one that was added
	bytes  int     // in all frames
	spare  []*page // the pages that no frame is on

	// Scratch space for compress.
	packed     []byte
	compressor *flate.Writer
	compressed bytes.Buffer
}

// page is memory for the marks of frames that follow each other. It is used again once they have
// all been forgotten, so that a clip that has stopped growing allocates nothing.
type page struct {
	marks  []byte
	shared bool // another clip has frames on it, so it is never used again
}

// clipFrame shows from its tick until the next frame's. Clips can share it.
type clipFrame struct {
	tick  int
	size  grid.Point
	back  grid.Color
	marks []byte // packed and compressed; part of the page
	page  *page
}

// Empty reports whether the clip has no picture yet.
func (c *Clip) Empty() bool { return len(c.frames) == 0 }

// Due reports whether the clip wants the picture of a tick. Leaving the others out saves
// time and memory.
func (c *Clip) Due(tick int) bool { return c.Empty() || tick >= c.end-1+clipStep }

// Add appends the picture of a tick, and forgets those that have grown too old.
func (c *Clip) Add(tick int, p *picture.Picture) {
	c.end = tick + 1
	marks := c.compress(p.Marks)
	frame := clipFrame{tick: tick, size: p.Size, back: p.Back, marks: marks}
	if c.Empty() || !frame.looksLike(c.frames[len(c.frames)-1]) {
		c.keep(frame)
	}
	for len(c.frames) > 1 && (c.frames[1].tick <= c.end-clipTicks || c.bytes > clipBytes) {
		c.forgetOldest()
	}
}

// keep copies a frame's marks on to a page, and appends the frame.
func (c *Clip) keep(frame clipFrame) {
	frame.page = c.pageFor(len(frame.marks))
	start := len(frame.page.marks)
	frame.page.marks = append(frame.page.marks, frame.marks...)
	frame.marks = frame.page.marks[start:]
	c.frames = append(c.frames, frame)
	c.bytes += len(frame.marks)
}

// forgetOldest drops the first of at least two frames, and its page if it was the last frame on it.
func (c *Clip) forgetOldest() {
	oldest := c.frames[0]
	if oldest.page != c.frames[1].page && !oldest.page.shared {
		c.spare = append(c.spare, oldest.page)
	}
	c.bytes -= len(oldest.marks)
	c.frames = slices.Delete(c.frames, 0, 1)
}

// compress returns marks as a frame keeps them, in memory that lasts until the next call.
func (c *Clip) compress(marks []picture.Mark) []byte {
	// No call can fail: the level is valid, and a Buffer takes everything.
	if c.compressor == nil {
		c.compressor, _ = flate.NewWriter(nil, flate.HuffmanOnly)
	}
	c.packed = packMarks(c.packed[:0], marks)
	c.compressed.Reset()
	c.compressor.Reset(&c.compressed)
	c.compressor.Write(c.packed)
	c.compressor.Close()
	return c.compressed.Bytes()
}

// pageFor returns a page with room for n more bytes.
func (c *Clip) pageFor(n int) *page {
	if !c.Empty() {
		last := c.frames[len(c.frames)-1].page
		if cap(last.marks)-len(last.marks) >= n {
			return last
		}
	}
	for len(c.spare) > 0 {
		p := c.spare[len(c.spare)-1]
		c.spare = slices.Delete(c.spare, len(c.spare)-1, len(c.spare))
		if cap(p.marks) >= n {
			p.marks = p.marks[:0]
			return p
		}
	}
	return &page{marks: make([]byte, 0, max(pageBytes, n+n/8))}
}

// share returns a clip of the given frames, which are c's last.
func (c *Clip) share(frames []clipFrame) *Clip {
	shared := &Clip{frames: slices.Clone(frames), end: c.end}
	for _, f := range frames {
		f.page.shared = true
	}
	return shared
}

func (f clipFrame) looksLike(g clipFrame) bool {
	return f.size == g.size && f.back == g.back && bytes.Equal(f.marks, g.marks)
}

// Clone returns a cheap copy, which may be played but not added to. Another goroutine may play it
// while c grows.
func (c *Clip) Clone() *Clip { return c.share(c.frames) }

// Last is Clone for the latest picture alone, which must exist.
func (c *Clip) Last() *Clip { return c.share(c.frames[len(c.frames)-1:]) }

// Play gives w the clip's pictures, all at the size of the last, and closes it.
func (c *Clip) Play(w Writer) error {
	var p picture.Picture
	for i, frame := range c.frames {
		packed, err := io.ReadAll(flate.NewReader(bytes.NewReader(frame.marks)))
		if err != nil {
			return err
		}
		p.Size = c.frames[len(c.frames)-1].size
		p.Back = frame.back
		p.Marks = unpackMarks(p.Marks[:0], packed)
		from := max(frame.tick, c.end-clipTicks)
		until := c.end
		if i+1 < len(c.frames) {
			until = c.frames[i+1].tick
		}
		err = w.Frame(Frame{Tick: from, Duration: grid.Elapsed(until - from), Picture: &p})
		if err != nil {
			return err
		}
	}
	return w.Close()
}
