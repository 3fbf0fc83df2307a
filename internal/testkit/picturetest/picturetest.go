// Package picturetest makes pictures for the tests of the pixel displays, and decodes what those
// displays send.
package picturetest

import (
	"image"
	"math/rand/v2"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/render/picture"
)

// Random returns overlapping marks at any pixel, some of them wide and some partly or wholly
// outside. The colours come from palette, or from all 24 bits if it is empty.
func Random(rng *rand.Rand, size grid.Point, palette []grid.Color) *picture.Picture {
	color := func() grid.Color {
		if len(palette) == 0 {
			return grid.Hex(rng.Uint32())
		}
		return palette[rng.IntN(len(palette))]
	}
	p := &picture.Picture{Size: size, Back: color()}
	for range size.X * size.Y {
		m := picture.Mark{
			X:     int32(rng.IntN((size.X+6)*grid.CellWidth) - 3*grid.CellWidth),
			Y:     int32(rng.IntN((size.Y+4)*grid.CellHeight) - 2*grid.CellHeight),
			Glyph: ' ' + rng.Int32N('~'-' '+1),
			FG:    color(),
		}
		if rng.IntN(4) == 0 {
			m.BG = color()
		}
		if rng.IntN(8) == 0 {
			unusual := []rune("█╬Ж温 ")
			m.Glyph = unusual[rng.IntN(len(unusual))]
		}
		p.Marks = append(p.Marks, m)
	}
	return p
}

// Styled is Random with what styles add: patches of smooth and of dithered background, each on a grid of
// its own, figures with a silhouette or a badge, and halftone glyphs.
func Styled(rng *rand.Rand, size grid.Point) *picture.Picture {
	p := &picture.Picture{Size: size, Back: grid.Hex(rng.Uint32())}
	for _, corner := range Random(rng, size, nil).Marks[:16] {
		kind := rng.IntN(4)
		surface := grid.Hex(0x404040 + rng.Uint32()&0x3f3f3f)
		for i := range int32(12) {
			m := picture.Mark{
				X: corner.X + i%4*grid.CellWidth, Y: corner.Y + i/4*grid.CellHeight,
				Glyph: ' ' + rng.Int32N(16), FG: corner.FG, BG: surface, Halftone: rng.IntN(3) == 0,
			}
			switch kind {
			case 0:
				m.BG, m.Surface = grid.Hex(rng.Uint32()), surface^grid.Color(rng.Uint32()&0x3f)
			case 1:
				m.Dithered, m.Cover, m.Surface = true, uint8(rng.Uint32()), surface
			case 2:
				m.Shape = picture.Silhouette
			default:
				m.Shape = picture.Badge
			}
			if rng.IntN(5) > 0 {
				p.Marks = append(p.Marks, m)
			}
		}
	}
	return p
}

// Text returns lines of text in one colour on black.
func Text(text string, fg grid.Color) *picture.Picture {
	cells := grid.FromText(text, fg)
	p := &picture.Picture{Size: cells.Size(), Back: grid.Black}
	for y := range p.Size.Y {
		for x, c := range cells.Row(y) {
			if c.Glyph > 0 {
				p.Marks = append(p.Marks, picture.Mark{
					X:     int32(x * grid.CellWidth),
					Y:     int32(y * grid.CellHeight),
					Glyph: c.Glyph,
					FG:    fg,
				})
			}
		}
	}
	return p
}

// LargestDifference returns the most by which a channel of a differs from the same one of b,
// or 256 if their sizes differ. Sixel's whole percents account for a difference of 1.
func LargestDifference(a, b *image.RGBA) int {
	if a.Rect != b.Rect {
		return 256
	}
	largest := 0
	for i := range a.Pix {
		largest = max(largest, int(max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i])))
	}
	return largest
}
