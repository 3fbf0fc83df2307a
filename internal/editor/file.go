package editor

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/source"
)

// This file sees that no work is lost: saving, leaving and recovery copies.

// file is where a bench's work is kept.
type file struct {
	path string // that saving writes; "" if there is nowhere
	key  string // in the pack's Files, or ""
	// expected is what path held when it was last read or written, or nil if it did not exist.
	expected []byte
	// replaces is a file that this one takes the place of when it is first saved, or "".
	replaces string

	saved  int // the version of the history that is on disk
	copied int // the version that the recovery copy holds, or saved if there is none
	wait   int // ticks that the work has been ahead of both
}

// packFile returns the file for a key in the pack's Files, which need not be there yet.
func (e *Editor) packFile(key string) *file {
	f := &file{path: e.work.Destination(key), key: key}
	if loaded, ok := e.work.Pack().Files[key]; ok && loaded.Path == f.path {
		f.expected = append([]byte{}, loaded.Data...)
	}
	return f
}

func (b *bench) dirty() bool { return b.history().Version() != b.file.saved }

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
	restore := func() {
		if err := b.restore(text); err != nil {
			aside, _ := home.SetAside(b.recoveryPath(b.file.path), "damaged")
			b.report(fmt.Errorf("%s: %w", aside, describe(err)))
		}
	}
	q := b.question(filepath.Base(b.file.path), b.text("ask.recover"), b.answer("restore", restore), b.answer("discard", b.dropRecoveryCopy))
	q.escape = restore // which can be undone
	b.open(q)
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
	spare, err := os.CreateTemp("", "halfcell-*-"+filepath.Base(cmp.Or(b.file.path, b.file.key)))
	if err == nil {
		_, err = spare.Write(b.source())
		if err = errors.Join(err, spare.Close()); err == nil {
			return fmt.Errorf("%w\nThe work that was not saved is in %s", problem, spare.Name())
		}
	}
	return fmt.Errorf("%w\n%w\nThis is the work that was not saved:\n%s", problem, err, b.source())
}

// leave calls then once the work has been saved or given up.
func (b *bench) leave(then func()) {
	discard := func() {
		if b.file.copied != b.file.saved {
			b.dropRecoveryCopy()
		}
		b.file.saved, b.file.copied = b.history().Version(), b.history().Version()
		then()
	}
	if !b.dirty() {
		discard()
		return
	}
	b.open(b.question(filepath.Base(cmp.Or(b.file.path, b.file.key)), b.text("ask.leave"),
		b.answer("save", func() { b.save(then) }), b.answer("discard", discard), b.answer("stay", nil)))
}

// A preparer is a subject that may have to ask something before it can be saved.
type preparer interface {
	// prepare calls write with the bytes for the file, unless the user backs out.
	prepare(write func(data []byte))
}

// save writes the work to its file, and calls then if that succeeds.
func (b *bench) save(then func()) {
	write := func(data []byte) {
		if err := b.write(data, then); err != nil {
			b.open(b.question(b.text("not_saved"), err.Error()+"\n\n"+b.text("ask.kept"), b.answer("stay", nil)))
		}
	}
	if p, ok := b.subject.(preparer); ok {
		p.prepare(write)
	} else {
		write(b.source())
	}
}

func (b *bench) write(data []byte, then func()) error {
	f := b.file
	if f.path == "" {
		return errors.New(b.text("no_home"))
	}
	if f.key != "" {
		if _, err := b.work.Try(f.key, data); err != nil {
			return err
		}
	}
	found, err := source.ReadFile(f.path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err == nil && (f.expected == nil || !bytes.Equal(found, f.expected)) && !bytes.Equal(found, data) {
		aside, err := home.FreeName(f.path, "old")
		if err != nil {
			return err
		}
		b.open(b.question(filepath.Base(f.path), b.text("ask.changed", "file", f.path, "copy", filepath.Base(aside)), b.answer("stay", nil),
			b.answer("overwrite", func() {
				if b.report(home.WriteFile(aside, found)) {
					f.expected = append([]byte{}, found...)
					b.save(then)
				}
			})))
		return nil
	}
	if err := home.WriteFile(f.path, data); err != nil {
		return err
	}
	f.expected, f.saved, f.copied = append([]byte{}, data...), b.history().Version(), b.history().Version()
	b.dropRecoveryCopy()
	b.say("saved", "file", f.path)
	if f.replaces != "" {
		_, err := home.SetAside(f.replaces, "old")
		b.report(err)
		f.replaces = ""
	}
	if b.work != nil {
		b.work.Refresh()
	}
	then()
	return nil
}
