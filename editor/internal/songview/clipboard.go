package songview

import (
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/guest/hatch"
)

func (n *notes) copy() {
	area := n.selection()
	n.clip = nil
	for _, track := range n.pattern().Tracks[area.Min.X:area.Max.X] {
		var steps []songdoc.Step
		for y := area.Min.Y; y < area.Max.Y; y++ {
			steps = append(steps, track.At(y))
		}
		n.clip = append(n.clip, steps)
	}
	n.share()
}

func (n *notes) cut() {
	n.copy()
	n.erase()
}

func (n *notes) paste() {
	if n.clip == nil {
		n.Status.Say("nothing_copied")
		return
	}
	n.put(n.clip)
}

// share puts what has been copied on the system's clipboard, and says what has been done.
func (n *notes) share() {
	text := songdoc.FormatColumns(n.clip)
	if len(text) > backend.MaxCopy {
		n.Status.Say("copied_here", "count", strconv.Itoa(backend.MaxCopy>>10))
		return
	}
	hatch.OfHost(n.studio.Display.Host()).Copied = text
	n.Status.Say("copied")
}

// write puts at the cursor notes that come from the system's clipboard.
func (n *notes) write(text string) {
	columns, err := songdoc.ParseColumns(text, len(n.pattern().Tracks), n.pattern().Steps)
	n.Status.Report(err)
	if len(columns) > 0 {
		n.put(columns)
	}
}
