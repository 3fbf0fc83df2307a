package main

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/render/raster"
)

// These let the peers know the font that their results will be drawn in.

// fontFile returns the engine's ASCII glyphs as a BDF file, for chafa's --glyph-file.
func fontFile() string {
	var file strings.Builder
	file.WriteString("STARTFONT 2.1\nFONT halfcell\nSIZE 16 72 72\nFONTBOUNDINGBOX 8 16 0 -3\n")
	file.WriteString("STARTPROPERTIES 5\nPIXEL_SIZE 16\nFONT_ASCENT 13\nFONT_DESCENT 3\n")
	file.WriteString("CHARSET_REGISTRY \"ISO10646\"\nCHARSET_ENCODING \"1\"\nENDPROPERTIES\nCHARS 95\n")
	for glyph := ' '; glyph <= '~'; glyph++ {
		fmt.Fprintf(&file, "STARTCHAR U+%04X\nENCODING %[1]d\nSWIDTH 500 0\nDWIDTH 8 0\nBBX 8 16 0 -3\nBITMAP\n", glyph)
		for _, row := range raster.Pixels(glyph) {
			fmt.Fprintf(&file, "%02X\n", row)
		}
		file.WriteString("ENDCHAR\n")
	}
	return file.String() + "ENDFONT\n"
}

// spaceInWord stands for a space in a setting, so that the setting stays one word.
const spaceInWord = "\x00"

// sortedByInk returns a ramp for jp2a's --chars, whose glyphs have evenly more ink in the engine's font.
func sortedByInk() string {
	ink := func(glyph byte) (count int) {
		for _, row := range raster.Pixels(rune(glyph)) {
			count += bits.OnesCount8(row)
		}
		return count
	}
	var glyphs []byte
	for glyph := byte(' '); glyph <= '~'; glyph++ {
		glyphs = append(glyphs, glyph)
	}
	const steps = 24
	most := ink(slices.MaxFunc(glyphs, func(a, b byte) int { return ink(a) - ink(b) }))
	var ramp []byte
	for step := range steps + 1 {
		miss := func(glyph byte) int { return max(ink(glyph)*steps-most*step, most*step-ink(glyph)*steps) }
		ramp = append(ramp, slices.MinFunc(glyphs, func(a, b byte) int { return miss(a) - miss(b) }))
	}
	return strings.ReplaceAll(string(ramp), " ", spaceInWord)
}
