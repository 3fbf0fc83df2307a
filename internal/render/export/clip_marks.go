package export

import (
	"encoding/binary"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// markFields is what is needed to draw a mark: its X, Y, Glyph, FG, BG, Surface and grain.
type markFields [7]int32

// A mark's grain is its Cover, with these bits above it, and then its Shape.
const ditheredBit, halftoneBit, shapeShift = 1 << 8, 1 << 9, 10

func grainOf(m *picture.Mark) int32 {
	grain := int32(m.Cover) | int32(m.Shape)<<shapeShift
	if m.Dithered {
		grain |= ditheredBit
	}
	if m.Halftone {
		grain |= halftoneBit
	}
	return grain
}

// packMarks appends marks in few bytes. Each is guessed to be the last one moved a cell to the right.
// It takes a byte with a bit for each field where that guess is wrong, and then by how much each is.
func packMarks(out []byte, marks []picture.Mark) []byte {
	var guess markFields
	for i := range marks {
		m := &marks[i]
		fields := markFields{m.X, m.Y, m.Glyph, int32(m.FG), int32(m.BG), int32(m.Surface), grainOf(m)}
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

			Surface:  grid.Color(fields[5]),
			Cover:    uint8(fields[6]),
			Dithered: fields[6]&ditheredBit != 0,
			Halftone: fields[6]&halftoneBit != 0,
			Shape:    picture.Shape(fields[6] >> shapeShift),
		})
		fields[0] += grid.CellWidth
	}
	return marks
}
