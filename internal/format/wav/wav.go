// Package wav reads WAV files into 16-bit samples, in mono or stereo. docs/sound-files.md says which it takes.
package wav

import (
	"bytes"
	"encoding/binary"
	"math"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on one file.
const (
	MaxSeconds  = 60
	maxChannels = 8
	leastRate   = 1000
	mostRate    = 192_000
)

// Recording is a sound as samples.
type Recording struct {
	Rate        int     // samples in a second
	Left, Right []int16 // of one length; in mono they are the same slice
}

var little = binary.LittleEndian

// Parse reads a WAV file. One with more than two channels is mixed down to two. The error is a diagnostic.
func Parse(file string, data []byte) (*Recording, error) {
	at := syntax.Span{File: file}
	description, samples, problem := findChunks(data)
	if problem != nil {
		return nil, problem.At(at)
	}
	format, problem := parseFormat(description)
	if problem != nil {
		return nil, problem.At(at)
	}
	count := len(samples) / format.frameSize()
	if count > MaxSeconds*format.rate {
		const text = "it lasts %.1f seconds, which is past the limit of %d for a recording"
		return nil, at.Errorf(syntax.OverLimit, text, float64(count)/float64(format.rate), MaxSeconds)
	}
	return format.decode(samples, count), nil
}

// nowhere is the place of a problem until Parse gives it the file's name.
var nowhere syntax.Span

// findChunks returns the contents of the two chunks that matter, which may come in either order.
func findChunks(data []byte) (description, samples []byte, problem *syntax.Diagnostic) {
	const fileHeaderSize, chunkHeaderSize = 12, 8
	problem = checkHeader(data)
	if problem != nil {
		return nil, nil, problem
	}
	rest := data[fileHeaderSize:]
	for description == nil || samples == nil {
		if len(rest) < chunkHeaderSize {
			return nil, nil, cutShort()
		}
		name, size := string(rest[:4]), int64(little.Uint32(rest[4:]))
		rest = rest[chunkHeaderSize:]
		if name == "data" && isUnknownSize(size) {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			return nil, nil, cutShort()
		}
		switch name {
		case "fmt ":
			description = rest[:size]
		case "data":
			samples = rest[:size]
		}
		padded := min(size+size%2, int64(len(rest)))
		rest = rest[padded:]
	}
	return description, samples, nil
}

// isUnknownSize reports whether a size is one that programs write to a pipe, where they cannot go
// back to put in the true one. Each has its own, of about 2 or 4 GiB.
func isUnknownSize(size int64) bool { return size >= math.MaxInt32-1<<16 }

func cutShort() *syntax.Diagnostic {
	return nowhere.Errorf(syntax.Unreadable, "this WAV file is cut short")
}

// lookAlikes are the kinds of sound file that are often given the name of a WAV file, by their first bytes.
var lookAlikes = []struct{ start, kind string }{
	{"OggS", "an Ogg"}, {"fLaC", "a FLAC"}, {"ID3", "an MP3"}, {"\xff\xfb", "an MP3"}, {"FORM", "an AIFF"},
	{"RIFX", "a big-endian RIFX"}, {"RF64", "an RF64"}, {"Extended Module", "an XM"},
}

const saveAsPCM = "save it as a WAV file of 16-bit PCM"

func checkHeader(data []byte) *syntax.Diagnostic {
	for _, other := range lookAlikes {
		if bytes.HasPrefix(data, []byte(other.start)) {
			return nowhere.Errorf(syntax.BadHeader, "this is %s file, not a WAV file", other.kind).Advise(saveAsPCM)
		}
	}
	startsRight := bytes.HasPrefix([]byte("RIFF"), data[:min(len(data), 4)])
	switch {
	case startsRight && len(data) < 12:
		return cutShort()
	case !startsRight || string(data[8:12]) != "WAVE":
		return nowhere.Errorf(syntax.BadHeader, "this is not a WAV file").Advise(saveAsPCM)
	}
	return nil
}
