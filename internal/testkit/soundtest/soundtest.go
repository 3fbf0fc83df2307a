// Package soundtest builds the WAV files and the modules that tests play, and finds the outside programs
// that they are compared with.
package soundtest

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"slices"
	"testing"
)

var little = binary.LittleEndian

// Need skips a test if a program is not installed, or fails it if HALFCELL_NEED_SOUND_TOOLS is set.
func Need(t testing.TB, program string) {
	t.Helper()
	_, err := exec.LookPath(program)
	if err == nil {
		return
	}
	if os.Getenv("HALFCELL_NEED_SOUND_TOOLS") != "" {
		t.Fatal(err)
	}
	t.Skip(program, "is not installed")
}

// Sine returns count values of a sine at about half of full scale, with period values in each cycle.
func Sine(count int, period float64) []int16 {
	values := make([]int16, count)
	for i := range values {
		values[i] = int16(math.Round(0x4000 * math.Sin(2*math.Pi*float64(i)/period)))
	}
	return values
}

// Chunk returns a chunk of a RIFF file.
func Chunk(name string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(little.AppendUint32([]byte(name), uint32(len(body))), body, make([]byte, len(body)%2))
}

// Description returns the chunk that says how a WAV file's samples are laid out. The tag of PCM is 1.
func Description(tag, channels, rate, bits int) []byte {
	frameSize := channels * bits / 8
	return Chunk("fmt ", words(tag, channels), longs(rate, rate*frameSize), words(frameSize, bits))
}

// RIFF returns a WAV file of the given chunks.
func RIFF(chunks ...[]byte) []byte { return Chunk("RIFF", []byte("WAVE"), slices.Concat(chunks...)) }

// WAV returns a file of 16-bit PCM. The channels are of one length.
func WAV(rate int, channels ...[]int16) []byte {
	var data []byte
	for i := range channels[0] {
		for _, channel := range channels {
			data = little.AppendUint16(data, uint16(channel[i]))
		}
	}
	return RIFF(Description(1, len(channels), rate, 16), Chunk("data", data))
}

func words(numbers ...int) (b []byte) {
	for _, n := range numbers {
		b = little.AppendUint16(b, uint16(n))
	}
	return b
}

func longs(numbers ...int) (b []byte) {
	for _, n := range numbers {
		b = little.AppendUint32(b, uint32(n))
	}
	return b
}

func octets(numbers ...int) (b []byte) {
	for _, n := range numbers {
		b = append(b, byte(n))
	}
	return b
}

// padded returns b with zeros after it, to make up a size.
func padded(b []byte, size int) []byte { return slices.Concat(b, make([]byte, size-len(b))) }
