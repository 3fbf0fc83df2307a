// Package songview is the tracker: a view of a songdoc.Doc, made of the workbench's commands,
// dialogs and files. docs/tracker.md describes it.
package songview

import (
	"math/rand/v2"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/editor/internal/status"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/ui/uikit"
	"github.com/halfcell/halfcell/ui"
)

// Tracker is a workbench.Screen that edits a song or a file of effects.
type Tracker struct {
	Commands *command.Table
	Dialogs  *dialog.Stack
	Status   *status.Line
	File     *files.File

	desk   workbench.Desk
	studio *studio.Studio
	game   *player.Player // that it has been opened from, or nil
	doc    *songdoc.Doc
	random *rand.Rand

	at        place
	editedAt  map[int]place // where each step of the history was made, by its version
	transport transport
	piano     piano
	notes     *notes
	order     *order
	rack      *rack
	side      uikit.Scroll // of the list at the left

	isInFront bool // it has had a tick since it was opened, or since it let the game go on
	wantsGame bool
	done      bool
}

// pane is a part of the screen that can have the keys.
type pane uint8

const (
	listPane  pane = iota // a song's order, or the effects
	notesPane             // which only a song has
	knobsPane
)

// place is where the cursor is.
type place struct {
	pane        pane
	entry, step int // in a song's order, and in that entry's pattern
	instrument  int // in a song that is the cursor's column too
	knob        int
}

func newTracker(desk workbench.Desk, game *player.Player, doc *songdoc.Doc, target *files.Target) *Tracker {
	s := desk.Studio()
	t := &Tracker{desk: desk, studio: s, game: game, doc: doc, editedAt: map[int]place{}, piano: newPiano()}
	t.random = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	t.Dialogs = dialog.NewStack(s)
	t.Status = status.New(s)
	t.Commands = command.NewTable(s, t.carryOut)
	t.transport = transport{doc: doc, muted: map[string]bool{}}
	t.notes = &notes{Tracker: t}
	t.order = &order{t}
	t.rack = &rack{Tracker: t}
	t.File = files.Open(files.Config{
		Studio:    s,
		Status:    t.Status,
		Dialogs:   t.Dialogs,
		History:   &doc.History,
		Document:  document{t},
		OtherWays: func() []ui.Item { return t.Commands.Items("save_as") },
	}, target)
	t.Commands.Add(commands(t)...)
	if doc.IsSong() {
		t.at.pane = notesPane
	}
	t.File.Backup.Offer()
	return t
}

// Doc returns the file that is being edited.
func (t *Tracker) Doc() *songdoc.Doc { return t.doc }

// IsPlaying reports whether a song is playing, so that the picture moves.
func (t *Tracker) IsPlaying() bool { return t.transport.isPlaying }

// text returns one of the tracker's own strings.
func (t *Tracker) text(key string, pairs ...string) string {
	return t.studio.Text("tracker."+key, pairs...)
}

// Tick implements halfcell.Game.
func (t *Tracker) Tick(h *halfcell.Host, in input.State) error {
	h.CaptureKeys(true)
	if !t.isInFront {
		t.comeToFront(hatch.OfHost(h).Mixer)
	}
	t.File.Follow(t.Dialogs.IsOpen())
	t.settle()
	for _, e := range in.Events {
		t.record(func() { t.handle(e) })
	}
	t.transport.tick()
	if t.transport.isPlaying && t.transport.follows && !t.Dialogs.IsOpen() {
		t.at.entry, t.at.step = t.transport.at.Entry, t.transport.at.Step
	}
	t.settle()
	t.File.Backup.Tick()
	if t.done {
		return halfcell.Quit
	}
	return nil
}

// comeToFront takes the sound over from the game.
func (t *Tracker) comeToFront(mixer *audio.Mixer) {
	t.isInFront = true
	t.transport.takeOver(mixer)
	if mixer.IsTurnedDown() {
		t.Status.Say("tracker.turned_down")
	}
	if !t.hasInstruments() && !t.Dialogs.IsOpen() {
		t.rack.offerRecipes()
	}
}

// StepAside lets the game go on with the work's sounds in place of its own, if the user has asked
// for that. It reports whether the tracker has so left the screen.
func (t *Tracker) StepAside() bool {
	if !t.wantsGame {
		return false
	}
	t.wantsGame = false
	t.isInFront = false
	t.transport.handOver(t.studio.Pack().Sounds, t.game.Music())
	t.game.StepAside()
	return true
}

// record acts on the user's input, and notes where the cursor was if that has made an edit.
func (t *Tracker) record(act func()) {
	before := t.at
	act()
	version := t.doc.History.Version()
	if _, isKnown := t.editedAt[version]; !isKnown {
		t.editedAt[version] = before
	}
	t.settle()
}

// settle keeps the cursor within the work, and has the music follow the work.
func (t *Tracker) settle() {
	within := func(index, count int) int { return max(min(index, count-1), 0) }
	t.at.instrument = within(t.at.instrument, len(t.doc.Instruments()))
	t.at.knob = within(t.at.knob, len(t.doc.Knobs()))
	if t.doc.IsSong() {
		t.at.entry = within(t.at.entry, len(t.doc.Order().Entries))
		t.at.step = within(t.at.step, t.pattern().Steps)
		t.transport.catchUp()
	}
}

func (t *Tracker) hasInstruments() bool { return len(t.doc.Instruments()) > 0 }

// patternIndex returns the index of the pattern that the cursor is in.
func (t *Tracker) patternIndex() int { return t.doc.PatternOf(t.doc.Order().Entries[t.at.entry]) }

func (t *Tracker) pattern() songdoc.Pattern { return t.doc.Patterns()[t.patternIndex()] }

func (t *Tracker) undo() {
	was := t.editedAt[t.doc.History.Version()]
	undone := t.doc.History.Undo()
	t.showChange(undone, was, "nothing_to_undo")
}

func (t *Tracker) redo() {
	redone := t.doc.History.Redo()
	t.showChange(redone, t.editedAt[t.doc.History.Version()], "nothing_to_redo")
}

// showChange goes to where the history has changed the work, or else says that it has not.
func (t *Tracker) showChange(hasChanged bool, at place, otherwise string) {
	if !hasChanged {
		t.Status.Say(otherwise)
		return
	}
	t.doc.EndTurn()
	t.leavePlayhead()
	t.at = at
	t.settle()
	if at.pane == knobsPane || !t.doc.IsSong() {
		t.rack.playChange()
	}
}

// leavePlayhead lets the cursor go its own way while the song plays, and drops the selection.
func (t *Tracker) leavePlayhead() {
	t.transport.follows = false
	t.notes.anchor = nil
}

// Keep implements player.Keeper.
func (t *Tracker) Keep() { t.File.Backup.Keep() }

// Close implements workbench.Screen. A song of the game plays on, as it was last saved.
func (t *Tracker) Close() error {
	if t.isInFront && t.game != nil {
		t.transport.finish(t.studio.Pack().Sounds[song.NameOf(t.File.Target().Name())])
	}
	return t.File.Backup.Close()
}
