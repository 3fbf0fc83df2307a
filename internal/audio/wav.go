package audio

import "encoding/binary"

// Render returns the samples of a sound played once, until its last note has died away.
func Render(s *Sound) []int16 {
	var samples []int16
	var block [blockSize]float64
	for p := newPlayer(s, false); !p.done(); {
		p.render(block[:])
		for _, x := range block {
			samples = append(samples, quantise(x))
		}
	}
	written := min(int(float64(s.steps())*s.step+0.5), len(samples))
	for len(samples) > written && samples[len(samples)-1] == 0 {
		samples = samples[:len(samples)-1]
	}
	return samples
}

// WAV returns samples as a WAV file of 16-bit PCM.
func WAV(samples []int16) []byte {
	const headerSize, formatSize, pcm, channels = 44, 16, 1, 1
	le, size := binary.LittleEndian, uint32(sampleSize*len(samples))
	b := le.AppendUint32([]byte("RIFF"), headerSize-8+size)
	b = le.AppendUint32(append(b, "WAVEfmt "...), formatSize)
	b = le.AppendUint16(le.AppendUint16(b, pcm), channels)
	b = le.AppendUint32(le.AppendUint32(b, Rate), Rate*sampleSize)
	b = le.AppendUint16(le.AppendUint16(b, sampleSize), 8*sampleSize)
	b = le.AppendUint32(append(b, "data"...), size)
	return appendSamples(b, samples)
}

// sampleSize is in bytes.
const sampleSize = 2

func appendSamples(b []byte, samples []int16) []byte {
	for _, x := range samples {
		b = binary.LittleEndian.AppendUint16(b, uint16(x))
	}
	return b
}
