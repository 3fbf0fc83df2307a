package songview

import (
	"slices"

	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/ui/uikit"
)

// This file gives each of the user's events to the part that it is for.

func (t *Tracker) handle(e input.Event) {
	if e.Kind != input.MouseMove && e.Kind != input.MouseUp {
		t.Status.Clear()
	}
	switch {
	case t.Dialogs.IsOpen():
		t.Dialogs.Handle(e)
	case e.Kind == input.KeyPress:
		t.handleKey(e)
	case e.Kind == input.Paste && t.at.pane == notesPane:
		t.notes.write(e.Text)
	case e.Kind == input.Wheel:
		t.move(grid.Pt(0, e.Scroll), 0)
	case e.Kind == input.MouseDown:
		size := t.studio.Display.Size()
		c := chrome.On(grid.New(size.X, size.Y))
		t.draw(c)
		c.Click(e)
	case e.Kind == input.MouseMove && e.Button == input.LeftButton:
		t.drag(e.At)
	case e.Kind == input.MouseUp:
		t.rack.isDragging = false
		t.notes.isDragging = false
	}
}

func (t *Tracker) handleKey(e input.Event) {
	arrow := uikit.Arrow(e.Base)
	pitch, isPiano := t.piano.pitchOf(e)
	switch {
	case arrow != grid.Point{}:
		t.move(arrow, e.Mod)
	case e.Is(input.KeyHome, 0):
		t.move(grid.Pt(0, -farthest), 0)
	case e.Is(input.KeyEnd, 0):
		t.move(grid.Pt(0, farthest), 0)
	case e.Is(input.KeyEsc, 0) && t.notes.anchor != nil:
		t.notes.anchor = nil
	case e.Is(input.KeyEsc, 0) && !e.Repeat:
		t.listCommands()
	case e.Is(command.Leader, 0):
		t.Dialogs.Open(command.NewCard(t.Commands))
	case e.Repeat && (e.Is(' ', 0) || e.Is(Key, 0)): // a key that is held must not start and stop by turns
	case e.Is(Key, 0) && t.game != nil:
		t.Commands.Run("in_game")
	case isPiano && t.at.pane == notesPane:
		t.notes.enter(songdoc.Note(pitch))
	case isPiano:
		t.rack.playKey(pitch)
	default:
		t.Commands.RunKey(e)
	}
}

// farthest is more rows than any pane has.
const farthest = 1 << 20

// move acts on an arrow, which goes further with Ctrl or Alt.
func (t *Tracker) move(by grid.Point, mod input.Mod) {
	isFar := mod&(input.Ctrl|input.Alt) != 0
	switch {
	case t.at.pane == notesPane:
		t.notes.move(by, isFar, mod&input.Shift != 0)
	case t.at.pane == knobsPane:
		t.rack.move(by, mod != 0)
	case by.X > 0:
		t.nextPane(1)
	default:
		t.moveInList(by.Y)
	}
}

// moveInList goes through the list at the left: a song's order or its voices, or the effects.
func (t *Tracker) moveInList(by int) {
	if t.showsRack() {
		t.rack.choose(t.at.instrument + by)
	} else {
		t.order.choose(t.at.entry + by)
	}
}

// showsRack reports whether the screen has the instruments, and not a song's notes.
func (t *Tracker) showsRack() bool { return t.at.pane == knobsPane || !t.doc.IsSong() }

func (t *Tracker) nextPane(by int) {
	panes := []pane{listPane, knobsPane}
	if t.doc.IsSong() {
		panes = []pane{listPane, notesPane, knobsPane}
	}
	t.focus(panes[uikit.Cycle(slices.Index(panes, t.at.pane), by, len(panes))])
}

func (t *Tracker) focus(p pane) {
	t.at.pane = p
	t.notes.anchor = nil
	t.doc.EndTurn()
	if p == listPane {
		t.leavePlayhead()
	}
}

// drag acts on a move of the mouse with its left button down.
func (t *Tracker) drag(to grid.Point) {
	switch {
	case t.rack.isDragging:
		t.rack.slideTo(to.X)
	case t.notes.isDragging:
		t.notes.dragTo(to)
	}
}

func (t *Tracker) listCommands() { t.Dialogs.Open(command.NewList(t.Commands)) }

// carryOut runs a command, and tells of the new state of a switch.
func (t *Tracker) carryOut(c command.Command) {
	t.doc.EndTurn()
	c.Do()
	t.settle()
	if c.IsOn != nil && !t.Status.IsProblem() {
		t.Status.Show(t.Commands.Label(c))
	}
}
