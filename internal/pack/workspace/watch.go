package workspace

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"
	"github.com/halfcell/halfcell/internal/pack"
)

// watch notices when files are saved. It watches folders, so that an editor may save by renaming.
type watch struct {
	*fsnotify.Watcher
	ticks       int
	first, last int // the ticks of the changes that have not been read; first is 0 if there are none

	// unwatched has the stamp of each of the pack and its mods that is a zip, or is absent.
	unwatched map[string]stamp
}

const (
	settleTicks = 6  // of quiet must follow a change, since a save can take several steps
	mostTicks   = 30 // a change waits no longer, even beside a log that is always being written
	statTicks   = 30 // between looks at what cannot be watched
)

// backlog is the most events that wait for a tick.
const backlog = 256

// stamp tells one version of a file from another. That of an absent file is zero.
type stamp struct{ size, modified int64 }

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// Watch makes Poll follow the pack and its mods. Call Close to stop.
func (w *Workspace) Watch() (err error) {
	if w.watch.Watcher == nil {
		if w.watch.Watcher, err = fsnotify.NewBufferedWatcher(backlog); err != nil {
			return fmt.Errorf("saved files will not be reloaded: %w", err)
		}
	}
	w.watch.unwatched = map[string]stamp{}
	for _, root := range append(slices.Clone(w.config.Mods), w.config.Path, w.ownMod) {
		before := stampOf(root)
		if info, absent := os.Stat(root); absent == nil && info.IsDir() {
			err = errors.Join(err, w.watchTree(root))
		} else if root != "" {
			w.watch.unwatched[root] = before
		}
	}
	return err
}

func (w *Workspace) watchTree(root string) error {
	return fs.WalkDir(os.DirFS(root), ".", func(dir string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // it has just gone
		case dir != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		}
		if err := w.watch.Add(filepath.Join(root, dir)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("files saved in %s will not be reloaded: %w", filepath.Join(root, dir), err)
		}
		return nil
	})
}

// Poll is called once a tick. It returns the last good build of the pack, and what is wrong
// with the files that have been saved since it was opened.
func (w *Workspace) Poll() (*pack.Pack, error) {
	if w.watch.Watcher != nil && w.watch.due() {
		w.Refresh()
	}
	return w.pack, w.problem
}

// due lets a tick pass, and reports whether it is time to read the files again.
func (w *watch) due() bool {
	if w.ticks++; w.heard() || w.ticks%statTicks == 0 && w.restamped() {
		w.first, w.last = cmp.Or(w.first, w.ticks), w.ticks
	}
	if w.first == 0 || w.ticks < min(w.last+settleTicks, w.first+mostTicks) {
		return false
	}
	w.first = 0
	return true
}

func (w *watch) restamped() bool {
	for path, before := range w.unwatched {
		if stampOf(path) != before {
			return true
		}
	}
	return false
}

// heard takes the events that are waiting, and reports whether any of them matters.
func (w *watch) heard() (matters bool) {
	for range backlog {
		select {
		case e := <-w.Events:
			matters = matters || e.Op != fsnotify.Chmod && !strings.HasPrefix(filepath.Base(e.Name), ".")
		case <-w.Errors: // events were lost
			matters = true
		default:
			return matters
		}
	}
	return matters
}

// Refresh takes in the files as they are now, for Pack and Poll.
func (w *Workspace) Refresh() {
	w.problem = nil
	if w.watch.Watcher != nil {
		w.problem = w.Watch() // there may be new folders
	}
	if err := w.Reload(); err != nil && (w.skipped == nil || err.Error() != w.skipped.Error()) {
		w.problem = err
	}
}

// Close stops watching.
func (w *Workspace) Close() error {
	watcher := w.watch.Watcher
	if w.watch = (watch{}); watcher == nil {
		return nil
	}
	return watcher.Close()
}
