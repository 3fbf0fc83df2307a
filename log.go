package halfcell

import (
	"log/slog"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/logs/logbook"
)

// hostLog is how a game's log is written and shown. Its lines are behind the hatch.
type hostLog struct {
	logger *slog.Logger
	pane   logbook.Pane
}

func (h *Host) book() *logbook.Book { return &hatch.OfHost(h).Log }

// Log returns the game's own logger. Its records go to Options.Log. Under package launch that is
// the file of --log, and F3 shows them too, whatever their level. Unlike the Host, it may be used
// in Draw or on any goroutine.
func (h *Host) Log() *slog.Logger { return h.log.logger }

// beginTick counts a tick of the game.
func (h *Host) beginTick() {
	h.ticks++
	h.book().SetTick(h.ticks)
}

func (h *Host) drawLog(ui grid.Grid) {
	if hatch.OfHost(h).ShowsLog {
		size := ui.Size()
		bottom := ui.View(grid.Area(0, size.Y-logbook.ShortRows, size.X, logbook.ShortRows))
		h.log.pane.Draw(bottom, h.book().Lines(), h.book().Tick())
	}
}
