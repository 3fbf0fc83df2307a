package server

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"sync"

	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
)

// maxGuestPath is the longest name of a guest's file, in bytes.
const maxGuestPath = 400

var errLongName = errors.New("the name is too long")

// guestFiles is the store of a guest. It lasts as long as the session, and has a player's quota.
type guestFiles struct {
	store.Memory
	quota int64
	mu    sync.Mutex // is held from the check of the quota to the write
}

// Confine implements store.Store.
func (g *guestFiles) Confine(dir string) store.Folder { return store.ConfineInMemory(g, dir) }

// Replace implements store.Store.
func (g *guestFiles) Replace(name string, write func(io.Writer) error) error {
	draft := cappedBuffer{quota: g.quota}
	err := write(&draft)
	if err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	err = g.checkRoom(name, draft.data.Len())
	if err != nil {
		return err
	}
	return g.Memory.Replace(name, func(w io.Writer) error {
		_, err := draft.data.WriteTo(w)
		return err
	})
}

// MakeDir implements store.Store.
func (g *guestFiles) MakeDir(name string) error {
	if store.IsDir(g, name) {
		return nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	err := g.checkRoom(name, 0)
	if err != nil {
		return err
	}
	return g.Memory.MakeDir(name)
}

// checkRoom returns an error unless a name may take so many bytes. A folder counts as an empty file.
func (g *guestFiles) checkRoom(name string, size int) error {
	if len(name) > maxGuestPath {
		return errLongName
	}
	replaced := path.Join("/", filepath.ToSlash(name))
	used := homes.Charge(size)
	err := fs.WalkDir(g.Memory.Confine("/"), ".", func(found string, entry fs.DirEntry, err error) error {
		if err != nil || "/"+found == replaced {
			return err
		}
		info, err := entry.Info()
		if err == nil {
			used += homes.Charge(int(info.Size()))
		}
		return err
	})
	if err == nil && used > g.quota {
		return &fs.PathError{Op: "write", Path: name, Err: homes.FullError{Quota: g.quota}}
	}
	return err
}

// cappedBuffer refuses to grow past a quota, so that a huge export stops before it has taken the memory.
type cappedBuffer struct {
	data  bytes.Buffer
	quota int64
}

func (b *cappedBuffer) Write(data []byte) (int, error) {
	if int64(b.data.Len()+len(data)) > b.quota {
		return 0, homes.FullError{Quota: b.quota}
	}
	return b.data.Write(data)
}
