package store

import (
	"io/fs"
	"path/filepath"
	"time"

	"github.com/halfcell/halfcell/internal/store/memfs"
)

// awayData is the contents of a file of a Memory that are kept elsewhere.
type awayData struct {
	size  int
	fetch func() ([]byte, error)
}

// PutAway lets go of the contents of a file, for a store that is built on a Memory and has them elsewhere.
// Until the file is replaced it has the given size, and each Open calls fetch. No Watcher notices this.
func (m *Memory) PutAway(name string, size int, fetch func() ([]byte, error)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	found, err := m.find(name)
	if err == nil && found.isFile {
		found.data = nil
		found.away = &awayData{size: size, fetch: fetch}
	}
}

func (a *awayData) open(name string, modified time.Time) (fs.File, error) {
	data, err := a.fetch()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return memfs.OpenFile(memfs.FileInfo(filepath.Base(name), len(data), modified), data), nil
}
