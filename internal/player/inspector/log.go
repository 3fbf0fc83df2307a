package inspector

import (
	"fmt"
	"path"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/scriptlog"
	"github.com/halfcell/halfcell/internal/uikit"
)

// logSize is how much of the screen the lines of LOG take.
type logSize uint8

const (
	shortLog logSize = iota
	tallLog
	noLog
	logSizes
)

const shortLogRows = 5

func (n *Inspector) resizeLog() { n.logSize = (n.logSize + 1) % logSizes }

// drawLog shows the latest lines of LOG above the bottom bars. Those of the present tick are bright.
func (n *Inspector) drawLog(g grid.Grid) {
	if n.logSize == noLog {
		return
	}
	area := grid.Rect{Min: grid.Pt(0, 1), Max: g.Size().Sub(grid.Pt(0, bottomBars))}
	if !n.hidePanel {
		area.Max.X -= panelWidth
	}
	if n.logSize == shortLog {
		area.Min.Y = area.Max.Y - shortLogRows
	}
	g = g.View(area)
	lines := n.player.Log()
	y := g.Size().Y
	for i := len(lines) - 1; i >= 0 && y > 0; i-- {
		color := uikit.Faint
		if lines[i].Tick == int64(n.player.World().Ticks()) {
			color = uikit.Text
		}
		rows := i18n.Wrap(logText(lines[i]), max(g.Size().X-2, 1))
		y -= len(rows)
		for offset, row := range rows {
			drawBar(g, y+offset, row, color)
		}
	}
}

// logText returns a line in short, without the folder of its file.
func logText(line scriptlog.Line) string {
	return fmt.Sprintf("%d %s:%d %s", line.Tick, path.Base(line.At.File), line.At.Line, line.Text)
}
