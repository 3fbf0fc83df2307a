package mosaic

import (
	"math/bits"
	"slices"
	"sync"
)

// Mirrored returns the character whose shape is that of r from left to right, or else r.
func Mirrored(r rune) rune {
	return twin(r, func(s *Shape) {
		for y, row := range s {
			s[y] = bits.Reverse8(row)
		}
	})
}

// Flipped returns the character whose shape is that of r upside down, or else r.
func Flipped(r rune) rune { return twin(r, func(s *Shape) { slices.Reverse(s[:]) }) }

func twin(r rune, turn func(*Shape)) rune {
	shape, isTile := Of(r)
	if !isTile {
		return r
	}
	turned := shape
	turn(&turned)
	other, exists := byShape()[turned]
	if !exists || turned == shape {
		return r
	}
	return other
}

// byShape returns the first character that has each shape.
var byShape = sync.OnceValue(func() map[Shape]rune {
	// Block Elements and Geometric Shapes, then the two blocks of Symbols for Legacy Computing.
	blocks := [][2]rune{{0x2580, 0x25ff}, {0x1fb00, 0x1fbff}, {0x1cc00, 0x1cebf}}
	found := map[Shape]rune{}
	for _, block := range blocks {
		for r := block[0]; r <= block[1]; r++ {
			shape, isTile := Of(r)
			_, isTaken := found[shape]
			if isTile && !isTaken {
				found[shape] = r
			}
		}
	}
	return found
})
