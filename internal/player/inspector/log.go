package inspector

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/logs/logbook"
)

// logSize is how much of the screen the lines of LOG take.
type logSize uint8

const (
	shortLog logSize = iota
	tallLog
	noLog
	logSizes
)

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
		area.Min.Y = area.Max.Y - logbook.ShortRows
	}
	n.logPane.Draw(g.View(area), n.player.Log(), n.player.World().Ticks())
}
