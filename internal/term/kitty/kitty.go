// Package kitty encodes pictures in the kitty graphics protocol. It never touches the terminal.
package kitty

import (
	"bytes"
	"encoding/base64"
	"strconv"

	"github.com/klauspost/compress/zlib"

	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

const (
	// Query asks whether the terminal has the protocol. If so, it answers QueryOK.
	Query   = "\x1b_Ga=q,i=31,f=24,s=1,v=1;AAAA\x1b\\"
	QueryOK = "\x1b_Gi=31;OK\x1b\\"
	// SharedOK is the answer to Encoder.SharedQuery from a terminal that can read our memory.
	SharedOK = "\x1b_Gi=32;OK\x1b\\"
	// Delete takes the picture off the screen and frees it in the terminal.
	Delete = "\x1b_Ga=d,d=I,i=" + imageID + ",q=2\x1b\\"

	// Every frame has one id and one placement, so that it replaces the one before.
	imageID = "4711"
	// chunkSize is the most data in one command: 4096 bytes once it is in base64.
	chunkSize = 4096 / 4 * 3
)

// Encoder turns pictures into commands. The zero value is ready to use, and sends its pixels
// compressed, which works over any link.
type Encoder struct {
	// Shared passes pixels in shared memory. Set it only after SharedQuery has succeeded.
	Shared bool

	shown      raster.Shown
	rasteriser raster.Rasteriser
	segments   segments
	compressor *zlib.Writer
	compressed bytes.Buffer
	out        []byte
}

// SharedQuery returns a command that asks the terminal to read from shared memory, or "" if
// this system has none. A terminal on another machine cannot. Call Close whatever the answer.
func (e *Encoder) SharedQuery() string {
	name, err := e.segments.create([]byte{0, 0, 0})
	if err != nil {
		return ""
	}
	return string(appendPayload([]byte("\x1b_Ga=q,i=32,f=24,s=1,v=1,t=s"), []byte(name)))
}

// Encode returns the commands that show p with its top-left corner at the cursor, which does
// not move, or nothing if p is already showing. They are valid until the next call.
func (e *Encoder) Encode(p *picture.Picture, style raster.Style) []byte {
	if !e.shown.Update(p, style) {
		return nil
	}
	size, pixels := style.Size(p.Size), e.rasteriser.RGB(p, style)
	e.out = strconv.AppendInt(append(e.out[:0], "\x1b_Ga=T,i="+imageID+",p=1,C=1,q=2,f=24,s="...), int64(size.X), 10)
	e.out = strconv.AppendInt(append(e.out, ",v="...), int64(size.Y), 10)
	if e.Shared {
		// If shared memory is full, the frame still goes the slower way.
		if name, err := e.segments.create(pixels); err == nil {
			e.out = appendPayload(append(e.out, ",t=s"...), []byte(name))
			return e.out
		}
	}
	e.out = appendChunks(append(e.out, ",o=z"...), e.compress(pixels))
	return e.out
}

// Reset makes the next Encode send its picture even if it has not changed.
// Call it after Delete, and whenever the screen may have been cleared.
func (e *Encoder) Reset() { e.shown.Forget() }

// Close frees the shared memory that the terminal has not taken. The Encoder stays usable.
func (e *Encoder) Close() { e.segments.trim(0) }

func (e *Encoder) compress(pixels []byte) []byte {
	// No call can fail: the level is valid, and a Buffer takes everything.
	if e.compressor == nil {
		e.compressor, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed)
	}
	e.compressed.Reset()
	e.compressor.Reset(&e.compressed)
	e.compressor.Write(pixels)
	e.compressor.Close()
	return e.compressed.Bytes()
}

// appendChunks completes the command that out ends in, and adds as many more as data needs.
func appendChunks(out, data []byte) []byte {
	for len(data) > chunkSize {
		out = appendPayload(append(out, ",m=1"...), data[:chunkSize])
		out, data = append(out, "\x1b_Gq=2"...), data[chunkSize:]
	}
	return appendPayload(append(out, ",m=0"...), data)
}

func appendPayload(out, data []byte) []byte {
	return append(base64.StdEncoding.AppendEncode(append(out, ';'), data), "\x1b\\"...)
}
