package editor

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/source"
	"github.com/halfcell/halfcell/internal/workspace"
)

// This file keeps copies of unsaved work, and offers them after a crash or a hang-up.

// recoveryPath returns where the recovery copy of a file goes, or "" if there is nowhere.
func (e *Editor) recoveryPath(path string) string {
	absolute, err := filepath.Abs(path)
	if e.home == "" || path == "" || err != nil {
		return ""
	}
	sum := sha256.Sum256([]byte(absolute))
	return filepath.Join(e.home.Recovery(), fmt.Sprintf("%x-%s", sum[:6], filepath.Base(path)))
}

// recoveryDelay is the most ticks for which an edit is in memory alone.
const recoveryDelay = 2 * grid.TickRate

func (b *bench) keepRecoveryCopy() {
	f := b.file
	if f.wait++; b.history().Version() == f.copied {
		f.wait = 0
	} else if f.wait >= recoveryDelay && b.recoveryPath(f.path) != "" {
		if err := b.writeRecoveryCopy(); err != nil {
			b.report(errors.New(b.text("no_recovery", "error", err.Error())))
		}
	}
}

// writeRecoveryCopy writes the copy, or removes it if there is nothing to recover.
func (b *bench) writeRecoveryCopy() error {
	path := b.recoveryPath(b.file.path)
	if b.file.copied = b.history().Version(); !b.dirty() {
		b.dropRecoveryCopy()
		return nil
	} else if path == "" {
		return errors.New(b.text("no_home"))
	}
	return home.WriteFile(path, b.source())
}

func (b *bench) dropRecoveryCopy() {
	if path := b.recoveryPath(b.file.path); path != "" {
		_ = os.Remove(path) // one that stays is only offered again
	}
}

// offerRecovery asks about the copy that a crash or a hang-up left, if there is one.
func (b *bench) offerRecovery() {
	text, err := source.ReadFile(b.recoveryPath(b.file.path))
	if err != nil {
		return
	} else if bytes.Equal(text, b.source()) {
		b.dropRecoveryCopy()
		return
	}
	q := b.question(filepath.Base(b.file.path), b.text("ask.recover"), b.answer("restore", b.recover), b.answer("discard", b.dropRecoveryCopy))
	q.escape = b.recover // which can be undone
	b.open(q)
}

// recover takes up the recovery copy. One that cannot be read is set aside.
func (b *bench) recover() {
	kept := b.recoveryPath(b.file.path)
	text, err := source.ReadFile(kept)
	if err != nil {
		return // it was the same as the file
	}
	if err := b.restore("", text); err != nil {
		aside, _ := home.SetAside(kept, "damaged")
		b.report(fmt.Errorf("%s: %w", aside, b.describe(err)))
		return
	}
	b.file.copied = b.history().Version()
	b.say("recovered")
}

// Close keeps unsaved work. If the recovery copy cannot be written it tries the system's
// temporary folder, and the error says where the work is.
func (b *bench) Close() error {
	if !b.dirty() && b.file.copied == b.file.saved {
		return nil
	}
	problem := b.writeRecoveryCopy()
	if problem == nil {
		return nil
	}
	spare, err := os.CreateTemp("", "halfcell-*-"+b.file.name())
	if err == nil {
		_, err = spare.Write(b.source())
		if err = errors.Join(err, spare.Close()); err == nil {
			return fmt.Errorf("%w\nThe work that was not saved is in %s", problem, spare.Name())
		}
	}
	return fmt.Errorf("%w\n%w\nThis is the work that was not saved:\n%s", problem, err, b.source())
}

// leftovers returns the keys of the pack's files that have a recovery copy, among them new
// files that were never saved.
func (e *Editor) leftovers() (keys []string) {
	if e.home == "" {
		return nil
	}
	entries, _ := os.ReadDir(e.home.Recovery()) // there is no folder until a copy is written
	for _, entry := range entries {
		_, base, _ := strings.Cut(entry.Name(), "-")
		for _, key := range append(source.Names(e.work.Pack().Files), "sprites/"+base, "levels/"+base) {
			if strings.EqualFold(path.Base(key), base) && filepath.Base(e.recoveryPath(e.work.Destination(key))) == entry.Name() && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// RecoveryNotice tells the player of work on the pack that was not saved last time, or is "".
func RecoveryNotice(work *workspace.Workspace, catalog *i18n.Catalog) string {
	e := New(work, work.Home(), catalog)
	if keys := e.leftovers(); len(keys) > 0 {
		return e.text("leftover", "file", path.Base(keys[0]))
	}
	return ""
}

// askLeftover returns the question that offers one of the leftovers, or nil if there is none.
// Saying yes passes its editor to open.
func (e *Editor) askLeftover(open func(screen)) dialog {
	keys := e.leftovers()
	if len(keys) == 0 {
		return nil
	}
	key := keys[0]
	return e.question(path.Base(key), e.text("ask.recover"),
		e.answer("restore", func() {
			s, b := e.openKey(key)
			b.dialogs = nil // it has been asked
			b.recover()
			open(s)
		}),
		e.answer("later", nil),
		e.answer("discard", func() { _ = os.Remove(e.recoveryPath(e.work.Destination(key))) })) // one that stays is only offered again
}

// openKey returns the editor for a sprite or a level of the pack, which starts blank if it is not there.
func (e *Editor) openKey(key string) (screen, *bench) {
	name := strings.ToLower(withExt(path.Base(key), ""))
	file, exists := e.work.Pack().Files[key]
	if path.Ext(key) == ".level" {
		if !exists {
			file.Data = blankLevel(grid.Pt(80, 25))
		}
		ed := newLevelEditorOf(e, name, e.packFile(key), file.Data)
		return ed, ed.bench
	} else if exists {
		ed := e.openSprite(name)
		return ed, ed.bench
	}
	ed := newSpriteEditor(e, blankSprite(grid.Pt(1, 1)), e.packFile(key), nil)
	return ed, ed.bench
}
