//go:build !js

package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"github.com/fsnotify/fsnotify"
)

// Watch implements Store.
func (Disk) Watch() (Watcher, error) {
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	return newDiskWatcher(notify), nil
}

// diskWatcher follows folders rather than files, because many editors save by renaming.
type diskWatcher struct {
	notify  *fsnotify.Watcher
	changed atomic.Bool
}

func newDiskWatcher(notify *fsnotify.Watcher) *diskWatcher {
	w := &diskWatcher{notify: notify}
	go w.drain()
	return w
}

// drain takes every event as it comes, until the watcher is closed. It needs a goroutine of its own:
// on Windows, one thread both delivers events and serves Add, so Add waits while an event does.
func (w *diskWatcher) drain() {
	for {
		select {
		case event, open := <-w.notify.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && !isHidden(filepath.Base(event.Name)) {
				w.changed.Store(true)
			}
		case _, open := <-w.notify.Errors:
			if !open {
				return
			}
			w.changed.Store(true) // events were lost
		}
	}
}

func (w *diskWatcher) Add(root string) error {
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

func (w *diskWatcher) Changed() bool { return w.changed.Swap(false) }

func (w *diskWatcher) Close() error { return w.notify.Close() }
