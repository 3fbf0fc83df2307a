package halfcell

import (
	"log/slog"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/logbook"
)

// hostLog is what a game says to its programmer.
type hostLog struct {
	book    logbook.Book
	logger  *slog.Logger
	pane    logbook.Pane
	isShown bool
}

// Log returns the game's own logger. Its records go to the log's pane, whatever their level, and to
// Options.Log, which is the file of --log under package launch. Unlike the Host, it may be kept, and
// used in Draw or on any goroutine.
func (h *Host) Log() *slog.Logger { return h.log.logger }

// ShowLog shows the last rows of the log over the bottom of the game, or hides them.
// Under package launch F3 does this, and also shows the earlier rows.
func (h *Host) ShowLog(on bool) { h.log.isShown = on }

// beginTick counts a tick of the game.
func (h *Host) beginTick() {
	h.ticks++
	h.log.book.SetTick(h.ticks)
}

func (h *Host) drawLog(ui grid.Grid) {
	if h.log.isShown {
		size := ui.Size()
		bottom := ui.View(grid.Area(0, size.Y-logbook.ShortRows, size.X, logbook.ShortRows))
		h.log.pane.Draw(bottom, h.log.book.Lines(), h.ticks)
	}
}
