package audio

import (
	"encoding/binary"
	"slices"

	"github.com/halfcell/halfcell/internal/format/song"
)

// Render returns a sound played once, until its last note has died away.
func Render(sound *song.Sound) []Frame {
	playing := newSource(sound, false)
	var frames []Frame
	var made block
	for !playing.Done() {
		playing.Fill(made.left[:], made.right[:])
		for i := range blockSize {
			frames = append(frames, frameOf(made.left[i], made.right[i]))
		}
	}
	// Silence at the end is cut off, unless it is a rest that a score has.
	score := song.ScoreOf(sound)
	scoreLength := int(float64(score.Steps())*score.StepLength + 0.5)
	for len(frames) > scoreLength && frames[len(frames)-1] == (Frame{}) {
		frames = frames[:len(frames)-1]
	}
	return frames
}

// WAV returns frames as a WAV file of 16-bit PCM, which is in mono if their two sides are the same.
func WAV(frames []Frame) []byte {
	isStereo := slices.ContainsFunc(frames, func(f Frame) bool { return f.Left != f.Right })
	if isStereo {
		return AppendFrames(wavHeader(2, len(frames)), frames)
	}
	file := wavHeader(1, len(frames))
	for _, f := range frames {
		file = binary.LittleEndian.AppendUint16(file, uint16(f.Left))
	}
	return file
}

// wavHeader returns all that comes before the samples of a file.
func wavHeader(channels uint16, frames int) []byte {
	const (
		headerRest = 36 // the bytes of the header that follow the file's size
		formatSize = 16
		pcm        = 1
		sampleSize = 2 // bytes
	)
	order := binary.LittleEndian
	frameSize := sampleSize * channels
	dataSize := uint32(frameSize) * uint32(frames)
	file := []byte("RIFF")
	file = order.AppendUint32(file, headerRest+dataSize)
	file = append(file, "WAVEfmt "...)
	file = order.AppendUint32(file, formatSize)
	file = order.AppendUint16(file, pcm)
	file = order.AppendUint16(file, channels)
	file = order.AppendUint32(file, Rate)
	file = order.AppendUint32(file, Rate*uint32(frameSize)) // bytes in a second
	file = order.AppendUint16(file, frameSize)
	file = order.AppendUint16(file, 8*sampleSize) // bits in a sample
	file = append(file, "data"...)
	return order.AppendUint32(file, dataSize)
}
