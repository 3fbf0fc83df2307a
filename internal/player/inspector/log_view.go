package inspector

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/logs/logbook"
	"github.com/halfcell/halfcell/internal/logs/scriptlog"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// LogTool returns what F3 opens in a game that is written in Go. That has no world to inspect, so the
// tool is the inspector's log alone.
func LogTool() player.Tool {
	open := func(p *player.Player) halfcell.Game { return &logView{player: p} }
	return player.Tool{Key: input.KeyF3, Title: "inspector.log.title", OnTitle: true, Inspects: true, Open: open}
}

// logView shows the log of a Host over the paused game.
type logView struct {
	player *player.Player
	pane   logbook.Pane
	lines  []scriptlog.Line
	back   int // how many of the latest lines have been scrolled out of view
}

// logArea returns the part of a view that is above the bar of keys.
func logArea(view grid.Point) grid.Rect { return grid.Area(0, 0, view.X, view.Y-1) }

// Tick implements halfcell.Game.
func (v *logView) Tick(h *halfcell.Host, in input.State) error {
	h.AllowDoze()
	host := hatch.OfHost(h)
	if v.back == 0 { // while it is scrolled, new lines do not move it
		v.lines = host.Log.Lines()
	}
	hatch.OfHost(h).ShowsLog = false // which would lie over this
	area := logArea(h.Size())
	for _, e := range in.Events {
		switch {
		case e.Repeat && e.Is(input.KeyF3, 0):
		case e.Is(input.KeyF3, 0), e.Is(input.KeyEsc, 0):
			return halfcell.Quit
		case e.Is(input.KeyEnter, 0):
			hatch.OfHost(h).ShowsLog = true
			return halfcell.Quit
		default:
			v.scroll(uikit.ScrollStep(e, area, len(v.lines)), area.Size())
		}
	}
	return nil
}

// scroll moves down by some lines, or by fewer if they wrap so that a row would be skipped. It stops
// where the oldest line is in view.
func (v *logView) scroll(by int, size grid.Point) {
	end := len(v.lines) - v.back
	isPage := max(by, -by) < size.Y
	switch {
	case isPage && by < 0:
		by = max(by, -v.linesThatFit(end-1, -1, size))
	case isPage:
		by = min(by, v.linesThatFit(end, 1, size))
	}
	v.back = min(max(v.back-by, 0), len(v.lines)-v.linesThatFit(0, 1, size))
}

// linesThatFit counts the lines, from one and going up or down, that a pane holds whole. A line that is
// too long for any pane counts as one.
func (v *logView) linesThatFit(first, step int, size grid.Point) int {
	count, rows := 0, 0
	for i := first; i >= 0 && i < len(v.lines); i += step {
		rows += len(v.pane.Rows(v.lines[i], size.X))
		if rows > size.Y && count > 0 {
			break
		}
		count++
	}
	return count
}

// Draw implements halfcell.Game.
func (v *logView) Draw(s *halfcell.Scene) {
	v.player.DrawPaused(s)
	area := logArea(s.Size())
	text := v.player.Catalog().Text
	shown := v.lines[:len(v.lines)-v.back]
	if len(shown) == 0 {
		uikit.Banner(s.UI, area.Max.Y-1, text("inspector.log.empty"), uikit.Faint)
	} else {
		v.pane.Draw(s.UI.View(area), shown, int(v.lines[len(v.lines)-1].Tick))
	}
	uikit.Banner(s.UI, area.Max.Y, text("inspector.log.keys"), uikit.Accent)
}
