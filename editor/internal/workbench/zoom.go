package workbench

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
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
	for p := range canvas.Cells(small.Bounds()) {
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
	tile, isKnown := l.tiles[glyph]
	if isKnown {
		return tile
	}
	isInked := pixelsOf(glyph)
	width, height := grid.CellWidth/l.zoom, grid.CellHeight/l.zoom
	for p := range canvas.Cells(grid.Area(0, 0, l.zoom, l.zoom)) {
		piece, fits := glyphFor(isInked, grid.Area(p.X*width, p.Y*height, width, height))
		if !fits {
			tile = spacedOut(glyph, l.zoom)
			break
		}
		tile = append(tile, piece)
	}
	l.tiles[glyph] = tile
	return tile
}

// spacedOut returns the tile of a glyph that is too fine to be made of others: the glyph, and spaces.
// A shade is an even texture, and so fills the tile.
func spacedOut(glyph rune, zoom int) []rune {
	isShade := '░' <= glyph && glyph <= '▓'
	tile := make([]rune, zoom*zoom)
	for i := range tile {
		tile[i] = ' '
		if i == 0 || isShade {
			tile[i] = glyph
		}
	}
	return tile
}

// pixelsOf returns which pixels of a cell a glyph inks in the engine's font.
func pixelsOf(glyph rune) func(grid.Point) bool {
	marks := []picture.Mark{{Glyph: glyph, FG: grid.White}}
	drawn := raster.Image(&picture.Picture{Size: grid.Pt(1, 1), Back: grid.Black, Marks: marks}, raster.Style{})
	return func(p grid.Point) bool { return drawn.RGBAAt(p.X, p.Y).R > 0 }
}

// glyphFor returns the glyph that shows a piece of a cell's pixels exactly, if there is one.
func glyphFor(isInked func(grid.Point) bool, piece grid.Rect) (glyph rune, fits bool) {
	const firstBraille = '\u2800'
	dotBits := [4][2]int{{0, 3}, {1, 4}, {2, 5}, {6, 7}}
	var upper, lower int
	for p := range canvas.Cells(piece) {
		switch {
		case !isInked(p):
		case 2*(p.Y-piece.Min.Y) < piece.Dy():
			upper++
		default:
			lower++
		}
	}
	half := canvas.CellCount(piece) / 2
	if upper%half == 0 && lower%half == 0 {
		return [2][2]rune{{' ', canvas.LowerBlock}, {canvas.UpperBlock, canvas.FullBlock}}[upper/half][lower/half], true
	}
	if piece.Dy() != len(dotBits) {
		return 0, false
	}
	glyph = firstBraille
	for p := range canvas.Cells(piece) {
		if isInked(p) {
			glyph |= 1 << dotBits[p.Y-piece.Min.Y][p.X-piece.Min.X]
		}
	}
	return glyph, true
}
