package export

import (
	"encoding/binary"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// markFields is what is needed to draw a mark: its X, Y, Glyph, FG and BG.
type markFields [5]int32

// packMarks appends marks in few bytes. Each is guessed to be the last one moved a cell to the right.
// It takes a byte with a bit for each field where that guess is wrong, and then by how much each is.
func packMarks(out []byte, marks []picture.Mark) []byte {
	var guess markFields
	for i := range marks {
		m := &marks[i]
		fields := markFields{m.X, m.Y, m.Glyph, int32(m.FG), int32(m.BG)}
		flagsAt := len(out)
		out = append(out, 0)
		for j, field := range fields {
			if field != guess[j] {
				out[flagsAt] |= 1 << j
				out = binary.AppendVarint(out, int64(field-guess[j]))
			}
		}
		guess = fields
		guess[0] += grid.CellWidth
	}
	return out
}

// unpackMarks appends the marks that packMarks packed.
func unpackMarks(marks []picture.Mark, packed []byte) []picture.Mark {
	var fields markFields
	for len(packed) > 0 {
		flags := packed[0]
		packed = packed[1:]
		for j := range fields {
			if flags>>j&1 != 0 {
				difference, length := binary.Varint(packed)
				fields[j] += int32(difference)
				packed = packed[length:]
			}
		}
		marks = append(marks, picture.Mark{
			X:     fields[0],
			Y:     fields[1],
			Glyph: fields[2],
			FG:    grid.Color(fields[3]),
			BG:    grid.Color(fields[4]),
		})
		fields[0] += grid.CellWidth
	}
	return marks
}
