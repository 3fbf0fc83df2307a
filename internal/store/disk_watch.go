//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fsnotify/fsnotify"
)

// backlog is the most events that wait for a call of Changed.
const backlog = 256

// Watch implements Store.
func (Disk) Watch() (Watcher, error) {
	events, err := fsnotify.NewBufferedWatcher(backlog)
	if err != nil {
		return nil, err
	}
	return diskWatcher{events}, nil
}

// diskWatcher follows folders rather than files, because many editors save by renaming.
type diskWatcher struct{ notify *fsnotify.Watcher }

func (w diskWatcher) Add(root string) error {
	return fs.WalkDir(os.DirFS(root), ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil // it has just gone
		}
		if !entry.IsDir() {
			return nil
		}
		if dir != "." && isHidden(entry.Name()) {
			return fs.SkipDir
		}
		folder := filepath.Join(root, dir)
		err = w.notify.Add(folder)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("files saved in %s will not be reloaded: %w", folder, err)
		}
		return nil
	})
}

func (w diskWatcher) Changed() bool {
	changed := false
	for range backlog {
		select {
		case event := <-w.notify.Events:
			if event.Op != fsnotify.Chmod && !isHidden(filepath.Base(event.Name)) {
				changed = true
			}
		case <-w.notify.Errors: // events were lost
			changed = true
		default:
			return changed
		}
	}
	return changed
}

func (w diskWatcher) Close() error { return w.notify.Close() }
