// Package module reads the music of trackers into plain values: ProTracker's .mod and FastTracker 2's .xm.
// Package modplay plays them, and docs/sound-files.md says what is read.
package module

import (
	"bytes"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on one module.
const (
	MaxChannels    = 64
	MaxOrder       = 256 // patterns played
	MaxRows        = 256 // in a pattern
	maxPatterns    = 256
	maxInstruments = 128
	maxSamples     = 16 // in an instrument
	maxFileSize    = 32 << 20
)

// Format is the tracker whose rules a module is played by.
type Format uint8

// The formats.
const (
	MOD Format = iota
	XM
)

// The ranges of levels, which start at 0.
const (
	FullVolume = 64
	RightPan   = 255
	MiddlePan  = 128
)

// Module is a piece of music, with the samples that it is played on. It never changes.
type Module struct {
	Format       Format
	Channels     int
	Speed        int     // ticks in a row, at the start
	Tempo        int     // at the start; a tick lasts 2.5/Tempo seconds
	LinearSlides bool    // pitch slides evenly, and not by the periods of the Amiga
	FitsAmiga    bool    // it is a MOD that ProTracker itself could play: four channels and three octaves
	Order        []uint8 // indices in Patterns; never empty
	Restart      int     // the index in Order of the entry that follows the last one
	Patterns     []Pattern
	Instruments  []Instrument
}

// Pattern is a table with a row for each step and a column for each channel.
type Pattern struct {
	Rows  int    // at least 1
	Cells []Cell // row by row; those that are missing at the end are empty
}

// Cell returns what a pattern tells one channel in one row.
func (m *Module) Cell(pattern, row, channel int) Cell {
	cells := m.Patterns[pattern].Cells
	index := row*m.Channels + channel
	if index >= len(cells) {
		return Cell{}
	}
	return cells[index]
}

// Cell is a note and what goes with it. Each part does nothing if it is 0.
type Cell struct {
	Note       uint8 // from 1, for C-0, to LastNote; or KeyOff
	Instrument uint8 // from 1; the module need not have it
	Volume     uint8 // the volume column, as an XM file has it
	Command    Command
	Param      uint8 // for a command of the groups E and X, only its last digit
}

// Notes that have names.
const (
	MiddleC  = 49 // C-4, which plays a sample at about 8,300 values a second. ProTracker calls it C-2
	LastNote = 96
	KeyOff   = 97 // releases the note that is sounding
)

// Instrument is a set of samples, and how their notes are shaped.
type Instrument struct {
	Samples     []Sample
	SampleOf    [LastNote]uint8 // for each note, an index that Samples need not have
	Volume, Pan Envelope
	Fadeout     int // 32,768ths of the volume that a released note loses in each tick
	Vibrato     AutoVibrato
}

// AutoVibrato is a vibrato that each note of an instrument has.
type AutoVibrato struct {
	Wave  int // 0 is a sine, 1 a square, and 2 and 3 the two ramps
	Sweep int // the ticks that it takes to reach its depth
	Depth int // 64ths of a semitone
	Rate  int // 256ths of a cycle in each tick
}

// Envelope is a level that changes over a note's life.
type Envelope struct {
	Points             []Point // in order of time; none if the envelope is off
	Sustain            int     // the tick at which it waits for the note's release, or Never
	LoopStart, LoopEnd int     // on reaching the tick LoopEnd, which can be Never, it is at LoopStart
}

// Never is a tick that an envelope does not reach.
const Never = -1

// Point is a corner of an envelope. Levels are from 0 to 64.
type Point struct{ Tick, Level int }

// Sample is a recording that notes play faster or slower.
type Sample struct {
	// Values ends with the loop, if there is one. A loop that goes to and fro is there both ways.
	Values     []int16
	LoopLength int // 0 if it plays once
	Length     int // of Values, without the way back of a loop
	Volume     int
	Pan        int // only an XM has it
	Transpose  int // semitones
	Finetune   int // 128ths of a semitone
}

// setLoop drops what comes after a loop, and keeps the loop within the values.
func (s *Sample) setLoop(start, length int) {
	end := min(start+length, len(s.Values))
	if start < end {
		s.Values = s.Values[:end]
		s.LoopLength = end - start
	}
	s.Length = len(s.Values)
}

// Parse reads a module of the format that its file's name has promised. The error is a diagnostic.
func Parse(format Format, file string, data []byte) (*Module, error) {
	at := syntax.Span{File: file}
	if len(data) > maxFileSize {
		return nil, at.Errorf(syntax.OverLimit, "larger than the limit of %d MiB for a module", maxFileSize>>20)
	}
	problem := checkLabel(format, data)
	if problem != nil {
		return nil, problem.At(at)
	}
	parse := parseMOD
	if format == XM {
		parse = parseXM
	}
	m, problem := parse(data)
	if problem != nil {
		return nil, problem.At(at)
	}
	return m, nil
}

// nowhere is the place of a problem until Parse gives it the file's name.
var nowhere syntax.Span

// checkLabel refuses a file that is plainly of another format.
func checkLabel(format Format, data []byte) *syntax.Diagnostic {
	hasAt := func(offset int, mark string) bool {
		return bytes.HasPrefix(data[min(offset, len(data)):], []byte(mark))
	}
	isXM, isMOD := hasAt(0, xmMark), modChannels(data) > 0
	switch {
	case format == XM && isXM, format == MOD && isMOD:
		return nil
	case isXM:
		return nowhere.Errorf(syntax.BadHeader, "this is an XM module, not a MOD").Advise("end its name in .xm")
	case isMOD:
		return nowhere.Errorf(syntax.BadHeader, "this is a MOD module, not an XM").Advise("end its name in .mod")
	case hasAt(0, "IMPM"):
		return nowhere.Errorf(syntax.BadHeader, "this is an IT module, which is not read").Advise(saveAsXM)
	case hasAt(44, "SCRM"):
		return nowhere.Errorf(syntax.BadHeader, "this is an S3M module, which is not read").Advise(saveAsXM)
	case hasAt(0, "RIFF"):
		return nowhere.Errorf(syntax.BadHeader, "this is a WAV file, not a module").Advise("end its name in .wav")
	}
	return nil
}

const saveAsXM = "save it as an XM in a tracker such as OpenMPT"

func cutShort(where string) *syntax.Diagnostic {
	return nowhere.Errorf(syntax.Unreadable, "this module is cut short in %s", where)
}

// checkCount refuses a number of things that is not between least and most.
func checkCount(count int, things string, least, most int) *syntax.Diagnostic {
	if count >= least && count <= most {
		return nil
	}
	return nowhere.Errorf(syntax.OverLimit, "it has %d %s, and the limit is from %d to %d", count, things, least, most)
}
