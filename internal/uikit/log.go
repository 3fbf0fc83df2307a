package uikit

import "github.com/halfcell/halfcell/grid"

// Entry is one message of a log.
type Entry struct {
	Lines []string // wrapped to the width of the log
	Color grid.Color
	IsNew bool
}

// Log shows the last messages that fit, the newest at the bottom. Those that are not new are
// dimmer, and the more so the older they are, unless the player has scrolled back to read them.
type Log struct {
	Paper grid.Color // None keeps the background that is there
	Glow  bool       // as in grid.Cell
	Back  int        // the rows by which it is scrolled towards the oldest
}

// The brightness of messages that are not new: of the latest, and of each before it, down to the least.
const (
	oldBrightness   = grid.One * 70 / 100
	brightnessStep  = grid.One * 6 / 100
	leastBrightness = grid.One * 46 / 100
)

// Draw draws some messages on the whole of g. entryAt returns one, counting from the oldest.
func (l Log) Draw(g grid.Grid, count int, entryAt func(index int) Entry) {
	bottom := g.Size().Y + l.Back
	brightness := oldBrightness
	for i := count - 1; i >= 0 && bottom > g.Bounds().Min.Y; i-- {
		entry := entryAt(i)
		ink := grid.Cell{FG: entry.Color.Or(Text), BG: l.Paper, Glow: l.Glow}
		if !entry.IsNew && l.Back == 0 {
			ink.FG = l.Paper.Or(grid.Black).Mix(ink.FG, brightness)
			brightness = max(brightness-brightnessStep, leastBrightness)
		}
		top := bottom - len(entry.Lines)
		if i == count-1 && l.Back == 0 {
			top = max(top, 0) // the start of a message that is too long says more than its end
		}
		for y, line := range entry.Lines {
			Write(g, top+y, line, ink)
		}
		bottom = top
	}
}

// Write puts a line of text on a row of g, in the colours of ink. Where ink has no background,
// each cell keeps its own.
func Write(g grid.Grid, y int, line string, ink grid.Cell) {
	if y < g.Bounds().Min.Y || y >= g.Bounds().Max.Y {
		return
	}
	x := 0
	for _, ink.Glyph = range line {
		x += PutOver(g, x, y, ink)
	}
}

// PutOver is grid.Grid.Put, except that a cell with no background keeps the one that it lands on.
func PutOver(g grid.Grid, x, y int, c grid.Cell) int {
	tailBG := c.BG.Or(g.At(x+1, y).BG)
	c.BG = c.BG.Or(g.At(x, y).BG)
	width := g.Put(x, y, c)
	if width == 2 {
		tail := g.At(x+1, y)
		tail.BG = tailBG
		g.Set(x+1, y, tail)
	}
	return width
}
