package logbook

import (
	"fmt"
	"path"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
)

// ShortRows is the height of a pane that leaves the game in view.
const ShortRows = 5

// The colours of a pane.
const (
	paper      = grid.Black
	presentInk = grid.Black | 0xd0dce8
	pastInk    = grid.Black | 0x7c94c0
	warningInk = grid.Black | 0xffd060
)

// Pane draws the lines of a log. The zero Pane is ready, and one that is kept allocates nothing while
// its lines stay the same.
type Pane struct {
	width   int
	wrapped map[scriptlog.Line][]string // at that width
}

// maxWrapped is how many lines a Pane remembers the rows of.
const maxWrapped = 512

// Draw shows as many of the last lines as fit, at the bottom of g, and leaves the rest of g as it is.
// The lines of the given tick are bright.
func (p *Pane) Draw(g grid.Grid, lines []scriptlog.Line, tick int) {
	size := g.Size()
	y := size.Y
	for i := len(lines) - 1; i >= 0 && y > 0; i-- {
		rows := p.Rows(lines[i], size.X)
		y -= len(rows)
		g.View(grid.Area(0, y, size.X, len(rows))).Fill(grid.Cell{Glyph: ' ', BG: paper})
		for offset, row := range rows {
			g.Print(1, y+offset, row, inkOf(lines[i], tick), paper)
		}
	}
}

// Rows returns a line as a pane of the given width shows it.
func (p *Pane) Rows(line scriptlog.Line, width int) []string {
	if p.wrapped == nil || width != p.width || len(p.wrapped) > maxWrapped {
		p.width = width
		p.wrapped = map[scriptlog.Line][]string{}
	}
	rows, isKnown := p.wrapped[line]
	if !isKnown {
		const margins = 2
		rows = i18n.Wrap(shortText(line), max(width-margins, 1))
		p.wrapped[line] = rows
	}
	return rows
}

func inkOf(line scriptlog.Line, tick int) grid.Color {
	switch {
	case line.IsWarning:
		return warningInk
	case line.Tick == int64(tick):
		return presentInk
	}
	return pastInk
}

// shortText returns a line without the folder of its file.
func shortText(line scriptlog.Line) string {
	if line.At.File == "" {
		return fmt.Sprintf("%d %s", line.Tick, line.Text)
	}
	return fmt.Sprintf("%d %s:%d %s", line.Tick, path.Base(line.At.File), line.At.Line, line.Text)
}
