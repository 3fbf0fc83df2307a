package halfcell

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/guest/hatch"
)

const (
	noticeTicks = 5 * ticksPerSecond
	maxNotices  = 3
	noticePaper = 0xe8e0c8 // the background colour
)

// notice is a line of text that the engine shows over the game.
type notice struct {
	text  string
	until int // the tick on which it is gone

	lines []string // the text, wrapped and padded
	width int      // of the view for which it was wrapped
}

// Notify shows a line of text near the bottom of the view for a few seconds, over the game.
// It does nothing in Render.
func (h *Host) Notify(text string) {
	if hatch.OfHost(h).IsRendering {
		return
	}
	h.withdraw(text)
	h.notices = append(h.notices, notice{text: text, until: h.ticks + noticeTicks})
	h.notices = h.notices[max(len(h.notices)-maxNotices, 0):]
}

// withdraw removes the notice with the given text, if it is showing.
func (h *Host) withdraw(text string) {
	h.notices = slices.DeleteFunc(h.notices, func(n notice) bool { return n.text == text })
}

// drawNotices stacks the notices above the last row, which a game may need for its status, or above
// an editor's last few.
func (h *Host) drawNotices(ui grid.Grid) {
	inside := hatch.OfHost(h)
	h.withdraw(inside.Outdated)
	footer := max(inside.FooterRows, 1)
	inside.Outdated, inside.FooterRows = "", 0
	lines := make([]string, 0, 16)
	for i := range h.notices {
		n := &h.notices[i]
		if h.ticks >= n.until {
			continue
		}
		if n.width != ui.Size().X {
			n.wrap(ui.Size().X)
		}
		lines = append(lines, n.lines...)
	}
	top := max(ui.Size().Y-footer-len(lines), 0)
	printCentred(ui, top, lines, grid.Black, grid.Hex(noticePaper))
}

// wrap sets the notice's lines for a view of the given width.
func (n *notice) wrap(width int) {
	const margins = 4 // on each side, a column of the notice's paper and a column of the game
	n.width = width
	n.lines = nil
	for _, line := range i18n.Wrap(n.text, width-margins) {
		n.lines = append(n.lines, " "+line+" ")
	}
}

func printCentred(ui grid.Grid, top int, lines []string, fg, bg grid.Color) {
	for i, line := range lines {
		ui.Print((ui.Size().X-grid.TextWidth(line))/2, top+i, line, fg, bg)
	}
}
