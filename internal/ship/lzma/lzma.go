// Package lzma compresses data in the format of .lzma files, which a page's script unpacks.
//
// The engine as WebAssembly is a third smaller in it than in gzip. Most of that comes from weighing
// every way to split the data into matches, which the libraries for Go do not do. The format is
// described in lzma-specification.txt of the LZMA SDK. Here a literal's context is the top four
// bits of the byte before it, and nothing depends on the position (lc=4, lp=0, pb=0).
package lzma

import (
	"context"
	"encoding/binary"
	"math/bits"
)

const (
	contextBits   = 4 // also the header's first byte, since the other two settings are 0
	leastWindow   = 1 << 12
	shortestMatch = 2
	longestMatch  = 273
	megabyte      = 1 << 20
)

// Compress returns data, which must be under 2 GiB, as a .lzma file. It takes about a second and
// 9 MB of memory for each megabyte, and calls progress after each. It fails only if ctx ends.
func Compress(ctx context.Context, data []byte, progress func()) ([]byte, error) {
	header := []byte{contextBits}
	window := uint32(1) << bits.Len(uint(max(len(data), leastWindow))) // xz takes only round sizes
	header = binary.LittleEndian.AppendUint32(header, window)
	header = binary.LittleEndian.AppendUint64(header, uint64(len(data)))

	e := encoder{data: data, model: new(model), out: newRangeCoder(header), past: newHistory()}
	p := newPlanner(data, e.model)
	for e.at < len(data) {
		nextReport := min(e.at+megabyte, len(data))
		for e.at < nextReport {
			for _, s := range p.plan(e.at, e.past) {
				e.write(s)
			}
		}
		progress()
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
	}
	return e.out.finish(), nil
}

// step gives the next bytes of the data: a copy of earlier ones, or with no distance one literal.
type step struct{ length, distance int32 }

var literal = step{length: 1}

// history is what the coding of a step depends on, of the steps before it.
type history struct {
	state  uint8    // stands for the kinds of the last few steps
	recent [4]int32 // distances, the latest first, which cost less to repeat
}

const (
	states          = 12
	firstCopyState  = 7 // the lower states follow a literal
	notRecent       = -1
	recentDistances = len(history{}.recent)
)

// The state that follows each state, by the kind of step.
var (
	afterLiteral = [states]uint8{0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5}
	afterMatch   = [states]uint8{7, 7, 7, 7, 7, 7, 7, 10, 10, 10, 10, 10}
	afterRepeat  = [states]uint8{8, 8, 8, 8, 8, 8, 8, 11, 11, 11, 11, 11}
	afterOneByte = [states]uint8{9, 9, 9, 9, 9, 9, 9, 11, 11, 11, 11, 11}
)

func newHistory() history { return history{recent: [...]int32{1, 1, 1, 1}} }

// rank returns the index of a distance among the recent ones, or notRecent.
func (h *history) rank(distance int32) int {
	for i, recent := range h.recent {
		if recent == distance {
			return i
		}
	}
	return notRecent
}

// after returns the history once a step has been taken.
func (h history) after(s step) history {
	rank := h.rank(s.distance)
	switch {
	case s == literal:
		h.state = afterLiteral[h.state]
		return h
	case s.length == 1:
		h.state = afterOneByte[h.state]
	case rank == notRecent:
		h.state = afterMatch[h.state]
		rank = recentDistances - 1
	default:
		h.state = afterRepeat[h.state]
	}
	copy(h.recent[1:rank+1], h.recent[:rank])
	h.recent[0] = s.distance
	return h
}

// encoder writes steps.
type encoder struct {
	data  []byte
	at    int // how much of data is written
	past  history
	model *model
	out   *coder
}

func (e *encoder) write(s step) {
	rank := e.past.rank(s.distance)
	switch {
	case s == literal:
		e.model.literal(e.out, e.data, e.at, &e.past)
	case rank == notRecent:
		e.model.startMatch(e.out, e.past.state)
		e.model.matchLengths.code(e.out, s.length)
		e.model.distance(e.out, s)
	case s.length == 1:
		e.model.startRepeat(e.out, e.past.state, rank, true)
	default:
		e.model.startRepeat(e.out, e.past.state, rank, false)
		e.model.repeatLengths.code(e.out, s.length)
	}
	e.past = e.past.after(s)
	e.at += int(s.length)
}
