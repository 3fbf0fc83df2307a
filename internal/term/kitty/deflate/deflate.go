// Package deflate compresses rows of pixels into a zlib stream (RFC 1950 and 1951).
//
// A general compressor must read every byte of an enlarged picture, and search for what the caller
// knows already: that a row comes several times, and how far apart a font's pixels are. This one is
// told, which makes it several times faster and its stream shorter.
package deflate

import (
	"encoding/binary"
	"slices"
)

const (
	pixelBytes = 3
	wordBytes  = 8

	// The format's limits on a copy of earlier bytes.
	minLength, maxLength = 3, 258
	maxDistance          = 32768

	// windowBytes is how much is gathered before all that is out of a copy's reach is dropped.
	windowBytes = 4 * maxDistance
)

// Compressor makes one stream after another, and reuses its memory. Call Begin before each.
type Compressor struct {
	pitch    int
	window   []byte                // the latest of the picture's bytes, with room for reachBytes more
	dropped  int                   // how many came before it
	seen     [1 << hashBits]uint16 // for sinceSeen
	checksum checksum
	block    block
	out      bitWriter
}

// Begin starts a stream. pitch is how many pixels apart an area of one colour repeats, each way: 1 if it
// is solid, and up to 10,000 if it is made of dots. A wrong pitch costs bytes, and loses nothing.
func (c *Compressor) Begin(pitch int) {
	const header = "\x78\x01" // deflate, with the largest window, and made quickly
	c.pitch = pitch
	c.window = c.window[:0]
	c.dropped = 0
	clear(c.seen[:])
	c.checksum = emptyChecksum
	c.block.reset()
	c.out = bitWriter{bytes: append(c.out.bytes[:0], header...)}
}

// Add adds a row of pixels, of three bytes each, count times.
func (c *Compressor) Add(row []byte, count int) {
	if len(row) == 0 {
		return
	}
	sums := sumsOf(row)
	for i := range count {
		c.checksum.add(sums)
		start := c.push(row)
		if i > 0 && len(row) <= maxDistance {
			c.repeat(start)
		} else {
			c.match(start)
		}
		if len(c.block.tokens) >= blockTokens {
			c.block.flush(&c.out, false)
		}
	}
}

// End returns the stream, which is valid until the next Begin.
func (c *Compressor) End() []byte {
	c.block.flush(&c.out, true)
	c.out.finish()
	c.out.bytes = binary.BigEndian.AppendUint32(c.out.bytes, c.checksum.value())
	return c.out.bytes
}

// push puts a row at the end of the window, and returns where it starts.
func (c *Compressor) push(row []byte) (start int) {
	if len(c.window) > windowBytes {
		stale := len(c.window) - maxDistance
		c.window = c.window[:copy(c.window, c.window[stale:])]
		c.dropped += stale
	}
	start = len(c.window)
	c.window = slices.Grow(c.window, len(row)+reachBytes)
	c.window = append(c.window, row...)
	clear(c.window[len(c.window):][:reachBytes]) // or an earlier picture would sway the choice of tokens
	return start
}
