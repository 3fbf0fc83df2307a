package player

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// notes is the text that shows over the level for a while.
type notes struct {
	fromPack note // at the top
	fault    note // a script's failure, which hides the pack's note
}

type note struct {
	text  string
	lines []string
	ticks int // for which it still shows
}

const (
	noteWidth = 72
	noteRow   = 1
)

// The least time for which each kind of note shows.
const (
	packNoteSeconds = 2
	faultSeconds    = 6
)

// newNote returns a note that lasts long enough to be read.
func newNote(text string, leastSeconds int) note {
	const ticksPerColumn = 4
	ticks := leastSeconds*grid.TickRate + ticksPerColumn*grid.TextWidth(text)
	return note{text: text, lines: i18n.Wrap(text, noteWidth), ticks: ticks}
}

func (n *note) tick() {
	n.ticks = max(n.ticks-1, 0)
	if n.ticks == 0 {
		n.text = ""
	}
}

// show shows a note from the pack. A sign may ask for the same one on every tick, which keeps it up.
func (n *notes) show(text string) {
	if n.fromPack.text == text {
		n.fromPack.ticks = max(n.fromPack.ticks, grid.TickRate)
		return
	}
	n.fromPack = newNote(text, packNoteSeconds)
}

func (n *notes) alarm(text string) { n.fault = newNote(text, faultSeconds) }

func (n *notes) tick() {
	n.fromPack.tick()
	n.fault.tick()
}

func (n *notes) draw(s *halfcell.Scene) {
	if n.fault.ticks > 0 {
		popup.Message(s, noteRow, "", n.fault.lines, uikit.Alarm)
	} else if n.fromPack.ticks > 0 {
		popup.Message(s, noteRow, "", n.fromPack.lines, uikit.Text)
	}
}
