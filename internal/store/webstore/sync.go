package webstore

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/store"
)

// This file keeps the memory and the browser's storage alike.

// write is a change that the browser has not taken yet.
type write struct {
	value      string // "" if the file has been removed
	isReported bool
}

// keep has the browser store some files as they now are in memory, having taken in what other tabs have stored.
func (s *Store) keep(names ...string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, name := range names {
		s.queue(name)
	}
	_ = s.takeInAll() // the writes meet the same refusal, and tell of it
	s.flush()
}

func (s *Store) queue(name string) {
	file, isInHome := pathOf(name)
	if !isInHome {
		return
	}
	if s.waiting[file] == nil {
		s.waiting[file] = &write{}
	}
	s.waiting[file].value = ""
	data, err := fs.ReadFile(s.Memory.Confine(homeDir), file)
	if err == nil {
		s.waiting[file].value = encode(data)
	}
	if s.waiting[file].value == s.stored[file] {
		delete(s.waiting, file)
	}
}

// flush offers the browser all that waits, for as long as it takes any: one write may make room for another.
func (s *Store) flush() {
	failures := map[string]error{}
	for before := 0; before != len(s.waiting); {
		before = len(s.waiting)
		for _, file := range slices.Sorted(maps.Keys(s.waiting)) {
			failures[file] = s.offer(file)
		}
	}
	for _, file := range slices.Sorted(maps.Keys(s.waiting)) {
		if failures[file] != nil && !s.waiting[file].isReported {
			s.waiting[file].isReported = true
			s.config.Unkept(file, failures[file])
		}
	}
}

// offer gives the browser a write that waits, unless that must wait for another.
func (s *Store) offer(file string) error {
	if isNewer(s.stored[file]) {
		return ErrNewer
	}
	if s.hasWaitingCopy(file) {
		return nil
	}
	value := s.waiting[file].value
	err := s.config.Storage.Set(s.prefix+file, value)
	if err != nil {
		return err
	}
	delete(s.waiting, file)
	s.stored[file] = value
	return nil
}

// hasWaitingCopy reports whether a copy of a file, such as NAME.other-1 or NAME.bak, is not stored yet.
// Until it is, the item of the file itself may be the only place that has what the copy is to keep.
func (s *Store) hasWaitingCopy(file string) bool {
	for other, waiting := range s.waiting {
		if strings.HasPrefix(other, file+".") && waiting.value != "" {
			return true
		}
	}
	return false
}

// CatchUp takes in what other tabs have stored, and tries again what waits. It reports whether
// another tab has changed any file since the last call.
func (s *Store) CatchUp() (hasChanged bool, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	err = s.takeInAll()
	s.flush()
	hasChanged, s.hasNews = s.hasNews, false
	return hasChanged, err
}

func (s *Store) takeInAll() error {
	items, err := s.config.Storage.Items(s.prefix)
	if err != nil {
		return err
	}
	for file := range s.stored {
		items[s.prefix+file] += "" // so that one which has gone is looked at too
	}
	// Removals go first, since a new file may have the name of a folder that they empty.
	byValue := func(a, b string) int { return cmp.Or(cmp.Compare(len(items[a]), len(items[b])), cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(items), byValue) {
		file := strings.TrimPrefix(key, s.prefix)
		if items[key] != s.stored[file] && fs.ValidPath(file) && file != "." {
			s.takeIn(file, items[key])
			s.hasNews = true
		}
	}
	return nil
}

// takeIn takes in a value that another tab, or an earlier visit, has stored.
func (s *Store) takeIn(file, value string) {
	s.stored[file] = value
	name := path.Join(homeDir, file)
	own := s.waiting[file]
	switch {
	case isNewer(value):
	case own == nil && value == "":
		s.forget(name)
	case own == nil || own.value == value:
		delete(s.waiting, file)
		if value != "" {
			_ = store.WriteFile(&s.Memory, name, decode(value)) // it fails only if a folder has the name
		}
	case value != "": // both have changed the file, and this tab's version is about to replace the other's
		aside, _ := store.FreeName(&s.Memory, name, "other")
		_ = store.WriteFile(&s.Memory, aside, decode(value))
		s.queue(aside)
	}
}

// forget removes a file from memory, with the folders that it leaves empty.
func (s *Store) forget(name string) {
	for name != homeDir && s.Memory.Remove(name) == nil {
		name = path.Dir(name)
	}
}

// Waiting returns the paths of the files whose last change the browser has not stored, in order.
func (s *Store) Waiting() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Sorted(maps.Keys(s.waiting))
}
