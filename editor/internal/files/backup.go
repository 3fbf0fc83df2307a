package files

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/store"
)

// BackupDelay is the most ticks for which an edit is in memory alone.
const BackupDelay = 2 * grid.TickRate

// Backup keeps a recovery copy of work that has not been saved, and offers the copy that a crash
// or a hang-up has left.
type Backup struct {
	config Config
	shelf  Shelf
	file   *File

	copied  int // the version of the history that the copy holds, or the file if there is no copy
	waited  int // ticks for which the work has been ahead of that
	own     recoveryCopy
	offered recoveryCopy // one that was found when the file was opened
}

func (b *Backup) isCurrent() bool { return b.copied == b.config.History.Version() }
func (b *Backup) markCurrent()    { b.copied = b.config.History.Version() }

// isNeeded reports whether there is unsaved work, or may be a copy of some that has been undone.
func (b *Backup) isNeeded() bool { return b.file.Dirty() || !b.isCurrent() }

// Tick writes the copy once an edit is BackupDelay ticks old.
func (b *Backup) Tick() {
	if b.isCurrent() {
		b.waited = 0
		return
	}
	b.waited++
	if b.waited >= BackupDelay {
		b.Keep()
	}
}

// Keep writes the copy now, if it is out of date.
func (b *Backup) Keep() {
	if b.isCurrent() || b.shelf.PathFor(b.file.Target().Path, "") == "" {
		return
	}
	err := b.write()
	if err != nil {
		b.config.Status.Report(b.config.Studio.Problem("no_recovery", "error", err.Error()))
	}
}

// write writes the copy, or removes it if there is nothing to recover.
func (b *Backup) write() error {
	b.markCurrent()
	if !b.file.Dirty() {
		b.drop()
		return nil
	}
	own := recoveryCopy{path: b.own.path, text: b.file.Source()}
	if own.path == "" {
		tag := strings.ToLower(rand.Text()[:6])
		own.path = b.shelf.PathFor(b.file.Target().Path, tag)
	}
	if own.path == "" {
		return b.config.Studio.Problem("no_home")
	}
	err := store.WriteFile(b.config.Studio.Home.Store, own.path, own.text)
	if err != nil {
		return err
	}
	b.own = own
	b.shelf.remove(&b.offered)
	return nil
}

// drop removes both the editor's own copy and the one that it offered.
func (b *Backup) drop() {
	b.shelf.remove(&b.own)
	b.shelf.remove(&b.offered)
}

// Offer asks about a copy that has been left, if there is one that differs from the work. It
// removes those that do not differ.
func (b *Backup) Offer() {
	s, file := b.config.Studio, b.file.Target().Path
	for _, kept := range b.shelf.copiesOf(file) {
		text, err := store.ReadFile(s.Home.Store, kept)
		if err != nil {
			continue
		}
		b.offered = recoveryCopy{kept, text}
		if bytes.Equal(text, b.file.Source()) {
			b.shelf.remove(&b.offered)
			continue
		}
		q := dialog.NewQuestion(filepath.Base(file), s.Text("ask.recover"),
			dialog.Answer(s, "restore", b.Recover),
			dialog.Answer(s, "discard", b.drop))
		q.Escape = b.Recover // the safe answer, since it can be undone
		b.config.Dialogs.Open(q)
		return
	}
}

// Recover takes up the copy that Offer has found, if any. One that cannot be read is set aside.
func (b *Backup) Recover() {
	if b.offered.path == "" {
		return
	}
	s := b.config.Studio
	err := b.config.Document.Restore("", b.offered.text)
	if err != nil {
		aside, _ := store.SetAside(s.Home.Store, b.offered.path, "damaged")
		b.config.Status.Report(fmt.Errorf("%s: %w", aside, s.Describe(err)))
		return
	}
	b.markCurrent()
	b.config.Status.Say("recovered")
}

// Close brings the copy up to date. If it cannot be written, the error says where the work is.
func (b *Backup) Close() error {
	if !b.isNeeded() {
		return nil
	}
	err := b.write()
	if err != nil {
		return store.Rescue(b.config.Studio.Home.Store, err, b.file.Target().Name(), b.file.Source())
	}
	return nil
}
