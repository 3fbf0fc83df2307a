package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/halfcell/halfcell/internal/store/memfs"
)

// Memory is a Store that lasts as long as the program. It has no links, and a relative name
// starts at its top. The zero value is empty and ready to use.
type Memory struct {
	mutex sync.Mutex
	top   node
	clock time.Time                // of the last change; no two changes have the same time
	locks map[string]chan struct{} // by the folder's name; a lock is held while its channel is full
}

// node is a file or a folder.
type node struct {
	isFile   bool
	data     []byte           // of a file; it is replaced and never written to, so readers share it
	away     *awayData        // of a file, in place of data
	children map[string]*node // of a folder
	modified time.Time        // for a folder, the last change inside it that a Watcher would notice
}

// These have the words of the same failures on a disk.
var (
	errIsFolder  = errors.New("is a directory")
	errNotFolder = errors.New("not a directory")
	errNotEmpty  = errors.New("directory not empty")
)

// absolute returns the one way to write a name: from the top, with slashes.
func absolute(name string) string { return path.Join("/", filepath.ToSlash(name)) }

// steps returns the names that lead from the top to a file.
func steps(name string) []string {
	return strings.FieldsFunc(absolute(name), func(r rune) bool { return r == '/' })
}

// find returns the node with a name. The caller holds the mutex.
func (m *Memory) find(name string) (*node, error) {
	if name == "" {
		return nil, fs.ErrNotExist
	}
	found := &m.top
	for _, step := range steps(name) {
		if found.isFile {
			return nil, errNotFolder
		}
		found = found.children[step]
		if found == nil {
			return nil, fs.ErrNotExist
		}
	}
	return found, nil
}

// put gives a name to a node, or takes the name away if the node is nil. It fails unless the
// name's folder exists. The caller holds the mutex.
func (m *Memory) put(name string, added *node) error {
	dir, base := path.Split(absolute(name))
	if base == "" {
		return fs.ErrInvalid // the top cannot be replaced or removed
	}
	folder, err := m.find(dir)
	if err != nil {
		return err
	}
	if folder.isFile {
		return errNotFolder
	}
	m.noteChange(name)
	if added == nil {
		delete(folder.children, base)
		return nil
	}
	if folder.children == nil {
		folder.children = map[string]*node{}
	}
	added.modified = m.clock
	folder.children[base] = added
	return nil
}

// putFile is put for a file, which cannot take the place of a folder.
func (m *Memory) putFile(name string, data []byte) error {
	old, err := m.find(name)
	if err == nil && !old.isFile {
		return errIsFolder
	}
	return m.put(name, &node{isFile: true, data: data})
}

// noteChange moves the clock on, and gives its time to the folders above a name, as far up as
// the first hidden file or folder.
func (m *Memory) noteChange(name string) {
	now := time.Now().Round(0) // without the monotonic reading, which ModTime's users cannot compare
	if !now.After(m.clock) {
		now = m.clock.Add(time.Nanosecond)
	}
	m.clock = now
	changed := absolute(name)
	for changed != "/" && !isHidden(path.Base(changed)) {
		changed = path.Dir(changed)
		folder, _ := m.find(changed) // put has found the way through it
		folder.modified = now
	}
}

func (n *node) info(name string) fs.FileInfo {
	if n.away != nil {
		return memfs.FileInfo(name, n.away.size, n.modified)
	}
	if n.isFile {
		return memfs.FileInfo(name, len(n.data), n.modified)
	}
	return memfs.FolderInfo(name, n.modified)
}

// Open implements Store.
func (m *Memory) Open(name string) (fs.File, error) {
	m.mutex.Lock()
	found, err := m.find(name)
	if err == nil && found.away != nil {
		away, modified := found.away, found.modified
		m.mutex.Unlock() // fetching takes time
		return away.open(name, modified)
	}
	defer m.mutex.Unlock()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	info := found.info(filepath.Base(name))
	if found.isFile {
		return memfs.OpenFile(info, found.data), nil
	}
	var children []fs.FileInfo
	for childName, child := range found.children {
		children = append(children, child.info(childName))
	}
	return memfs.OpenFolder(info, children), nil
}

// Stat implements Store.
func (m *Memory) Stat(name string) (fs.FileInfo, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	found, err := m.find(name)
	if err != nil {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: err}
	}
	return found.info(filepath.Base(name)), nil
}

// Exists implements Store.
func (m *Memory) Exists(name string) (bool, error) {
	_, err := m.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}

// ReadDir implements Store.
func (m *Memory) ReadDir(name string) ([]fs.DirEntry, error) {
	file, err := m.Open(name)
	if err != nil {
		return nil, err
	}
	folder, ok := file.(fs.ReadDirFile)
	if !ok {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errNotFolder}
	}
	return folder.ReadDir(-1)
}

// Abs implements Store.
func (m *Memory) Abs(name string) (string, error) { return filepath.FromSlash(absolute(name)), nil }

// SameFile implements Store.
func (m *Memory) SameFile(a, b string) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	first, err := m.find(a)
	if err != nil {
		return false
	}
	second, err := m.find(b)
	return err == nil && first == second
}

// MakeDir implements Store.
func (m *Memory) MakeDir(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	dir := "/"
	for _, step := range steps(name) {
		dir = path.Join(dir, step)
		found, err := m.find(dir)
		switch {
		case err != nil:
			err = m.put(dir, &node{})
		case found.isFile:
			err = errNotFolder
		}
		if err != nil {
			return &fs.PathError{Op: "mkdir", Path: name, Err: err}
		}
	}
	return nil
}

// Replace implements Store.
func (m *Memory) Replace(name string, write func(io.Writer) error) error {
	var draft bytes.Buffer
	err := write(&draft)
	if err != nil {
		return err
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return cannotWrite(name, m.putFile(name, draft.Bytes()))
}

// Remove implements Store.
func (m *Memory) Remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	found, err := m.find(name)
	if err == nil && len(found.children) > 0 {
		err = errNotEmpty
	}
	if err == nil {
		err = m.put(name, nil)
	}
	if err != nil {
		return &fs.PathError{Op: "remove", Path: name, Err: err}
	}
	return nil
}

// Rename implements Store. It renames a folder too, to a name that is not taken.
func (m *Memory) Rename(from, to string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	err := m.move(from, to)
	if err != nil {
		return &fs.PathError{Op: "rename", Path: from, Err: err}
	}
	return nil
}

func (m *Memory) move(from, to string) error {
	moved, err := m.find(from)
	if err != nil {
		return err
	}
	old, err := m.find(to)
	isTaken := err == nil
	switch {
	case old == moved:
		return nil
	case isTaken && !(old.isFile && moved.isFile):
		return fs.ErrExist
	case moved == &m.top || strings.HasPrefix(absolute(to), absolute(from)+"/"):
		return fs.ErrInvalid // a folder cannot go inside itself
	}
	err = m.put(to, moved)
	if err != nil {
		return err
	}
	return m.put(from, nil)
}

// Spare implements Store. It always fails, since nothing in memory outlasts the program.
func (m *Memory) Spare(string, []byte) (string, error) {
	return "", errors.New("there is no lasting place for a copy")
}
