package editor

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/ui"
)

// This file sees that saving and leaving lose no work.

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

	own, offered recoveryCopy // the one that it has written, and one that it found
}

// packFile returns the file for a key in the pack's Files, which need not be there yet.
func (e *Editor) packFile(key string) *file {
	f := &file{path: e.work.Destination(key), key: key}
	if loaded, ok := e.work.Pack().Files[key]; ok && loaded.Path == f.path {
		f.expected = append([]byte{}, loaded.Data...)
	}
	return f
}

func (f *file) name() string { return filepath.Base(cmp.Or(f.path, f.key)) }

// never is the saved version of work that no file has held yet.
const never = -1

func (b *bench) dirty() bool { return b.history().Version() != b.file.saved }

// leave calls then once the work has been saved or given up.
func (b *bench) leave(then func()) {
	discard := func() {
		if b.dirty() || b.file.copied != b.file.saved {
			b.dropRecoveryCopy()
		}
		b.file.saved, b.file.copied = b.history().Version(), b.history().Version()
		then()
	}
	if !b.dirty() {
		discard()
		return
	}
	b.open(b.question(b.file.name(), b.text("ask.leave"),
		b.answer("save", func() { b.save(then) }), b.answer("discard", discard), b.answer("stay", nil)))
}

// save writes the work to its file, and calls then if that succeeds.
func (b *bench) save(then func()) {
	if !b.dirty() && b.isStored() {
		b.say("unchanged")
		then()
		return
	}
	b.prepare(func(f *file, data []byte) { b.saveTo(f, data, then) })
}

// follow takes in a file of the pack that has been saved elsewhere, unless there is work here to lose.
func (b *bench) follow() {
	if b.file.key == "" {
		return
	}
	pack, _ := b.work.Poll() // the game shows what is wrong, and so does saving
	if pack == b.followed || b.dirty() || b.gesture != nil || len(b.dialogs) > 0 {
		return
	}
	b.followed = pack
	f, loaded := b.file, pack.Files[b.file.key]
	if loaded.Path != f.path || bytes.Equal(loaded.Data, f.expected) {
		return
	}
	// The pack keeps the last good version of a file that is broken now.
	if found, err := syntax.ReadFile(f.path); err == nil && bytes.Equal(found, loaded.Data) && b.restore(f.path, found) == nil {
		f.expected, f.saved, f.copied = found, b.history().Version(), b.history().Version()
		b.moveTo(b.cursor)
		b.say("reloaded")
	}
}

// isStored reports whether the file that the work was last read from or written to is as it was then.
func (b *bench) isStored() bool {
	found, err := syntax.ReadFile(b.file.path)
	if b.file.expected != nil {
		return err == nil && bytes.Equal(found, b.file.expected)
	}
	return err != nil && b.file.key != "" && b.work.Pack().Files[b.file.key].Data != nil // it is the pack's own
}

// saveTo writes data to f, which becomes the bench's file if that succeeds.
func (b *bench) saveTo(f *file, data []byte, then func()) {
	found, err := b.inspect(f, data)
	if err == nil && found != nil && (f.expected == nil || !bytes.Equal(found, f.expected)) && !bytes.Equal(found, data) {
		b.askReplaceFile(f, found, func() { b.saveTo(f, data, then) })
		return
	} else if err == nil {
		err = home.WriteFile(f.path, data)
	}
	if err != nil {
		b.notSaved(err)
		return
	}
	b.dropRecoveryCopy()
	b.file, f.expected, f.saved, f.copied = f, append([]byte{}, data...), b.history().Version(), b.history().Version()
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
}

// inspect says why data cannot be written to f. Otherwise it returns what f holds, or nil if it does not exist.
func (b *bench) inspect(f *file, data []byte) ([]byte, error) {
	if f.path == "" {
		return nil, errors.New(b.text("no_home"))
	}
	if f.key != "" {
		if _, err := b.work.Try(f.key, data); err != nil {
			return nil, err
		}
	}
	if info, err := os.Stat(f.path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err == nil && info.Mode()&0o200 == 0 {
		return nil, errors.New(b.text("read_only", "file", f.path))
	}
	found, err := syntax.ReadFile(f.path)
	return append([]byte{}, found...), err
}

// askReplaceFile asks what to do about a file that holds something unexpected, and may call retry.
func (b *bench) askReplaceFile(f *file, found []byte, retry func()) {
	aside, err := home.FreeName(f.path, "old")
	if err != nil {
		b.notSaved(err)
		return
	}
	answers := []ui.Item{b.answer("stay", nil), b.answer("overwrite", func() {
		if b.report(home.WriteFile(aside, found)) {
			f.expected = found
			retry()
		}
	})}
	if f == b.file {
		answers = append(answers, b.answer("load", func() {
			if b.report(b.restore(f.path, found)) {
				f.expected, f.saved = found, b.history().Version()
			}
		}))
	}
	b.open(b.question(f.name(), b.text("ask.changed", "file", f.path, "copy", filepath.Base(aside)), answers...))
}

func (b *bench) notSaved(why error) {
	answers := []ui.Item{b.answer("stay", nil)}
	for _, c := range b.commands {
		if c.name == "save_as" || c.name == "save_copy" {
			answers = append(answers, ui.Item{Label: b.label(c), Do: c.do})
		}
	}
	b.open(b.question(b.text("not_saved"), b.text("ask.kept")+"\n\n"+why.Error(), answers...))
}
