package halfcell

import (
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
)

const (
	noticeTicks = 5 * ticksPerSecond
	maxNotices  = 3
)

type notice struct {
	text  string
	until int // the tick on which it is gone

	lines []string // text, wrapped and with margins
	width int      // of the view that they are for
}

// Notify shows a line of text near the bottom of the view for a few seconds, over the game.
func (h *Host) Notify(text string) {
	h.withdraw(text)
	h.notices = append(h.notices, notice{text: text, until: h.ticks + noticeTicks})
	h.notices = h.notices[max(len(h.notices)-maxNotices, 0):]
}

func (h *Host) withdraw(text string) {
	h.notices = slices.DeleteFunc(h.notices, func(n notice) bool { return n.text == text })
}

// drawNotices stacks the notices above the last row, which a game may need for its status.
func (h *Host) drawNotices(ui grid.Grid) {
	lines := make([]string, 0, 16)
	for i := range h.notices {
		n := &h.notices[i]
		if h.ticks >= n.until {
			continue
		}
		if n.width != ui.Size().X {
			n.width, n.lines = ui.Size().X, nil
			for _, line := range i18n.Wrap(n.text, n.width-4) {
				n.lines = append(n.lines, " "+line+" ")
			}
		}
		lines = append(lines, n.lines...)
	}
	printCentred(ui, max(ui.Size().Y-1-len(lines), 0), lines, grid.Black, grid.Hex(0xe8e0c8))
}

func printCentred(ui grid.Grid, top int, lines []string, fg, bg grid.Color) {
	for i, line := range lines {
		ui.Print((ui.Size().X-grid.TextWidth(line))/2, top+i, line, fg, bg)
	}
}
