package uikit

import (
	"strconv"

	"github.com/halfcell/halfcell/grid"
)

// Log paints messages from the bottom of a grid up, the newest first. Those that are not new are
// dimmer, and the more so the older they are, unless the player has scrolled back to read them.
type Log struct {
	g          grid.Grid
	ink        grid.Cell
	isScrolled bool
	bottom     int        // the row under the next message
	brightness grid.Fixed // of the next that is not new
}

// The brightness of messages that are not new: of the latest, and of each before it, down to the least.
const (
	oldBrightness   = grid.One * 70 / 100
	brightnessStep  = grid.One * 6 / 100
	leastBrightness = grid.One * 46 / 100
)

// BeginLog returns a Log that paints on g, scrolled back by some rows. ink is for messages that have
// no colour. If it has no background, each cell keeps its own.
func BeginLog(g grid.Grid, ink grid.Cell, back int) Log {
	return Log{g: g, ink: ink, isScrolled: back > 0, bottom: g.Size().Y + back, brightness: oldBrightness}
}

// IsFull reports whether no more would show.
func (l *Log) IsFull() bool { return l.bottom <= l.g.Bounds().Min.Y }

// Add paints the lines of a message above the last. If times is 2 or more, it follows them.
func (l *Log) Add(lines []string, times int, color grid.Color, isNew bool) {
	ink := l.ink
	ink.FG = color.Or(ink.FG)
	if !isNew && !l.isScrolled {
		ink.FG = ink.BG.Or(grid.Black).Mix(ink.FG, l.brightness)
		l.brightness = max(l.brightness-brightnessStep, leastBrightness)
	}
	top := l.bottom - len(lines)
	if l.bottom == l.g.Size().Y && !l.isScrolled {
		top = max(top, 0) // the start of a newest message that is too long says more than its end
	}
	for y, line := range lines {
		if times > 1 && y == len(lines)-1 {
			l.writeCount(top+y, line, times, ink)
		}
		Write(l.g, top+y, line, ink)
	}
	l.bottom = top
}

// writeCount writes how often a message was given, after its last line.
func (l *Log) writeCount(y int, line string, times int, ink grid.Cell) {
	x := grid.TextWidth(line)
	rest := l.g.View(grid.Area(x, y, l.g.Size().X-x, 1))
	if line == "" {
		Write(rest, 0, "x"+strconv.Itoa(times), ink)
	} else {
		Write(rest, 0, " x"+strconv.Itoa(times), ink)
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
	row, i := g.Row(y), x-g.Bounds().Min.X
	isNarrow := c.Glyph >= ' ' && c.Glyph <= '~'
	if isNarrow && i >= 0 && i+1 < len(row) && row[i].Glyph != grid.Tail && row[i+1].Glyph != grid.Tail {
		c.BG = c.BG.Or(row[i].BG)
		row[i] = c
		return 1
	}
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
