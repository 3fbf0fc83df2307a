package workbench

import (
	"slices"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/render/picture"
	"github.com/halfcell/halfcell/internal/render/raster"
)

// A terminal has one size of text, so a magnified glyph is made of other glyphs. At mostZoom each
// pixel of the engine's font is half a cell. At half of that it is a Braille dot.
const mostZoom = grid.CellWidth

// nextZoom doubles the zoom, or from the most goes back to none.
func nextZoom(k *tools.Kit) {
	k.Layout.Zoom *= 2
	if k.Layout.Zoom > mostZoom {
		k.Layout.Zoom = 1
	}
	k.Status.Say("zoom", "times", strconv.Itoa(k.Layout.Zoom))
}

// lens magnifies the viewport. The zero value is ready to use.
type lens struct {
	zoom  int
	tiles map[rune][]rune // each glyph that has been seen at that zoom, as a square of glyphs in reading order
}

// magnify fills the window of the interface grid with the viewport. Where the interface is clear,
// under holds the cells that the screen shows.
func (l *lens) magnify(layout *chrome.Layout, screen, under grid.Grid) {
	zoom, port := layout.Zoom, layout.Viewport()
	if zoom == 1 || port.Empty() {
		return
	}
	if zoom != l.zoom {
		*l = lens{zoom, map[rune][]rune{}}
	}
	small := under.View(port).Clone()
	small.Draw(0, 0, screen.View(port))
	window := screen.View(layout.Window())
	for p := range gridkit.Cells(small.Bounds()) {
		c := small.At(p.X, p.Y)
		large := window.View(grid.Area(zoom*p.X, zoom*p.Y, zoom, zoom))
		c.BG = c.BG.Or(grid.Black)
		if c.Glyph == grid.Tail || grid.GlyphWidth(c.Glyph) == 2 {
			drawWide(large, c)
			continue
		}
		for i, glyph := range l.tile(max(c.Glyph, ' ')) {
			c.Glyph = glyph
			large.Set(i%zoom, i/zoom, c)
		}
	}
}

// drawWide draws half of a wide character, which stays at its own size.
func drawWide(large grid.Grid, c grid.Cell) {
	large.Fill(grid.Cell{Glyph: ' ', FG: c.FG, BG: c.BG})
	if c.Glyph != grid.Tail {
		large.Put(0, 0, c)
	}
}

// tile returns a glyph as a square of glyphs.
func (l *lens) tile(glyph rune) []rune {
	if l.tiles[glyph] == nil {
		l.tiles[glyph] = enlarged(glyph, l.zoom)
	}
	return l.tiles[glyph]
}

// enlarged returns the square of glyphs that shows a glyph's pixels exactly: half blocks if they can,
// or else Braille. If neither can, it is the glyph itself and spaces. A shade just fills the square.
func enlarged(glyph rune, zoom int) []rune {
	if '░' <= glyph && glyph <= '▓' {
		return slices.Repeat([]rune{glyph}, zoom*zoom)
	}
	isInked := pixelsOf(glyph)
	size := grid.Pt(grid.CellWidth, grid.CellHeight).Div(zoom)
	for _, glyphFor := range [...]func(pixels, grid.Rect) rune{blockFor, brailleFor} {
		var tile []rune
		for p := range gridkit.Cells(grid.Area(0, 0, zoom, zoom)) {
			tile = append(tile, glyphFor(isInked, grid.Area(p.X*size.X, p.Y*size.Y, size.X, size.Y)))
		}
		if !slices.Contains(tile, 0) {
			return tile
		}
	}
	return append([]rune{glyph}, slices.Repeat([]rune{' '}, zoom*zoom-1)...)
}

// pixels reports whether a pixel of a cell is inked.
type pixels func(grid.Point) bool

// pixelsOf returns which pixels of a cell a glyph inks in the engine's font.
func pixelsOf(glyph rune) pixels {
	marks := []picture.Mark{{Glyph: glyph, FG: grid.White}}
	drawn := raster.Image(&picture.Picture{Size: grid.Pt(1, 1), Back: grid.Black, Marks: marks}, raster.Style{})
	return func(p grid.Point) bool { return drawn.RGBAAt(p.X, p.Y).R > 0 }
}

// blockFor returns the half block that shows a piece of a cell exactly, or 0.
func blockFor(isInked pixels, piece grid.Rect) rune {
	var inked [2]int // in the upper half, and in the lower
	for p := range gridkit.Cells(piece) {
		if isInked(p) {
			inked[2*(p.Y-piece.Min.Y)/piece.Dy()]++
		}
	}
	half := gridkit.CellCount(piece) / 2
	if inked[0]%half != 0 || inked[1]%half != 0 {
		return 0
	}
	blocks := [2][2]rune{{' ', canvas.LowerBlock}, {canvas.UpperBlock, canvas.FullBlock}}
	return blocks[inked[0]/half][inked[1]/half]
}

// brailleFor returns the Braille pattern of a piece of a cell, or 0 if that has more pixels than a pattern.
func brailleFor(isInked pixels, piece grid.Rect) rune {
	const firstBraille = '\u2800'
	bits := [...][2]int{{0, 3}, {1, 4}, {2, 5}, {6, 7}}
	if piece.Dy() != len(bits) {
		return 0
	}
	var dots rune
	for p := range gridkit.Cells(piece) {
		if isInked(p) {
			dots |= 1 << bits[p.Y-piece.Min.Y][p.X-piece.Min.X]
		}
	}
	if dots == 0 {
		return ' '
	}
	return firstBraille + dots
}
