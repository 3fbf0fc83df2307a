// Package kitty encodes pictures in the kitty graphics protocol. It never touches the terminal.
package kitty

import (
	"encoding/base64"
	"strconv"

	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
	"github.com/halfcell/halfcell/internal/term/kitty/deflate"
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
	compressor deflate.Compressor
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
	changed := e.shown.Update(p, style)
	if !changed {
		return nil
	}
	size := style.Size(p.Size)
	// Transmit and show 24-bit pixels, leave the cursor where it is, and send no reply.
	e.out = append(e.out[:0], "\x1b_Ga=T,i="+imageID+",p=1,C=1,q=2,f=24,s="...)
	e.out = strconv.AppendInt(e.out, int64(size.X), 10)
	e.out = append(e.out, ",v="...)
	e.out = strconv.AppendInt(e.out, int64(size.Y), 10)
	if e.Shared {
		// If shared memory is full, the frame still goes the slower way.
		name, err := e.segments.create(e.rasteriser.RGB(p, style))
		if err == nil {
			e.out = append(e.out, ",t=s"...)
			e.out = appendPayload(e.out, []byte(name))
			return e.out
		}
	}
	e.out = append(e.out, ",o=z"...)
	e.out = appendChunks(e.out, e.compress(p, style))
	return e.out
}

// Reset makes the next Encode send its picture even if it has not changed.
// Call it after Delete, and whenever the screen may have been cleared.
func (e *Encoder) Reset() { e.shown.Forget() }

// Close frees the shared memory that the terminal has not taken. The Encoder stays usable.
func (e *Encoder) Close() { e.segments.trim(0) }

func (e *Encoder) compress(p *picture.Picture, style raster.Style) []byte {
	e.compressor.Begin(style.Pitch())
	e.rasteriser.Rows(p, style, e.compressor.Add)
	return e.compressor.End()
}

// appendChunks completes the command that out ends in, and adds as many more as data needs.
func appendChunks(out, data []byte) []byte {
	for len(data) > chunkSize {
		out = append(out, ",m=1"...) // more follows
		out = appendPayload(out, data[:chunkSize])
		out = append(out, "\x1b_Gq=2"...)
		data = data[chunkSize:]
	}
	out = append(out, ",m=0"...)
	return appendPayload(out, data)
}

// appendPayload ends the command that out ends in, with its data.
func appendPayload(out, data []byte) []byte {
	out = append(out, ';')
	out = base64.StdEncoding.AppendEncode(out, data)
	return append(out, "\x1b\\"...)
}
