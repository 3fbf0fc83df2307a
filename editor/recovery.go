package editor

import (
	"bytes"
	"cmp"
	"crypto/rand"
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
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/pack/workspace"
)

// This file keeps copies of unsaved work, and offers them after a crash or a hang-up.

// recoveryPath returns where a recovery copy of a file goes, or "" if there is nowhere. Each
// editor has its own tag, so two that are open on one file keep a copy each.
func (e *Editor) recoveryPath(path, tag string) string {
	absolute, err := filepath.Abs(path)
	if e.home == "" || path == "" || err != nil {
		return ""
	}
	sum := sha256.Sum256([]byte(absolute))
	return filepath.Join(e.home.Recovery(), fmt.Sprintf("%x.%s-%s", sum[:6], tag, filepath.Base(path)))
}

// recoveryCopies returns the paths of the copies that there are of a file.
func (e *Editor) recoveryCopies(path string) (copies []string) {
	entries, _ := os.ReadDir(e.home.Recovery()) // there is no folder until a copy is written
	for _, entry := range entries {
		_, tag, _ := strings.Cut(entry.Name(), ".")
		tag, _, _ = strings.Cut(tag, "-")
		if kept := e.recoveryPath(path, tag); filepath.Base(kept) == entry.Name() {
			copies = append(copies, kept)
		}
	}
	return copies
}

// recoveryCopy is a file that holds unsaved work.
type recoveryCopy struct {
	path string
	text []byte
}

// drop removes the copy, unless its editor is still running and has written more.
func (c *recoveryCopy) drop() {
	if text, err := syntax.ReadFile(c.path); err == nil && bytes.Equal(text, c.text) {
		_ = os.Remove(c.path) // one that stays is only offered again
	}
	*c = recoveryCopy{}
}

// recoveryDelay is the most ticks for which an edit is in memory alone.
const recoveryDelay = 2 * grid.TickRate

func (b *bench) keepRecoveryCopy() {
	f := b.file
	if f.wait++; b.history().Version() == f.copied {
		f.wait = 0
	} else if f.wait >= recoveryDelay && b.recoveryPath(f.path, "") != "" {
		if err := b.writeRecoveryCopy(); err != nil {
			b.report(errors.New(b.text("no_recovery", "error", err.Error())))
		}
	}
}

// writeRecoveryCopy writes the copy, or removes it if there is nothing to recover.
func (b *bench) writeRecoveryCopy() error {
	f := b.file
	if f.copied = b.history().Version(); !b.dirty() {
		b.dropRecoveryCopy()
		return nil
	}
	own := recoveryCopy{cmp.Or(f.own.path, b.recoveryPath(f.path, strings.ToLower(rand.Text()[:6]))), b.source()}
	if own.path == "" {
		return errors.New(b.text("no_home"))
	} else if err := home.WriteFile(own.path, own.text); err != nil {
		return err
	}
	f.own = own
	f.offered.drop()
	return nil
}

func (b *bench) dropRecoveryCopy() {
	b.file.own.drop()
	b.file.offered.drop()
}

// findRecoveryCopy looks for a copy that a crash or a hang-up left, and that differs from the work.
func (b *bench) findRecoveryCopy() bool {
	for _, path := range b.recoveryCopies(b.file.path) {
		if text, err := syntax.ReadFile(path); err == nil {
			if b.file.offered = (recoveryCopy{path, text}); !bytes.Equal(text, b.source()) {
				return true
			}
			b.file.offered.drop()
		}
	}
	return false
}

// offerRecovery asks about such a copy, if there is one.
func (b *bench) offerRecovery() {
	if b.findRecoveryCopy() {
		q := b.question(filepath.Base(b.file.path), b.text("ask.recover"), b.answer("restore", b.recover), b.answer("discard", b.dropRecoveryCopy))
		q.escape = b.recover // which can be undone
		b.open(q)
	}
}

// recover takes up the copy that was offered. One that cannot be read is set aside.
func (b *bench) recover() {
	kept, text := b.file.offered.path, b.file.offered.text
	if kept == "" {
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

// Close keeps unsaved work. If the recovery copy cannot be written, the error says where the work is.
func (b *bench) Close() error {
	if !b.dirty() && b.file.copied == b.file.saved {
		return nil
	}
	if err := b.writeRecoveryCopy(); err != nil {
		return home.Rescue(err, b.file.name(), b.source())
	}
	return nil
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
		for _, key := range append(syntax.Names(e.work.Pack().Files), "sprites/"+base, "levels/"+base) {
			if strings.EqualFold(path.Base(key), base) && !slices.Contains(keys, key) && e.recoveryCopies(e.work.Destination(key)) != nil {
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
		e.answer("discard", func() {
			if copies := e.recoveryCopies(e.work.Destination(key)); copies != nil {
				_ = os.Remove(copies[0]) // one that stays is only offered again
			}
		}))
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
