package wav_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/wav"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/soundtest"
)

func sox(t *testing.T, input []byte, args string) []byte {
	command := exec.Command("sox", strings.Fields("-D -t wav - "+args)...)
	command.Stdin = bytes.NewReader(input)
	output, err := command.Output()
	testkit.Check(t, err)
	return output
}

func TestEachEncodingIsReadAsSoxReadsIt(t *testing.T) {
	soundtest.Need(t, "sox")
	rising := make([]int16, 1<<16)
	for i := range rising {
		rising[i] = int16(i + math.MinInt16)
	}
	original := soundtest.WAV(22050, rising, soundtest.Sine(len(rising), 37))
	for _, encoding := range []string{
		"-b 8", "-b 16", "-b 24", "-b 32", "-e float -b 32", "-e float -b 64", "-e a-law", "-e u-law",
	} {
		// The effect keeps sox from knowing the length, so the header is that of a file written to a pipe.
		file := sox(t, original, encoding+" -t wav - silence 0")
		r, err := wav.Parse("a.wav", file)
		testkit.Check(t, err)
		got := soundtest.WAV(r.Rate, r.Left, r.Right)[44:]
		if r.Rate != 22050 || !bytes.Equal(got, sox(t, file, "-b 16 -e signed -L -t raw -")) {
			t.Errorf("%s is read otherwise", encoding)
		}
	}
}

func floats(values ...float32) []byte {
	return soundtest.Chunk("data", testkit.Must(binary.Append(nil, binary.LittleEndian, values)))
}

// extensible returns the longer description of floats, which names the speakers.
func extensible(channels int, speakers byte) []byte {
	plain := soundtest.Description(0xfffe, channels, 8000, 32)[8:]
	return soundtest.Chunk("fmt ", plain, []byte{22, 0, 32, 0, speakers, 0, 0, 0, 3, 0}, make([]byte, 14))
}

func TestFilesAsProgramsWriteThem(t *testing.T) {
	mono, data := soundtest.Description(1, 1, 8000, 8), soundtest.Chunk("data", []byte{0, 128, 192})
	note, plain := soundtest.Chunk("LIST", []byte("odd")), soundtest.RIFF(mono, data)
	three := []int16{-32768, 0, 16384}
	for name, c := range map[string]struct {
		file        []byte
		left, right []int16
	}{
		"plain":                     {plain, three, three},
		"no padding at the end":     {plain[:len(plain)-1], three, three},
		"other chunks, of odd size": {soundtest.RIFF(note, mono, note, data, note), three, three},
		"the samples first":         {soundtest.RIFF(data, mono), three, three},
		"a tag after the end":       {slices.Concat(plain, []byte("ID3 and more")), three, three},
		"no size":                   {soundtest.RIFF(mono, []byte("data\xff\xff\xff\xff\x00\x80\xc0"))[:47], three, three},
		"empty":                     {soundtest.RIFF(mono, soundtest.Chunk("data")), nil, nil},
		"stereo":                    {soundtest.WAV(48000, []int16{1, 2}, []int16{3, 4}), []int16{1, 2}, []int16{3, 4}},
		"floats past full scale": {
			soundtest.RIFF(extensible(2, 3), floats(7, -7, float32(math.NaN()), 0.5, 0.25, 0)),
			[]int16{32767, 0, 8192}, []int16{-32768, 16384, 0},
		},
		"5.1": {
			soundtest.RIFF(extensible(6, 0), floats(0.5, 0, 0, 1, 0, 0, 0, 0, 0.5, 0, 0, 0.25)),
			[]int16{16384, 11585}, []int16{0, 17378},
		},
		"left, right and subwoofer": {soundtest.RIFF(extensible(3, 0xb), floats(0.5, 0.25, 1)), []int16{16384}, []int16{8192}},
	} {
		r, err := wav.Parse("a.wav", c.file)
		if err != nil || !slices.Equal(r.Left, c.left) || !slices.Equal(r.Right, c.right) {
			t.Errorf("%s: got %v, %v", name, r, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	described := func(tag, channels, rate, bits, size int) []byte {
		return soundtest.RIFF(soundtest.Description(tag, channels, rate, bits), soundtest.Chunk("data", make([]byte, size)))
	}
	for want, file := range map[string][]byte{
		"an Ogg file, not a WAV":          []byte("OggS and so on"),
		"this is not a WAV file":          soundtest.Chunk("RIFF", []byte("WEBPVP8 ")),
		"compressed as IMA ADPCM":         described(0x11, 1, 8000, 4, 8),
		"0-bit samples in encoding 1":     described(1, 1, 8000, 0, 8),
		"0 channels":                      described(1, 0, 8000, 8, 8),
		"9 channels":                      described(1, 9, 8000, 8, 9),
		"192001 samples a second":         described(1, 1, 192001, 8, 8),
		"past the limit of 60":            described(1, 1, 1000, 8, 60001),
		"description of its samples is c": described(0xfffe, 1, 8000, 8, 8),
	} {
		_, err := wav.Parse("a.wav", file)
		if err == nil || !strings.HasPrefix(err.Error(), "a.wav: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := wav.Parse("a.wav", described(1, 1, 1000, 8, 60000))
	testkit.Check(t, err)
}

func TestEveryShortFileIsCutShort(t *testing.T) {
	whole := soundtest.WAV(8000, soundtest.Sine(20, 5))
	for size := range whole {
		_, err := wav.Parse("a.wav", whole[:size])
		if err == nil || syntax.DiagnosticOf(err).Code != syntax.Unreadable {
			t.Errorf("%d bytes give %v", size, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(soundtest.WAV(8000, soundtest.Sine(8, 4)))
	f.Add(soundtest.RIFF(extensible(3, 7), floats(1, 0, -1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := wav.Parse("a.wav", data)
		if err != nil && !strings.HasPrefix(err.Error(), "a.wav: ") {
			t.Errorf("a bad error: %q", err)
		}
		if err == nil && (len(r.Left) != len(r.Right) || len(r.Left) > min(len(data), wav.MaxSeconds*r.Rate)) {
			t.Errorf("%d and %d samples at %d a second", len(r.Left), len(r.Right), r.Rate)
		}
	})
}
