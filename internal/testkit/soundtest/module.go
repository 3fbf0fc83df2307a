package soundtest

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/halfcell/halfcell/internal/testkit"
)

// Module is what a test says of a module. It can be written in either format.
//
// A pattern is its rows with commas between them, and a row is its cells with bars between them. A cell
// has any of: a note such as C-4, F#5 or off; an instrument such as i1; a volume column such as v40;
// and a command such as A0F. C-4 is what ProTracker calls C-2.
type Module struct {
	Channels    int // 0 is 4
	Patterns    []string
	Order       []int // nil plays each pattern once
	Restart     int
	AmigaSlides bool // in an XM
	Instruments []Instrument
}

// Instrument is an instrument of an XM. A MOD takes only its first sample.
type Instrument struct {
	Samples     []Sample
	SecondFrom  string // the lowest note that plays the second sample, if there is one
	Volume, Pan Envelope
	Fadeout     int
	Vibrato     [4]int // its wave, sweep, depth and rate
}

// Envelope is off if it has no points.
type Envelope struct {
	Points  []int // a tick and a level for each
	Sustain []int // none, or the index of a point
	Loop    []int // none, or the indices of two
}

// Sample is stored in 8 bits unless it is Deep.
type Sample struct {
	Values                []int16
	LoopStart, LoopLength int
	Volume, Finetune      int // a finetune is in 128ths of a semitone

	// For an XM only.
	Right          []int16 // makes it stereo
	ToAndFro, Deep bool
	Pan, Transpose int // a pan of 0 is the middle
}

// Tone returns an instrument whose C-4 is a steady sine of about 520 Hz.
func Tone() Instrument {
	return Instrument{Samples: []Sample{{Values: Sine(64, 16), LoopStart: 32, LoopLength: 32, Volume: 48}}}
}

// cell is the five bytes of a cell of an XM.
type cell struct{ note, instrument, volume, command, param int }

func noteNumber(name string) int {
	return strings.Index("C-C#D-D#E-F-F#G-G#A-A#B-", name[:2])/2 + 12*int(name[2]-'0') + 1
}

func parseCell(text string) (c cell) {
	number := func(digits string, base int) int { return int(testkit.Must(strconv.ParseInt(digits, base, 0))) }
	for _, word := range strings.Fields(text) {
		switch {
		case word == "off":
			c.note = 97
		case word[0] == 'i':
			c.instrument = number(word[1:], 10)
		case word[0] == 'v':
			c.volume = number(word[1:], 16)
		case word[1] == '-' || word[1] == '#':
			c.note = noteNumber(word)
		default:
			c.command, c.param = number(word[:1], 36), number(word[1:], 16)
		}
	}
	return c
}

func (m Module) channels() int { return cmp.Or(m.Channels, 4) }

// cells returns those of a pattern, row by row.
func (m Module) cells(pattern string) (cells []cell) {
	for row := range strings.SplitSeq(pattern, ",") {
		written := make([]cell, m.channels())
		for i, text := range strings.Split(row, "|") {
			written[i] = parseCell(text)
		}
		cells = append(cells, written...)
	}
	return cells
}

func (m Module) order() []byte {
	order := octets(m.Order...)
	for i := 0; m.Order == nil && i < len(m.Patterns); i++ {
		order = append(order, byte(i))
	}
	return order
}

// MOD returns a .mod file. Its patterns have 64 rows, so a shorter one ends with a break in its last channel.
func (m Module) MOD() []byte {
	const samples, rows = 31, 64
	big := binary.BigEndian
	file := padded([]byte("test"), 20)
	var values []byte
	for i := range samples {
		var s Sample
		if i < len(m.Instruments) {
			s = m.Instruments[i].Samples[0]
		}
		file = big.AppendUint16(append(file, make([]byte, 22)...), uint16(len(s.Values)/2))
		file = append(file, octets(s.Finetune>>4&15, s.Volume)...)
		file = big.AppendUint16(file, uint16(s.LoopStart/2))
		file = big.AppendUint16(file, uint16(max(s.LoopLength/2, 1)))
		for _, value := range s.Values {
			values = append(values, byte(value>>8))
		}
	}
	mark := fmt.Sprintf("%dCHN", m.channels())[:4]
	if m.channels() == 4 {
		mark = "M.K."
	}
	file = slices.Concat(file, octets(len(m.order()), cmp.Or(m.Restart, 127)), padded(m.order(), 128), []byte(mark))
	for _, pattern := range m.Patterns {
		cells := m.cells(pattern)
		if len(cells) < rows*m.channels() {
			cells[len(cells)-1].command = 0xd
		}
		var stored []byte
		for _, c := range cells {
			period := 0
			if c.note > 0 {
				period = int(math.Round(428 * math.Exp2(float64(noteNumber("C-4")-c.note)/12)))
			}
			stored = append(stored, octets(c.instrument&0x10|period>>8, period, c.instrument<<4|c.command, c.param)...)
		}
		file = append(file, padded(stored, rows*m.channels()*4)...)
	}
	return append(file, values...)
}

// XM returns an .xm file, at a speed of 6 and a tempo of 125. It says that FastTracker wrote it, since
// other players go by that.
func (m Module) XM() []byte {
	flags := 1
	if m.AmigaSlides {
		flags = 0
	}
	file := fmt.Appendf(nil, "Extended Module: %-20s\x1a%-20s", "test", "FastTracker v2.00")
	file = slices.Concat(file, words(0x104), longs(276),
		words(len(m.order()), m.Restart, m.channels(), len(m.Patterns), len(m.Instruments), flags, 6, 125),
		padded(m.order(), 256))
	for _, pattern := range m.Patterns {
		cells := m.cells(pattern)
		var packed []byte
		for _, c := range cells {
			packed = append(packed, c.packed()...)
		}
		file = slices.Concat(file, longs(9), octets(0), words(len(cells)/m.channels(), len(packed)), packed)
	}
	for _, instrument := range m.Instruments {
		file = append(file, instrument.xm()...)
	}
	return file
}

func (c cell) packed() []byte {
	parts := octets(c.note, c.instrument, c.volume, c.command, c.param)
	if !slices.Contains(parts, 0) {
		return parts
	}
	packed := []byte{0x80}
	for i, part := range parts {
		if part != 0 {
			packed[0] |= 1 << i
			packed = append(packed, part)
		}
	}
	return packed
}

func (e Envelope) marks() []byte {
	return slices.Concat(padded(octets(e.Sustain...), 1), padded(octets(e.Loop...), 2))
}

func (e Envelope) flags() int { return min(len(e.Points), 1) | len(e.Sustain)<<1 | len(e.Loop)<<1 }

func (in Instrument) xm() []byte {
	const size = 263
	sampleOf := make([]byte, 96)
	for note := range sampleOf {
		if in.SecondFrom != "" && note+1 >= noteNumber(in.SecondFrom) {
			sampleOf[note] = 1
		}
	}
	header := slices.Concat(longs(size), make([]byte, 23), words(len(in.Samples)), longs(40), sampleOf,
		padded(words(in.Volume.Points...), 48), padded(words(in.Pan.Points...), 48),
		octets(len(in.Volume.Points)/2, len(in.Pan.Points)/2), in.Volume.marks(), in.Pan.marks(),
		octets(in.Volume.flags(), in.Pan.flags()), octets(in.Vibrato[:]...), words(in.Fadeout))
	stored := padded(header, size)
	var values []byte
	for _, s := range in.Samples {
		stored = append(stored, s.xmHeader()...)
		values = slices.Concat(values, differences(s.Values, s.Deep), differences(s.Right, s.Deep))
	}
	return append(stored, values...)
}

func (s Sample) xmHeader() []byte {
	flags, width := min(s.LoopLength, 1), 1
	if s.ToAndFro {
		flags = 2
	}
	if s.Deep {
		flags, width = flags|0x10, 2
	}
	if s.Right != nil {
		flags, width = flags|0x20, 2*width
	}
	sizes := longs(len(s.Values)*width, s.LoopStart*width, s.LoopLength*width)
	name := fmt.Appendf(nil, "%22s", "")
	return slices.Concat(sizes, octets(s.Volume, s.Finetune, flags, 128+s.Pan, s.Transpose, 0), name)
}

func differences(values []int16, isDeep bool) (b []byte) {
	var last int16
	for _, value := range values {
		if isDeep {
			b = little.AppendUint16(b, uint16(value-last))
		} else {
			b = append(b, byte(value>>8-last>>8))
		}
		last = value
	}
	return b
}
