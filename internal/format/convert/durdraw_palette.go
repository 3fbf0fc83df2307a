package convert

import (
	"bytes"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// durRenumbered is the version of Durdraw's format in which its colours were numbered afresh.
const durRenumbered = 7

// durColours gives the colour of each number in a file.
type durColours map[int16]grid.Color

// setDOS gives consecutive numbers, from first on, the DOS colours with the given indices.
func (c durColours) setDOS(first int16, indices ...int) {
	for i, index := range indices {
		c[first+int16(i)] = gridkit.DOSColor(index)
	}
}

// durPalette holds the colours of glyphs and of backgrounds. A number that it lacks is light grey
// for a glyph, and no colour for a background.
type durPalette struct{ fg, bg durColours }

// palette works out how the movie numbers its colours. That depends on its version, and on
// whether it has 16 colours or 256, which not every file states.
func (m *durMovie) palette(frames []durFrame) durPalette {
	p := durPalette{fg: durColours{}, bg: durColours{}}
	for index := gridkit.FirstCubeColor; index < xtermColourCount; index++ {
		p.fg[int16(index)] = gridkit.TerminalColor(index)
	}
	usesFew := highestGlyphColour(frames) <= dosColourCount
	sixteen := usesFew && !bytes.Contains(m.ColorFormat, []byte("256"))
	old := m.FormatVersion > 0 && m.FormatVersion < durRenumbered
	switch {
	case old && usesFew:
		p.fg.setDOS(1, 7, 3, 5, 1, 6, 2, 4, 0, 15, 11, 13, 9, 14, 10, 12, 8)
		if sixteen {
			p.bg.setDOS(1, 7, 3, 5, 1, 6, 2, 4)
		}
	case old:
		p.fg.setDOS(1, 7, 3, 5, 1, 6, 2, 4, 0, 12, 10, 14, 9, 13, 11, 15, 8)
	case sixteen:
		p.fg.setDOS(0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
		p.bg.setDOS(1, 1, 2, 3, 4, 5, 6, 7)
		p.bg.setDOS(9, 9, 10, 11, 12, 13, 14, 15)
	default:
		p.fg.setDOS(0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
	}
	return p
}

func highestGlyphColour(frames []durFrame) int16 {
	var highest int16
	for _, frame := range frames {
		for _, column := range frame.ColorMap {
			for _, pair := range column {
				highest = max(highest, pair[0])
			}
		}
	}
	return highest
}
