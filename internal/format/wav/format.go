package wav

import (
	"math"
	"math/bits"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The numbers by which a file says how its samples are encoded.
const (
	tagPCM        = 1
	tagFloat      = 3
	tagALaw       = 6
	tagMuLaw      = 7
	tagExtensible = 0xfffe // the true number comes later, after the places of the speakers
)

// compressions names the commonest encodings that are not read.
var compressions = map[uint16]string{2: "ADPCM", 0x11: "IMA ADPCM", 0x31: "GSM", 0x50: "MPEG", 0x55: "MP3"}

// encoding is a way of writing one sample.
type encoding struct {
	tag  uint16
	size int // bytes
}

// decoders turn the bytes of one sample into a level, of which full scale is 1.
var decoders = map[encoding]func([]byte) float64{
	{tagPCM, 1}:   func(b []byte) float64 { return (float64(b[0]) - 128) / 128 },
	{tagPCM, 2}:   func(b []byte) float64 { return float64(int16(little.Uint16(b))) / (1 << 15) },
	{tagPCM, 3}:   decode24Bits,
	{tagPCM, 4}:   func(b []byte) float64 { return float64(int32(little.Uint32(b))) / (1 << 31) },
	{tagFloat, 4}: func(b []byte) float64 { return float64(math.Float32frombits(little.Uint32(b))) },
	{tagFloat, 8}: func(b []byte) float64 { return math.Float64frombits(little.Uint64(b)) },
	{tagALaw, 1}:  decodeALaw,
	{tagMuLaw, 1}: decodeMuLaw,
}

func decode24Bits(b []byte) float64 {
	high := int16(little.Uint16(b[1:]))
	return float64(int(high)<<8|int(b[0])) / (1 << 23)
}

// decodeALaw reads a sign, three bits of exponent and four of mantissa, as in ITU-T G.711.
func decodeALaw(b []byte) float64 {
	code := b[0] ^ 0x55
	exponent := code >> 4 & 7
	size := int(code&15)<<4 + 8
	if exponent > 0 {
		size = (size + 256) << (exponent - 1)
	}
	if code < 0x80 {
		size = -size
	}
	return float64(size) / (1 << 15)
}

// decodeMuLaw reads the other law of G.711.
func decodeMuLaw(b []byte) float64 {
	const bias = 132
	code := ^b[0]
	size := (int(code&15)<<3+bias)<<(code>>4&7) - bias
	if code >= 0x80 {
		size = -size
	}
	return float64(size) / (1 << 15)
}

// format says how a file's samples are laid out.
type format struct {
	encoding
	channels, rate int
	speakers       uint32 // a bit for the speaker of each channel, in the order of speakerShares
}

func (f format) frameSize() int { return f.size * f.channels }

func parseFormat(chunk []byte) (format, *syntax.Diagnostic) {
	const plainSize, extensibleSize = 16, 40
	if len(chunk) < plainSize || little.Uint16(chunk) == tagExtensible && len(chunk) < extensibleSize {
		return format{}, nowhere.Errorf(syntax.Unreadable, "this WAV file's description of its samples is cut short")
	}
	depth := int(little.Uint16(chunk[14:]))
	f := format{
		encoding: encoding{tag: little.Uint16(chunk), size: (depth + 7) / 8},
		channels: int(little.Uint16(chunk[2:])),
		rate:     int(little.Uint32(chunk[4:])),
	}
	if f.tag == tagExtensible {
		f.speakers = little.Uint32(chunk[20:])
		f.tag = little.Uint16(chunk[24:])
	}
	switch {
	case compressions[f.tag] != "":
		const text = "this WAV file is compressed as %s, which is not read"
		return f, nowhere.Errorf(syntax.BadValue, text, compressions[f.tag]).Advise(saveAsPCM)
	case decoders[f.encoding] == nil:
		const text = "this WAV file has %d-bit samples in encoding %d, which is not read"
		return f, nowhere.Errorf(syntax.BadValue, text, depth, f.tag).Advise(saveAsPCM)
	case f.channels < 1 || f.channels > maxChannels:
		const text = "it has %d channels, and the limit is from 1 to %d"
		return f, nowhere.Errorf(syntax.OverLimit, text, f.channels, maxChannels)
	case f.rate < leastRate || f.rate > mostRate:
		const text = "it has %d samples a second, and the limit is from %d to %d"
		return f, nowhere.Errorf(syntax.OverLimit, text, f.rate, leastRate, mostRate)
	}
	return f, nil
}

// share is how much of a channel goes to each side.
type share struct{ left, right float64 }

// halfPower is the amplitude of half of a channel's power.
const halfPower = math.Sqrt2 / 2

// speakerShares lists the speakers in the order in which a file has their channels.
var speakerShares = [...]share{
	{1, 0}, {0, 1}, {halfPower, halfPower}, {}, // front left, right and centre, and the subwoofer
	{halfPower, 0}, {0, halfPower}, // back left and right
	{1, 0}, {0, 1}, {0.5, 0.5}, // front left and right of centre, and back centre
	{halfPower, 0}, {0, halfPower}, // side left and right
}

// usualSpeakers has, by the number of channels, the speakers of a file that does not name its own.
var usualSpeakers = [maxChannels + 1]uint32{3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3f, 7: 0x70f, 8: 0x63f}

// shares returns what each channel gives to the two sides.
func (f format) shares() []share {
	if f.channels <= 2 {
		return speakerShares[:f.channels]
	}
	speakers := f.speakers & (1<<len(speakerShares) - 1)
	if bits.OnesCount32(speakers) != f.channels {
		speakers = usualSpeakers[f.channels]
	}
	var shares []share
	for i, s := range speakerShares {
		if speakers>>i&1 != 0 {
			shares = append(shares, s)
		}
	}
	return shares
}

// decode reads count frames, each of which has a sample for every channel.
func (f format) decode(data []byte, count int) *Recording {
	r := &Recording{Rate: f.rate, Left: make([]int16, count)}
	r.Right = r.Left
	if f.channels > 1 {
		r.Right = make([]int16, count)
	}
	read, shares := decoders[f.encoding], f.shares()
	for i := range count {
		var left, right float64
		for _, s := range shares {
			level := clip(read(data))
			data = data[f.size:]
			left += level * s.left
			right += level * s.right
		}
		r.Right[i] = quantise(right)
		r.Left[i] = quantise(left) // second, since in mono the two are one
	}
	return r
}

// clip limits a level to full scale, which a float can be past, and takes NaN for silence.
func clip(level float64) float64 {
	if math.IsNaN(level) {
		return 0
	}
	return min(max(level, -1), 1)
}

func quantise(level float64) int16 { return int16(min(math.Round(clip(level)*(1<<15)), math.MaxInt16)) }
