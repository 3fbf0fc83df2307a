package audio

import (
	"encoding/binary"
	"math"
)

// Frame is one moment of sound: a sample for each speaker.
type Frame struct{ Left, Right int16 }

// FrameSize is in bytes.
const FrameSize = 4

// Mono returns the mean of the two sides of each frame.
func Mono(frames []Frame) []int16 {
	samples := make([]int16, len(frames))
	for i, f := range frames {
		samples[i] = int16((int(f.Left) + int(f.Right)) / 2)
	}
	return samples
}

// AppendFrames appends frames as little-endian samples, left before right.
func AppendFrames(b []byte, frames []Frame) []byte {
	for _, f := range frames {
		b = binary.LittleEndian.AppendUint16(b, uint16(f.Left))
		b = binary.LittleEndian.AppendUint16(b, uint16(f.Right))
	}
	return b
}

// block is a stretch of sound while it is being mixed, in which full scale is 1.
type block struct{ left, right [blockSize]float64 }

// frameOf rounds the levels of the two sides to a frame.
func frameOf(left, right float64) Frame {
	sample := quantise(left)
	if right == left {
		return Frame{sample, sample}
	}
	return Frame{sample, quantise(right)}
}

// quantise returns a 16-bit sample. Past the knee it bends towards full scale, and never clips.
func quantise(x float64) int16 {
	const knee = 0.75
	size := math.Abs(x)
	if size > knee {
		x = math.Copysign(knee+(1-knee)*math.Tanh((size-knee)/(1-knee)), x)
	}
	return int16(math.Round(x * math.MaxInt16))
}
