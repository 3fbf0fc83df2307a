package module

import (
	"cmp"
	"encoding/binary"
	"iter"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The layout of a MOD file. Its header is followed by the patterns, and they by the samples' values.
const (
	modSamplesAt  = 20
	modSampleSize = 30 // of each one's description
	modSamples    = 31
	modLengthAt   = 950
	modRestartAt  = 951
	modOrderAt    = 952
	modMarkAt     = 1080
	modHeaderSize = 1084
	modMaxOrder   = modMarkAt - modOrderAt
	modRows       = 64
	modCellSize   = 4
)

// The three octaves of ProTracker, and the period of MiddleC.
const (
	FirstAmigaNote = MiddleC - 12
	LastAmigaNote  = MiddleC + 23
	middlePeriod   = 428
)

// channelsByMark and countingMark know the four letters by which a MOD says how many channels it has.
var (
	channelsByMark = map[string]int{
		"M.K.": 4, "M!K!": 4, "M&K!": 4, "N.T.": 4, "FLT4": 4, "CD61": 6, "CD81": 8, "OKTA": 8, "OCTA": 8,
	}
	countingMark = regexp.MustCompile(`^(?:(\d)CHN|(\d\d)C[HN]|TDZ(\d))$`)
)

// modChannels returns the number of a MOD's channels, or 0 if data is not one.
func modChannels(data []byte) int {
	if len(data) < modHeaderSize {
		return 0
	}
	mark := string(data[modMarkAt:modHeaderSize])
	digits := countingMark.FindStringSubmatch(mark)
	if digits == nil {
		return channelsByMark[mark]
	}
	count, _ := strconv.Atoi(digits[1] + digits[2] + digits[3]) // one of them has matched
	return count
}

func parseMOD(data []byte) (*Module, *syntax.Diagnostic) {
	if len(data) < modHeaderSize {
		return nil, nowhere.Errorf(syntax.Unreadable, "this is not a MOD module, or is cut short in its header")
	}
	m := &Module{Format: MOD, Channels: modChannels(data), Speed: 6, Tempo: 125}
	if m.Channels == 0 {
		const text = "this is not a MOD module of 31 samples: it has no mark such as M.K."
		return nil, nowhere.Errorf(syntax.BadHeader, text)
	}
	length := int(data[modLengthAt])
	problem := cmp.Or(
		checkCount(m.Channels, "channels", 1, MaxChannels),
		checkCount(length, "patterns in its order", 1, modMaxOrder))
	if problem != nil {
		return nil, problem
	}
	m.Order = slices.Clone(data[modOrderAt:][:length])
	const soundtrackerTempo = 120 // which old files have in place of a restart
	restart := int(data[modRestartAt])
	if restart < length && restart != soundtrackerTempo {
		m.Restart = restart
	}

	patternSize := modRows * m.Channels * modCellSize
	valuesAt := modHeaderSize + modPatternCount(data, m.Order)*patternSize
	if len(data) < valuesAt {
		return nil, cutShort("its patterns")
	}
	m.FitsAmiga = slices.Contains([]string{"M.K.", "M!K!"}, string(data[modMarkAt:modHeaderSize]))
	for pattern := range slices.Chunk(data[modHeaderSize:valuesAt], patternSize) {
		m.readMODPattern(pattern)
	}
	m.settlePans()
	// Scream Tracker writes no restart, and cuts a sample off at its loop. libopenmpt tells it by that.
	const noRestart = 127
	playsWhole := m.FitsAmiga && restart != noRestart
	return m, m.readMODSamples(data[modSamplesAt:], data[valuesAt:], playsWhole)
}

// modPatternCount returns how many patterns are stored. Those that the table names past the end of
// the order count too, unless their numbers are too high to be anything but litter.
func modPatternCount(data []byte, order []uint8) int {
	highest := slices.Max(order)
	for _, pattern := range data[modOrderAt:modMarkAt] {
		if pattern < modMaxOrder {
			highest = max(highest, pattern)
		}
	}
	return int(highest) + 1
}

func (m *Module) readMODPattern(data []byte) {
	cells := make([]Cell, 0, len(data)/modCellSize)
	for b := range slices.Chunk(data, modCellSize) {
		period := int(b[0]&15)<<8 | int(b[1])
		cell := Cell{Note: noteOfPeriod(period), Instrument: b[0]&0x10 | b[2]>>4}
		cell.Command, cell.Param = commandOf(b[2]&15, b[3])
		if cell.Note != 0 && (cell.Note < FirstAmigaNote || cell.Note > LastAmigaNote) {
			m.FitsAmiga = false
		}
		cells = append(cells, cell)
	}
	m.Patterns = append(m.Patterns, Pattern{Rows: modRows, Cells: cells})
}

// settlePans gives the commands of pan the meaning that they have in an XM. ProTracker has none, so
// demos use small ones as marks to keep time by; and some trackers for DOS pan from 0 to 0x80.
func (m *Module) settlePans() {
	const leastTruePan, mostHalfPan, surround = 0x30, 0x8f, 0xa4
	var most, mostFine int
	hasLeft := false
	for cell := range m.cells() {
		param := int(cell.Param)
		if cell.Command == SetCoarsePan {
			most = max(most, param<<4)
		}
		if cell.Command == SetPan && param != surround {
			most, mostFine = max(most, param), max(mostFine, param)
			hasLeft = hasLeft || param < MiddlePan
		}
	}
	areMarks := m.FitsAmiga && most < leastTruePan
	areHalved := hasLeft && mostFine <= mostHalfPan && most >= leastTruePan
	for cell := range m.cells() {
		switch {
		case cell.Command != SetPan && cell.Command != SetCoarsePan:
		case areMarks:
			cell.Command, cell.Param = Arpeggio, 0
		case areHalved && cell.Command == SetPan && cell.Param == surround:
			cell.Param = MiddlePan
		case areHalved && cell.Command == SetPan:
			cell.Param = uint8(min(2*int(cell.Param), RightPan))
		}
	}
}

func (m *Module) cells() iter.Seq[*Cell] {
	return func(yield func(*Cell) bool) {
		for _, pattern := range m.Patterns {
			for i := range pattern.Cells {
				if !yield(&pattern.Cells[i]) {
					return
				}
			}
		}
	}
}

// noteOfPeriod returns the note that is nearest to a period of the Amiga, or 0 for none.
func noteOfPeriod(period int) uint8 {
	if period == 0 {
		return 0
	}
	semitones := math.Round(12 * math.Log2(middlePeriod/float64(period)))
	return uint8(min(MiddleC+semitones, LastNote))
}

// readMODSamples makes an instrument of each sample. With playsWhole, a sample whose loop is at its start
// plays to its end before it goes round, as in ProTracker.
func (m *Module) readMODSamples(descriptions, values []byte, playsWhole bool) *syntax.Diagnostic {
	// Lengths are in pairs of bytes, and one pair stands for none.
	const lengthAt, finetuneAt, volumeAt, loopStartAt, loopLengthAt, none = 22, 24, 25, 26, 28, 2
	for b := range slices.Chunk(descriptions[:modSamples*modSampleSize], modSampleSize) {
		bytesAt := func(offset int) int { return 2 * int(binary.BigEndian.Uint16(b[offset:])) }
		length := bytesAt(lengthAt)
		if length == none && len(values) < length {
			length = 0 // some trackers do not store it
		}
		if len(values) < length {
			return cutShort("sample " + strconv.Itoa(len(m.Instruments)+1))
		}
		s := Sample{
			Values:   make([]int16, length),
			Length:   length,
			Volume:   min(int(b[volumeAt]), FullVolume),
			Finetune: int(int8(b[finetuneAt] << 4)),
		}
		for i, value := range values[:length] {
			s.Values[i] = int16(int8(value)) << 8
		}
		values = values[length:]
		loopStart, loopLength := bytesAt(loopStartAt), bytesAt(loopLengthAt)
		if playsWhole && loopStart == 0 && loopLength > none && loopLength < length {
			s.Values = slices.Concat(s.Values, s.Values[:loopLength])
			loopStart = length
		}
		if loopLength > none {
			s.setLoop(loopStart, loopLength)
		}
		m.Instruments = append(m.Instruments, Instrument{Samples: []Sample{s}})
	}
	return nil
}
