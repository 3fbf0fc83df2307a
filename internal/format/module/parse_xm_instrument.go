package module

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

func (r *xmReader) readInstruments(m *Module, count int) *syntax.Diagnostic {
	for number := 1; number <= count; number++ {
		name := fmt.Sprint("instrument ", number)
		instrument, problem := r.readInstrument(name)
		if problem != nil {
			return problem
		}
		if r.isCut {
			return cutShort(name)
		}
		m.Instruments = append(m.Instruments, instrument)
	}
	return nil
}

// readInstrument reads a header, then that of each sample, and then the values of each.
func (r *xmReader) readInstrument(name string) (Instrument, *syntax.Diagnostic) {
	const samplesAt, sampleOfAt, vibratoAt, fadeoutAt, sampleHeaderSize = 27, 33, 235, 239, 40
	header := r.takeRecord()
	count := header.wordAt(samplesAt)
	problem := checkCount(count, "samples in "+name, 0, maxSamples)
	if problem != nil || count == 0 {
		return Instrument{}, problem
	}
	instrument := Instrument{
		Volume:  readEnvelope(header, envelopeLayout{points: 129, count: 225, marks: 227, flags: 233}),
		Pan:     readEnvelope(header, envelopeLayout{points: 177, count: 226, marks: 230, flags: 234}),
		Fadeout: header.wordAt(fadeoutAt),
		Vibrato: AutoVibrato{
			Wave:  header.byteAt(vibratoAt),
			Sweep: header.byteAt(vibratoAt + 1),
			Depth: header.byteAt(vibratoAt + 2),
			Rate:  header.byteAt(vibratoAt + 3),
		},
	}
	for note := range instrument.SampleOf {
		instrument.SampleOf[note] = uint8(header.byteAt(sampleOfAt + note))
	}
	for sampleHeader := range slices.Chunk(r.take(count*sampleHeaderSize), sampleHeaderSize) {
		const packingAt, adpcm = 17, 0xad
		if sampleHeader[packingAt] == adpcm && sampleHeader[sampleFlagsAt]&(isDeep|isStereo) == 0 {
			const text = "%s is compressed as ADPCM, which is not read"
			return instrument, nowhere.Errorf(syntax.BadValue, text, name).Advise(saveAsXM)
		}
		instrument.Samples = append(instrument.Samples, r.readSample(sampleHeader))
	}
	return instrument, nil
}

// envelopeLayout is where an instrument's header has the parts of one envelope. The marks are the
// numbers of three points: the sustain, and the start and end of the loop.
type envelopeLayout struct{ points, count, marks, flags int }

func readEnvelope(header record, at envelopeLayout) Envelope {
	const isOn, sustains, loops, maxPoints = 1, 2, 4, 12
	e := Envelope{Sustain: Never, LoopEnd: Never}
	flags := header.byteAt(at.flags)
	if flags&isOn == 0 {
		return e
	}
	tick := 0
	for i := range min(header.byteAt(at.count), maxPoints) {
		if i > 0 {
			tick = max(header.wordAt(at.points+4*i), tick)
		}
		e.Points = append(e.Points, Point{Tick: tick, Level: min(header.wordAt(at.points+4*i+2), FullVolume)})
	}
	sustain, loopStart, loopEnd := header.byteAt(at.marks), header.byteAt(at.marks+1), header.byteAt(at.marks+2)
	if flags&sustains != 0 && sustain < len(e.Points) {
		e.Sustain = e.Points[sustain].Tick
	}
	if flags&loops != 0 && loopStart <= loopEnd && loopEnd < len(e.Points) {
		e.LoopStart = e.Points[loopStart].Tick
		e.LoopEnd = e.Points[loopEnd].Tick
	}
	return e
}

// The place of a sample's flags in its header, and their bits.
const (
	sampleFlagsAt = 14
	loopsForward  = 0x01
	loopsToAndFro = 0x02
	isDeep        = 0x10 // 16 bits, and not 8
	isStereo      = 0x20 // all of the left, and then all of the right; OpenMPT writes these
)

func (r *xmReader) readSample(header record) Sample {
	const sizeAt, loopStartAt, loopLengthAt, volumeAt, finetuneAt, panAt, transposeAt = 0, 4, 8, 12, 13, 15, 16
	flags := header[sampleFlagsAt]
	width, sides := 1, 1
	if flags&isDeep != 0 {
		width = 2
	}
	if flags&isStereo != 0 {
		sides = 2
	}
	values := decodeValues(r.take(header.sizeAt(sizeAt)), width, sides)
	s := Sample{
		Values:    values,
		Length:    len(values),
		Volume:    min(header.byteAt(volumeAt), FullVolume),
		Pan:       header.byteAt(panAt),
		Finetune:  int(int8(header[finetuneAt])),
		Transpose: int(int8(header[transposeAt])),
	}
	if flags&(loopsForward|loopsToAndFro) != 0 {
		s.setLoop(header.sizeAt(loopStartAt)/width/sides, header.sizeAt(loopLengthAt)/width/sides)
	}
	if flags&loopsToAndFro != 0 {
		s.Values = slices.Concat(s.Values, s.Values[s.Length-s.LoopLength:])
		slices.Reverse(s.Values[s.Length:])
		s.LoopLength *= 2
	}
	return s
}

// decodeValues adds up the differences that a sample is stored as, each of width bytes. Two sides become one.
func decodeValues(data []byte, width, sides int) []int16 {
	values := make([]int16, len(data)/width/sides)
	for range sides {
		var value int16
		for i := range values {
			value += int16(data[width-1]) << 8
			if width == 2 {
				value += int16(data[0])
			}
			data = data[width:]
			values[i] += value / int16(sides)
		}
	}
	return values
}
