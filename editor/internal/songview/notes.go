package songview

import (
	"cmp"
	"strconv"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/gridkit"
	"github.com/halfcell/halfcell/internal/ui/popup"
	"github.com/halfcell/halfcell/ui"
)

// notes is the pane of a pattern's grid, which has a column for each voice and a row for each step.
type notes struct {
	*Tracker
	anchor     *grid.Point      // the corner of the selection that stays still, or nil
	clip       [][]songdoc.Step // what has been copied, voice by voice
	isDragging bool
	layout     layout
}

// cursor returns the cursor's voice and step.
func (n *notes) cursor() grid.Point { return grid.Pt(n.at.instrument, n.at.step) }

func (n *notes) bounds() grid.Rect {
	return grid.Area(0, 0, len(n.pattern().Tracks), n.pattern().Steps)
}

// selection returns the voices and steps that are selected, or else those of the cursor.
func (n *notes) selection() grid.Rect {
	from := n.cursor()
	if n.anchor != nil {
		from = *n.anchor
	}
	corner := grid.Pt(min(from.X, n.cursor().X), min(from.Y, n.cursor().Y))
	opposite := grid.Pt(max(from.X, n.cursor().X), max(from.Y, n.cursor().Y))
	return grid.Rect{Min: corner, Max: opposite.Add(grid.Pt(1, 1))}.Intersect(n.bounds())
}

// move moves the cursor, by bars if it is to go far. One step past either end of the pattern goes to the next.
func (n *notes) move(by grid.Point, isFar, selects bool) {
	if isFar {
		by.Y *= n.doc.BarSteps()
	}
	to := n.cursor().Add(by)
	isOneStep := by.Y == 1 || by.Y == -1
	entry := n.at.entry + by.Y
	switch {
	case selects:
		n.stretchTo(to)
	case to.X < 0:
		n.focus(listPane)
	case isOneStep && !to.In(n.bounds()) && entry >= 0 && entry < len(n.doc.Order().Entries):
		n.order.choose(entry)
		n.goTo(grid.Pt(to.X, -by.Y*farthest))
	case by.Y == 0:
		n.anchor = nil
		n.at.instrument = to.X
	default:
		n.goTo(to)
	}
}

func (n *notes) goTo(to grid.Point) {
	n.leavePlayhead()
	to = gridkit.Clamp(to, n.bounds())
	n.at.instrument, n.at.step = to.X, to.Y
}

func (n *notes) stretchTo(to grid.Point) {
	anchor := cmp.Or(n.anchor, new(n.cursor()))
	n.goTo(to)
	n.anchor = anchor
}

// selectAll selects the cursor's track, and the whole pattern if that is selected already.
func (n *notes) selectAll() {
	area := grid.Area(n.at.instrument, 0, 1, n.pattern().Steps)
	if n.selection() == area {
		area = n.bounds()
	}
	n.goTo(area.Max.Sub(grid.Pt(1, 1)))
	n.stretchTo(area.Min)
}

// current returns what is under the cursor.
func (n *notes) current() songdoc.Step { return n.pattern().Tracks[n.at.instrument].At(n.at.step) }

// enter writes a step at the cursor and moves on, unless the song is doing the moving.
func (n *notes) enter(step songdoc.Step) {
	if !n.piano.writes && step != songdoc.Off {
		n.rack.playNote(step)
		return
	}
	n.put([][]songdoc.Step{{step}})
	n.rack.playNote(step)
	if !n.transport.isPlaying || !n.transport.follows {
		n.at.step = (n.at.step + n.piano.advance) % n.pattern().Steps
	}
}

// put writes columns of steps from the cursor on, as far as the pattern goes. A track that repeats
// is written out first if they are longer than it is.
func (n *notes) put(columns [][]songdoc.Step) {
	n.anchor = nil
	at, index := n.cursor(), n.patternIndex()
	area := grid.Area(at.X, at.Y, len(columns), len(columns[0])).Intersect(n.bounds())
	err := n.doc.History.Group(func() error {
		for voice := area.Min.X; voice < area.Max.X; voice++ {
			if len(n.pattern().Tracks[voice].Steps) >= area.Dy() {
				continue
			}
			err := n.doc.SetTrackLength(index, voice, n.pattern().Steps)
			if err != nil {
				return err
			}
		}
		return n.doc.EditTracks(index, area.Min.X, area.Max.X-1, func(voice int, steps []songdoc.Step) {
			for y, step := range columns[voice-at.X][:area.Dy()] {
				steps[(at.Y+y)%len(steps)] = step
			}
		})
	})
	n.Status.Report(err)
}

// askStep lets the user type what is at the cursor, with all its marks.
func (n *notes) askStep() {
	row := popup.TextRow(n.text("field.notes"), string(n.current()), "C4@50+4+7")
	row.Help = n.text("about.step")
	n.Dialogs.Ask(n.text("do.type"), []popup.Row{row}, func(rows []popup.Row) error {
		steps, err := songdoc.ParseSteps(cmp.Or(rows[0].Value(), "-"), n.pattern().Steps)
		if len(steps) > 0 {
			n.put([][]songdoc.Step{steps})
			n.rack.playNote(steps[0])
		}
		return err
	})
}

// change changes each step of the selection, and plays the result if that is one note.
func (n *notes) change(changed func(songdoc.Step) songdoc.Step) {
	n.editSelected(func(steps []songdoc.Step, from int) {
		for y := range min(n.selection().Dy(), len(steps)) { // the repeats of a track are the same steps
			i := (from + y) % len(steps)
			steps[i] = changed(steps[i])
		}
	})
	if n.anchor == nil {
		n.rack.playNote(n.current())
	}
}

func (n *notes) erase() { n.change(func(songdoc.Step) songdoc.Step { return songdoc.Empty }) }

func (n *notes) transpose(semitones int) {
	n.change(func(s songdoc.Step) songdoc.Step { return s.Transposed(semitones) })
}

func (n *notes) louden(percent int) {
	n.change(func(s songdoc.Step) songdoc.Step { return s.Louder(percent) })
}

// pushDown moves the selected tracks a step later, from the cursor on.
func (n *notes) pushDown() {
	n.editSelected(func(steps []songdoc.Step, from int) {
		copy(steps[from+1:], steps[from:])
		steps[from] = songdoc.Empty
	})
}

// pullUp deletes the step at the cursor, and moves the rest of the selected tracks a step earlier.
func (n *notes) pullUp() {
	n.editSelected(func(steps []songdoc.Step, from int) {
		copy(steps[from:], steps[from+1:])
		steps[len(steps)-1] = songdoc.Empty
	})
}

// editSelected passes to edit the steps of each selected track, and the first of them that is selected.
func (n *notes) editSelected(edit func(steps []songdoc.Step, from int)) {
	area := n.selection()
	err := n.doc.EditTracks(n.patternIndex(), area.Min.X, area.Max.X-1, func(_ int, steps []songdoc.Step) {
		wasTied := steps[0] == songdoc.Empty
		edit(steps, area.Min.Y%len(steps))
		if !wasTied {
			steps[0] = cmp.Or(steps[0], songdoc.Off) // or the note of the pattern before would go on
		}
	})
	n.Status.Report(err)
}

// askTrackLength offers the lengths after which the cursor's track can repeat.
func (n *notes) askTrackLength() {
	pattern := n.pattern()
	var items []ui.Item
	selected := 0
	for length := pattern.Steps; length > 0; length-- {
		if pattern.Steps%length != 0 {
			continue
		}
		if length == len(pattern.Tracks[n.at.instrument].Steps) {
			selected = len(items)
		}
		set := func() { n.Status.Report(n.doc.SetTrackLength(n.patternIndex(), n.at.instrument, length)) }
		times := "x" + strconv.Itoa(pattern.Steps/length)
		items = append(items, ui.Item{Label: strconv.Itoa(length), Value: times, Do: set})
	}
	list := dialog.NewList(n.studio, n.text("do.track_length"), items)
	list.Selected = selected
	n.Dialogs.Open(list)
}

// hint says what is special about the cursor's track, or else how to write notes.
func (n *notes) hint() string {
	pattern := n.pattern()
	track := pattern.Tracks[n.at.instrument]
	switch {
	case track.Lender != "":
		return n.text("hint.borrowed", "pattern", track.Lender)
	case len(track.Steps) > 0 && len(track.Steps) < pattern.Steps:
		return n.text("hint.repeats", "count", strconv.Itoa(len(track.Steps)))
	}
	return n.text("hint.notes")
}
