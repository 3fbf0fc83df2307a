package files

import (
	"bytes"

	"github.com/halfcell/halfcell/editor/internal/canvas"
	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/status"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/ui"
)

// Document is an editor's side of saving and loading.
type Document interface {
	// Source returns the work as text in Halfcell's own format.
	Source() []byte
	// Restore replaces all the work, as one step that can be undone. The data is that of a file
	// with the given name, or is a Source if the name is "".
	Restore(name string, data []byte) error
	// Prepare calls write with the file to save to and its contents, unless the user backs out.
	Prepare(write func(to *Target, data []byte))
}

// Config is what a File works with.
type Config struct {
	Studio   *studio.Studio
	Status   *status.Line
	Dialogs  *dialog.Stack
	History  *canvas.History
	Document Document
	// OtherWays returns the answers to offer when saving has failed, such as "Save as".
	OtherWays func() []ui.Item
}

// File is the file that an editor has open.
type File struct {
	Backup *Backup

	config   Config
	target   *Target
	saved    int        // the version of the history that the file holds, or neverSaved
	followed *pack.Pack // the last build of the pack that Follow has compared the file with
}

// neverSaved is a version that no history has.
const neverSaved = -1

// Open returns the File of work that has just been read from target.
func Open(config Config, target *Target) *File {
	f := &File{config: config, target: target}
	f.Backup = &Backup{config: config, shelf: NewShelf(config.Studio.Home), file: f}
	return f
}

// Target returns where the work is saved.
func (f *File) Target() *Target { return f.target }

// Source returns the work as text in Halfcell's own format.
func (f *File) Source() []byte { return f.config.Document.Source() }

// Dirty reports whether the work differs from what the file holds.
func (f *File) Dirty() bool { return f.config.History.Version() != f.saved }

// MarkNew says that no file holds the work yet, so that it is Dirty even before an edit.
func (f *File) MarkNew() { f.saved = neverSaved }

// markSaved says that the work, as it is, needs neither saving nor a recovery copy.
func (f *File) markSaved() {
	f.saved = f.config.History.Version()
	f.Backup.markCurrent()
}

// Leave calls then once the work has been saved or given up. If there is work to lose, it asks.
func (f *File) Leave(then func()) {
	discard := func() {
		if f.Backup.isNeeded() {
			f.Backup.drop()
		}
		f.markSaved()
		then()
	}
	if !f.Dirty() {
		discard()
		return
	}
	s := f.config.Studio
	f.config.Dialogs.Open(dialog.NewQuestion(f.target.Name(), s.Text("ask.leave"),
		dialog.Answer(s, "save", func() { f.Save(then) }),
		dialog.Answer(s, "discard", discard),
		dialog.Answer(s, "stay", nil)))
}

// Follow takes in a file of the pack that has been saved from outside, and reports whether it
// did. It waits for as long as there is work to lose, or the user is busy.
func (f *File) Follow(busy bool) (reloaded bool) {
	t, s := f.target, f.config.Studio
	if t.Key == "" {
		return false
	}
	current, _ := s.Work.Poll() // the game shows what is wrong, and so does saving
	if current == f.followed || f.Dirty() || busy {
		return false
	}
	f.followed = current
	loaded := current.Files[t.Key]
	if loaded.Path != t.Path || bytes.Equal(loaded.Data, t.expected) {
		return false
	}
	// The pack keeps the last good version of a broken file, so the two may differ.
	found, err := store.ReadFile(s.Home.Store, t.Path)
	if err != nil || !bytes.Equal(found, loaded.Data) {
		return false
	}
	err = f.config.Document.Restore(t.Path, found)
	if err != nil {
		return false
	}
	t.expected = found
	f.markSaved()
	f.config.Status.Say("reloaded")
	return true
}
