package export

import (
	"bytes"
	"compress/lzw"
)

// lzwEncoder compresses the pixels of a GIF image.
type lzwEncoder struct {
	writer        lzw.Writer
	plain, masked bytes.Buffer
}

// smallest returns the shorter of two encodings: the pixels as they are, which suits
// scrolling, or with those that are the same made transparent, which suits a still camera.
// It overwrites pixels.
func (e *lzwEncoder) smallest(pixels []uint8, same []bool, transparent uint8, depth int) []byte {
	e.compress(&e.plain, pixels, depth)
	for i := range pixels {
		if same[i] {
			pixels[i] = transparent
		}
	}
	e.compress(&e.masked, pixels, depth)
	if e.masked.Len() < e.plain.Len() {
		return e.masked.Bytes()
	}
	return e.plain.Bytes()
}

func (e *lzwEncoder) compress(to *bytes.Buffer, pixels []uint8, depth int) {
	to.Reset()
	e.writer.Reset(to, lzw.LSB, depth)
	// Neither call can fail: a Buffer takes everything, and every pixel fits in depth bits.
	e.writer.Write(pixels)
	e.writer.Close()
}
