// Package workbench is what the sprite editor and the level editor have in common. A Bench joins
// the tools, the commands and the open file, gives them the user's keys and clicks, and draws
// the menus and panels round the work. An editor supplies the rest as a Subject.
package workbench

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/chrome"
	"github.com/halfcell/halfcell/editor/internal/command"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/ui"
)

// Screen is a halfcell.Game that ends by returning halfcell.Quit.
type Screen interface {
	halfcell.Game
	// Close keeps any work that has not been saved.
	Close() error
}

// Desk holds the screens that are open, one over another, and what they share.
type Desk interface {
	Studio() *studio.Studio
	// Clip returns what has been copied in any of the screens.
	Clip() *tools.Clip
	// Push opens a screen over the others.
	Push(s Screen)
	// Replace puts a screen in place of another, which has nothing left to keep.
	Replace(old, next Screen)
	// ScreenFor returns the editor that suits a file.
	ScreenFor(path string) (Screen, error)
	// LeftoverQuestion returns a question that offers work on the pack that was not saved last
	// time, or nil if there is none. Saying yes passes its editor to open.
	LeftoverQuestion(open func(Screen)) dialog.Dialog
}

// Subject is what an editor puts on the bench, role by role.
type Subject struct {
	Work     tools.Work
	Document files.Document
	Panels   Panels
	// DrawStrip fills a row under the work. It is nil if the editor has no such row.
	DrawStrip func(c *chrome.Chrome, area grid.Rect)
	// Bookmark returns a function that brings the cursor back to where it is at the time.
	Bookmark func() func()
	// Help holds the keys, under "editor", of the editor's own paragraphs of the help page.
	Help []string
}

// Bench is the parts of one open editor.
type Bench struct {
	*tools.Kit
	Desk     Desk
	Commands *command.Table
	File     *files.File
	Clock    Clock
	// ExitKey leaves as Ctrl+Q does. It is the key that opened the editor, or 0.
	ExitKey input.Key

	frame frame
	mouse mouse
	lens  lens
	trail trail
	done  bool
}

// Mount makes a zero Bench ready to edit a subject, which is kept in target. It is a step of its
// own so that the subject's parts can be given the bench first.
func (b *Bench) Mount(desk Desk, subject Subject, target *files.Target) {
	s := desk.Studio()
	b.Desk = desk
	b.Kit = tools.NewKit(s, subject.Work, desk.Clip())
	b.Commands = command.NewTable(s, func(c command.Command) { carryOut(b, c) })
	b.File = files.Open(files.Config{
		Studio:    s,
		Status:    b.Status,
		Dialogs:   b.Dialogs,
		History:   subject.Work.History,
		Document:  subject.Document,
		OtherWays: func() []ui.Item { return otherWaysToSave(b.Commands) },
	}, target)
	b.frame = frame{kit: b.Kit, commands: b.Commands, file: b.File, panels: subject.Panels, strip: subject.DrawStrip}
	b.Layout.HasStrip = subject.DrawStrip != nil
	b.mouse = mouse{kit: b.Kit, clickOutside: b.frame.click}
	b.trail = newTrail(b.Kit, subject.Bookmark)
	b.Commands.Add(sharedCommands(b, subject.Help)...)
	b.Commands.Add(paletteCommands(b)...)
	b.Pen.SetInk(subject.Work.Easel.Inks()[0])
}

// Tick implements halfcell.Game.
func (b *Bench) Tick(h *halfcell.Host, in input.State) error {
	h.CaptureKeys(true)
	busy := b.Gestures.Active() || b.Dialogs.IsOpen()
	reloaded := b.File.Follow(busy)
	if reloaded {
		b.Cursor.Reveal()
	}
	b.Cursor.Fit()
	b.Clock.tick()
	for _, e := range in.Events {
		b.Clock.Wake()
		if e.Kind != input.MouseMove && e.Kind != input.MouseUp {
			b.Status.Clear()
		}
		b.trail.record(func() { b.handle(e) })
	}
	b.Dialogs.Tick()
	b.File.Backup.Tick()
	if b.done {
		return halfcell.Quit
	}
	return nil
}

func (b *Bench) handle(e input.Event) {
	switch {
	case b.Dialogs.IsOpen():
		closed := b.Dialogs.Handle(e)
		if closed {
			b.Cursor.Reveal()
		}
	case e.Kind == input.KeyPress:
		handleKey(b, e)
	case e.Kind == input.Paste:
		b.Clipboard.PasteText(e.Text)
	default:
		b.mouse.handle(e)
	}
}

// FinishWork draws the selection and the cursor on the scene's interface, over the editor's picture,
// and then zooms. Where the interface is clear, under holds the cells that the screen shows.
func (b *Bench) FinishWork(s *halfcell.Scene, under grid.Grid) {
	drawCursor(b.Kit, s.UI, under)
	b.lens.magnify(b.Layout, s.UI, under)
}

// DrawFrame draws what is round the work, and any dialog.
func (b *Bench) DrawFrame(s *halfcell.Scene) {
	b.frame.draw(chrome.On(s.UI))
	b.Dialogs.Draw(s)
}

// Close implements Screen. If the recovery copy cannot be written, the error says where the work is.
func (b *Bench) Close() error { return b.File.Backup.Close() }

// Keep implements player.Keeper.
func (b *Bench) Keep() { b.File.Backup.Keep() }

// Browse lets the user choose a file with one of some extensions, starting in the open file's Folder.
func (b *Bench) Browse(title string, extensions []string, choose func(name string)) {
	browser := dialog.Browser{
		Studio:     b.Studio,
		Status:     b.Status,
		Dialogs:    b.Dialogs,
		Title:      title,
		Extensions: extensions,
		Choose:     choose,
	}
	browser.Open(b.File.Target().Folder())
}
