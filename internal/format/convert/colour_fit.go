package convert

import (
	"math"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
)

// numberedColours is the few colours of a format, which finds the nearest of them by the rule of the
// mode dos16. It remembers its answers.
type numberedColours struct {
	colours []grid.Color
	known   map[[2]grid.Color]int
}

// numberColours returns the first count of the colours that colourOf gives.
func numberColours(count int, colourOf func(index int) grid.Color) numberedColours {
	n := numberedColours{known: map[[2]grid.Color]int{}}
	for index := range count {
		n.colours = append(n.colours, colourOf(index))
	}
	return n
}

// nearest returns the number of the colour that is nearest to c, other than one to avoid, which may be None.
func (n numberedColours) nearest(c, avoided grid.Color) int {
	key := [2]grid.Color{c, avoided}
	best, isKnown := n.known[key]
	if isKnown {
		return best
	}
	least := math.MaxInt
	for index, other := range n.colours {
		distance := gridkit.SquaredDistance(c, other)
		if distance < least && other != avoided {
			best, least = index, distance
		}
	}
	n.known[key] = best
	return best
}

// fewColours is the colours that a format has for glyphs and for backgrounds. The first background is
// black, and stands for none.
type fewColours struct{ fg, bg numberedColours }

// fit returns the numbers of a cell's colours. A glyph that could be seen against its background still can.
func (f fewColours) fit(cell grid.Cell) (fg, bg int) {
	behind := cell.BG.Or(grid.Black)
	bg = f.bg.nearest(behind, grid.None)
	avoided := grid.None
	isBlock := cell.Glyph >= '▀' && cell.Glyph <= '▟' // whose two colours are just pixels
	if cell.Glyph > ' ' && !isBlock && cell.FG != behind {
		avoided = f.bg.colours[bg]
	}
	return f.fg.nearest(cell.FG.Or(gridkit.DOSColor(lightGrey)), avoided), bg
}

// addLosses adds what fitting takes from a sheet.
func (f fewColours) addLosses(lost LossSet, sheet grid.Grid) {
	for cell := range OpaqueCells(sheet) {
		fg, bg := f.fit(cell)
		isSeen := cell.Glyph != ' '
		lost.AddIf(Colours, isSeen && f.fg.colours[fg] != cell.FG || f.bg.colours[bg] != cell.BG.Or(grid.Black))
		lost.AddIf(OpaqueSpaces, !isSeen && bg == 0)
	}
}
