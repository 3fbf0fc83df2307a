package homes

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/store"
)

// This file has the methods of store.Store that change files.

const (
	maxPathBytes = 400
	maxFolders   = 1000 // that one session may make; only those with files in them are stored
)

var (
	errBadName        = fmt.Errorf("a name must be text of at most %d bytes", maxPathBytes)
	errTooManyFolders = errors.New("too many folders")
)

func pathOf(name string) string {
	return strings.TrimPrefix(path.Join("/", filepath.ToSlash(name)), "/")
}

// checkPath refuses a path that a database would, or that could drive the terminal of one who lists it.
func checkPath(file string) error {
	if len(file) > maxPathBytes || !utf8.ValidString(file) || strings.ContainsFunc(file, unicode.IsControl) {
		return errBadName
	}
	return nil
}

// change runs edit with the mutex held, and then waits for the database to have what edit has noted.
func (h *Home) change(edit func() error) error {
	b, err := h.changeMemory(edit)
	if err == nil {
		h.await(b)
	}
	return err
}

func (h *Home) changeMemory(edit func() error) (*batch, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.isClosed {
		return nil, fs.ErrClosed
	}
	err := edit()
	if err != nil {
		return nil, err
	}
	h.enqueue()
	return h.next, nil
}

// noteWrite notes that a file in memory has new contents. The caller holds the mutex.
func (h *Home) noteWrite(file string, data []byte) {
	h.setEntry(file, entry{size: len(data)})
	h.next.changes[file] = database.Change{Path: file, Data: data}
}

// noteRemoval notes that a file has gone from memory. The caller holds the mutex.
func (h *Home) noteRemoval(file string) {
	h.dropEntry(file)
	h.next.changes[file] = database.Change{Path: file, IsRemoval: true}
}

func (h *Home) putInMemory(name string, data []byte) error {
	return h.Memory.Replace(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Replace implements store.Store.
func (h *Home) Replace(name string, write func(io.Writer) error) error {
	draft := &draft{room: h.keeper.config.Quota + h.reserve()}
	err := write(draft)
	if err != nil && !draft.hasOverflowed {
		return err
	}
	file := pathOf(name)
	return h.change(func() error {
		err := checkPath(file)
		if err == nil && (draft.hasOverflowed || !h.hasRoom(file, draft.data.Len())) {
			h.tell(Full)
			err = FullError{Quota: h.keeper.config.Quota}
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", name, err)
		}
		err = h.putInMemory(name, draft.data.Bytes())
		if err == nil {
			h.noteWrite(file, draft.data.Bytes())
		}
		return err
	})
}

// draft is the new contents of a file. It stops taking more once no player could keep it.
type draft struct {
	data          bytes.Buffer
	room          int64
	hasOverflowed bool
}

func (d *draft) Write(data []byte) (int, error) {
	if int64(d.data.Len()+len(data)) > d.room {
		d.hasOverflowed = true
		return 0, io.ErrShortWrite
	}
	return d.data.Write(data)
}

// MakeDir implements store.Store.
func (h *Home) MakeDir(name string) error {
	if store.IsDir(h, name) {
		return nil
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	err := checkPath(pathOf(name))
	if err == nil && h.folders >= maxFolders {
		err = errTooManyFolders
	}
	if err != nil {
		return &fs.PathError{Op: "mkdir", Path: name, Err: err}
	}
	h.folders++
	return h.Memory.MakeDir(name)
}

// Remove implements store.Store.
func (h *Home) Remove(name string) error {
	return h.change(func() error {
		err := h.Memory.Remove(name)
		_, wasFile := h.files[pathOf(name)]
		if err == nil && wasFile {
			h.noteRemoval(pathOf(name))
		}
		return err
	})
}

// Rename implements store.Store. It renames a folder too, to a name that is not taken.
func (h *Home) Rename(from, to string) error {
	return h.change(func() error {
		moves, err := h.movesOf(pathOf(from), pathOf(to))
		if err != nil {
			return &fs.PathError{Op: "rename", Path: from, Err: err}
		}
		err = h.Memory.Rename(from, to)
		if err != nil {
			return err
		}
		for _, move := range moves {
			_ = h.putInMemory(move.to, move.data) // it may have been put away under its old path; its folder exists
			h.noteRemoval(move.from)
			h.noteWrite(move.to, move.data)
		}
		return nil
	})
}

// move is a file that is getting a new path.
type move struct {
	from, to string
	data     []byte
}

// movesOf returns the files that a renaming would move. The caller holds the mutex.
func (h *Home) movesOf(from, to string) ([]move, error) {
	var moves []move
	for file := range h.files {
		if file != from && !strings.HasPrefix(file, from+"/") {
			continue
		}
		moved := to + strings.TrimPrefix(file, from)
		data, err := store.ReadFile(h, file)
		if err == nil {
			err = checkPath(moved)
		}
		if err != nil {
			return nil, err
		}
		moves = append(moves, move{from: file, to: moved, data: data})
	}
	return moves, checkPath(to)
}

// sparePrefix starts the name of each file that Spare makes.
const sparePrefix = "unsaved-"

// Spare implements store.Store, with a file at the top of the store that may use the reserve.
func (h *Home) Spare(suffix string, data []byte) (string, error) {
	name := sparePrefix + strings.ToLower(rand.Text()[:4]) + "-" + path.Base(suffix)
	return name, store.WriteFile(h, name, data)
}

// Confine implements store.Store.
func (h *Home) Confine(dir string) store.Folder { return store.ConfineInMemory(h, dir) }
