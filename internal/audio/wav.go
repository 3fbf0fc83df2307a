package audio

import (
	"encoding/binary"

	"github.com/halfcell/halfcell/internal/format/song"
)

// SampleSize is in bytes.
const SampleSize = 2

// Render returns the samples of a sound played once, until its last note has died away.
func Render(sound *song.Sound) []int16 {
	score := song.ScoreOf(sound)
	playing := newSequencer(score, false)
	var samples []int16
	var block [blockSize]float64
	for !playing.done() {
		playing.render(block[:])
		for _, x := range block {
			samples = append(samples, quantise(x))
		}
	}
	// Silence at the end is cut off, unless it is a rest that the score has.
	scoreLength := int(float64(score.Steps())*score.StepLength + 0.5)
	for len(samples) > scoreLength && samples[len(samples)-1] == 0 {
		samples = samples[:len(samples)-1]
	}
	return samples
}

// WAV returns samples as a WAV file of 16-bit PCM.
func WAV(samples []int16) []byte {
	const (
		headerRest = 36 // the bytes of the header that follow the file's size
		formatSize = 16
		pcm        = 1
		channels   = 1
	)
	order := binary.LittleEndian
	dataSize := uint32(SampleSize * len(samples))
	file := []byte("RIFF")
	file = order.AppendUint32(file, headerRest+dataSize)
	file = append(file, "WAVEfmt "...)
	file = order.AppendUint32(file, formatSize)
	file = order.AppendUint16(file, pcm)
	file = order.AppendUint16(file, channels)
	file = order.AppendUint32(file, Rate)
	file = order.AppendUint32(file, Rate*SampleSize) // bytes in a second
	file = order.AppendUint16(file, SampleSize)
	file = order.AppendUint16(file, 8*SampleSize) // bits in a sample
	file = append(file, "data"...)
	file = order.AppendUint32(file, dataSize)
	return AppendSamples(file, samples)
}

// AppendSamples appends samples as little-endian bytes.
func AppendSamples(b []byte, samples []int16) []byte {
	for _, x := range samples {
		b = binary.LittleEndian.AppendUint16(b, uint16(x))
	}
	return b
}
