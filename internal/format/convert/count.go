package convert

import (
	"unicode"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/sprites"
)

// Contents counts what a sprite holds.
type Contents struct {
	Frames   int
	Layers   int // the most that a frame has, and at least 1
	Glyphs   int // other than spaces, over all frames, with layers flattened
	Colours  int // of those glyphs, and of backgrounds
	NonASCII int // the glyphs that ToASCII would replace
}

// Count returns the contents of s.
func Count(s *sprites.Sprite) Contents {
	var contents Contents
	colours := map[grid.Color]bool{}
	for frame := range EachFrame(s) {
		contents.Frames++
		contents.Layers = max(contents.Layers, len(frame.Layers), 1)
		for cell := range OpaqueCells(frame.Art) {
			colours[cell.BG] = true
			if !unicode.IsSpace(cell.Glyph) {
				contents.Glyphs++
				colours[cell.FG] = true
			}
		}
		for _, sheet := range sheets(frame) {
			contents.NonASCII += countNonASCII(*sheet)
		}
	}
	delete(colours, grid.None)
	contents.Colours = len(colours)
	return contents
}

func countNonASCII(sheet grid.Grid) int {
	count := 0
	for cell := range OpaqueCells(sheet) {
		if cell.Glyph > lastASCII {
			count++
		}
	}
	return count
}
