package player

import (
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/ui"
)

// notes is the text that shows over the level for a while.
type notes struct {
	pack   note // from the game, at the top
	fault  note // a script's failure, in its place
	advice note // from the engine, at the bottom
}

type note struct {
	text  string
	lines []string
	ticks int // left
}

const noteWidth = 72

// newNote returns a note that lasts long enough to be read.
func newNote(text string, leastSeconds int) note {
	const ticksPerColumn = 4
	return note{text: text, lines: i18n.Wrap(text, noteWidth), ticks: leastSeconds*grid.TickRate + ticksPerColumn*grid.TextWidth(text)}
}

func (n *notes) show(text string) {
	if n.pack.text == text {
		n.pack.ticks = max(n.pack.ticks, grid.TickRate) // asked for on every tick, as by a sign
		return
	}
	n.pack = newNote(text, 2)
}

func (n *notes) alarm(text string)  { n.fault = newNote(text, 6) }
func (n *notes) advise(text string) { n.advice = newNote(text, 8) }

func (n *notes) tick() {
	for _, note := range [...]*note{&n.pack, &n.fault, &n.advice} {
		if note.ticks = max(note.ticks-1, 0); note.ticks == 0 {
			note.text = ""
		}
	}
}

func (n *notes) draw(g grid.Grid) {
	const top = 1
	if n.fault.ticks > 0 {
		ui.Message(g, top, "", n.fault.lines, ui.Alarm)
	} else if n.pack.ticks > 0 {
		ui.Message(g, top, "", n.pack.lines, ui.Text)
	}
	if n.advice.ticks > 0 {
		ui.Label(g, g.Size().Y-3, n.advice.text, ui.Accent) // clear of the HUD's last row and the host's notices
	}
}
