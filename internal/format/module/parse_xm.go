package module

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// xmMark starts an XM file. Trackers differ in the case of what follows.
const xmMark = "Extended "

// record is a header in an XM file. Writers leave off the fields at its end that they have no use for,
// and those read as 0.
type record []byte

func (r record) byteAt(offset int) int {
	if offset >= len(r) {
		return 0
	}
	return int(r[offset])
}

func (r record) wordAt(offset int) int { return r.byteAt(offset) | r.byteAt(offset+1)<<8 }

// sizeAt reads four bytes. A size that no module could have is brought down to one that fits any int.
func (r record) sizeAt(offset int) int {
	return min(r.wordAt(offset+2), 2*maxFileSize>>16)<<16 | r.wordAt(offset)
}

// xmReader goes through a file from front to back.
type xmReader struct {
	rest  []byte
	isCut bool // more has been asked for than there was
}

// take returns the next bytes, or none if there are too few.
func (r *xmReader) take(size int) []byte {
	if size > len(r.rest) {
		r.isCut = true
		r.rest = nil
		return nil
	}
	taken := r.rest[:size]
	r.rest = r.rest[size:]
	return taken
}

// takeRecord returns a header that starts with its own size.
func (r *xmReader) takeRecord() record {
	return r.take(max(record(r.rest).sizeAt(0), binary.Size(uint32(0))))
}

func parseXM(data []byte) (*Module, *syntax.Diagnostic) {
	const titleSize, versionAt, usualVersion = 60, 58, 0x104
	if !bytes.HasPrefix([]byte(xmMark), data[:min(len(data), len(xmMark))]) {
		return nil, nowhere.Errorf(syntax.BadHeader, "this is not an XM module")
	}
	r := &xmReader{rest: data}
	version := record(r.take(titleSize)).wordAt(versionAt)
	header := r.takeRecord()
	if r.isCut {
		return nil, cutShort("its header")
	}
	if version < usualVersion {
		const text = "this XM module is of version %d.%02d, and only 1.04 is read"
		return nil, nowhere.Errorf(syntax.BadValue, text, version>>8, version&255).Advise(saveAsXM)
	}
	const lengthAt, restartAt, channelsAt, patternsAt, instrumentsAt = 4, 6, 8, 10, 12
	const flagsAt, speedAt, tempoAt, orderAt = 14, 16, 18, 20
	m := &Module{
		Format:       XM,
		Channels:     header.wordAt(channelsAt),
		LinearSlides: header.wordAt(flagsAt)&1 != 0,
		Speed:        min(cmp.Or(header.wordAt(speedAt), 6), 255),
		Tempo:        min(max(cmp.Or(header.wordAt(tempoAt), 125), 32), 1000),
	}
	problem := cmp.Or(
		checkCount(m.Channels, "channels", 1, MaxChannels),
		checkCount(header.wordAt(lengthAt), "patterns in its order", 1, MaxOrder),
		checkCount(header.wordAt(patternsAt), "patterns", 0, maxPatterns),
		checkCount(header.wordAt(instrumentsAt), "instruments", 0, maxInstruments))
	if problem != nil {
		return nil, problem
	}
	for i := range header.wordAt(lengthAt) {
		m.Order = append(m.Order, uint8(header.byteAt(orderAt+i)))
	}
	if header.wordAt(restartAt) < len(m.Order) {
		m.Restart = header.wordAt(restartAt)
	}
	problem = r.readPatterns(m, header.wordAt(patternsAt))
	if problem != nil {
		return nil, problem
	}
	return m, r.readInstruments(m, header.wordAt(instrumentsAt))
}

func (r *xmReader) readPatterns(m *Module, count int) *syntax.Diagnostic {
	const rowsAt, sizeAt, usualRows = 5, 7, 64
	for number := range count {
		header := r.takeRecord()
		packed := r.take(header.wordAt(sizeAt))
		if r.isCut {
			return cutShort(fmt.Sprint("pattern ", number))
		}
		rows := cmp.Or(header.wordAt(rowsAt), usualRows)
		problem := checkCount(rows, fmt.Sprint("rows in pattern ", number), 1, MaxRows)
		if problem != nil {
			return problem
		}
		m.Patterns = append(m.Patterns, Pattern{Rows: rows, Cells: unpackCells(packed, rows*m.Channels)})
	}
	// Empty patterns at the end are not stored, though the order may have them.
	for len(m.Patterns) <= int(slices.Max(m.Order)) {
		m.Patterns = append(m.Patterns, Pattern{Rows: usualRows})
	}
	return nil
}

// unpackCells reads up to count cells. Each is five bytes, or a byte with its top bit set whose
// lowest five say which of them follow.
func unpackCells(packed []byte, count int) []Cell {
	cells := make([]Cell, 0, min(count, len(packed)))
	for len(packed) > 0 && len(cells) < count {
		present := byte(0xff)
		if packed[0] >= 0x80 {
			present = packed[0]
			packed = packed[1:]
		}
		var parts [5]byte
		for i := range parts {
			if present>>i&1 != 0 && len(packed) > 0 {
				parts[i] = packed[0]
				packed = packed[1:]
			}
		}
		cell := Cell{Instrument: parts[1], Volume: parts[2]}
		if parts[0] <= KeyOff {
			cell.Note = parts[0]
		}
		cell.Command, cell.Param = commandOf(parts[3], parts[4])
		cells = append(cells, cell)
	}
	return cells
}
