// Package webstore is the store.Store of a page. Its files are in memory, and those of the player's
// folder are copied to the browser's storage as they are written. A write that the browser will not
// take still succeeds: the file waits in memory, where the player can download it, and is tried again.
//
// Nothing here needs a browser. The page gives it a Storage.
package webstore

import (
	"bytes"
	"crypto/rand"
	"io"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/halfcell/halfcell/internal/store"
)

// homeDir is the player's folder. Its name shows in messages such as "Saved browser/mods/...".
const homeDir = "browser"

// Config connects a Store to its page. The functions must not call the Store.
type Config struct {
	Storage Storage
	// Scope tells this store's items from those of other games. It has no colon.
	Scope string
	// Download hands the player a file that has been written outside the player's folder.
	Download func(name string, data []byte)
	// Unkept is told when a file of the player's folder begins to wait, and why.
	Unkept func(name string, why error)
}

// Store implements store.Store. Below, a path is a file's name within the player's folder.
type Store struct {
	store.Memory
	config Config
	prefix string // of its keys

	mutex   sync.Mutex
	stored  map[string]string // by path, the value that the browser was last known to have
	waiting map[string]*write // by path
	hasNews bool              // another tab has changed a file since the last CatchUp
}

// Open returns a store with the files that the browser has in a scope. If the browser does not
// tell, the error says why, and the store is empty but works.
func Open(config Config) (*Store, error) {
	s := &Store{config: config, prefix: KeyStart(config.Scope + ":")}
	s.stored = map[string]string{}
	s.waiting = map[string]*write{}
	_, err := s.CatchUp()
	return s, err
}

// Home returns the player's folder, which is the part of the store that lasts.
func (s *Store) Home() store.Home { return store.NewHome(s, homeDir) }

// Receive puts a file that the player has handed in at the top of the store, where the editors look
// first. It lasts as long as the page.
func (s *Store) Receive(name string, data []byte) error {
	return store.WriteFile(&s.Memory, filepath.Base(name), data)
}

// pathOf returns the path of a name of the store, unless that is outside the player's folder.
func pathOf(name string) (inHome string, isInHome bool) {
	return strings.CutPrefix(path.Join("/", filepath.ToSlash(name)), "/"+homeDir+"/")
}

// Replace implements store.Store.
func (s *Store) Replace(name string, write func(io.Writer) error) error {
	var draft bytes.Buffer
	err := s.Memory.Replace(name, func(w io.Writer) error { return write(io.MultiWriter(w, &draft)) })
	if err != nil {
		return err
	}
	_, isInHome := pathOf(name)
	if isInHome {
		s.keep(name)
	} else {
		s.config.Download(filepath.Base(name), draft.Bytes())
	}
	return nil
}

// Remove implements store.Store.
func (s *Store) Remove(name string) error {
	err := s.Memory.Remove(name)
	if err == nil {
		s.keep(name)
	}
	return err
}

// Rename implements store.Store.
func (s *Store) Rename(from, to string) error {
	changed := []string{to, from}
	if store.IsDir(s, from) {
		inside, _ := store.FilesIn(s, from) // memory can be listed
		for _, name := range inside {
			changed = append(changed, filepath.Join(to, name), filepath.Join(from, name))
		}
	}
	err := s.Memory.Rename(from, to)
	if err == nil {
		s.keep(changed...)
	}
	return err
}

// Spare implements store.Store, with a download.
func (s *Store) Spare(suffix string, data []byte) (string, error) {
	name := "unsaved-" + strings.ToLower(rand.Text()[:4]) + "-" + suffix
	return name, store.WriteFile(s, name, data)
}

// Lock implements store.Store. Tabs cannot wait for each other, so it takes in what the others
// have written, and the caller goes on from that.
func (s *Store) Lock(dir string) (unlock func()) {
	unlock = s.Memory.Lock(dir)
	s.keep()
	return unlock
}

// Confine implements store.Store.
func (s *Store) Confine(dir string) store.Folder { return store.ConfineInMemory(s, dir) }
