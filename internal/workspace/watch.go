package workspace

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"
	"github.com/halfcell/halfcell/content"
)

// watch notices when files are saved. It watches folders, so that an editor may save by renaming.
type watch struct {
	*fsnotify.Watcher
	wait int // ticks until the files are read again; 0 if they have not changed
}

// settleTicks of quiet must follow a change, since a save can take several steps.
const settleTicks = 6

// Watch makes Poll follow the folders among the pack and its mods. Call Close to stop.
func (w *Workspace) Watch() (err error) {
	if w.watch.Watcher == nil {
		const backlog = 256
		if w.watch.Watcher, err = fsnotify.NewBufferedWatcher(backlog); err != nil {
			return fmt.Errorf("saved files will not be reloaded: %w", err)
		}
	}
	for _, root := range append(slices.Clone(w.config.Mods), w.config.Path, w.ownMod) {
		if root, absent := filepath.EvalSymlinks(root); absent == nil && root != "" {
			err = errors.Join(err, w.watchTree(root))
		}
	}
	return err
}

func (w *Workspace) watchTree(root string) error {
	return fs.WalkDir(os.DirFS(root), ".", func(dir string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return nil // it is a zip, or has just gone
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
func (w *Workspace) Poll() (*content.Pack, error) {
	for w.watch.Watcher != nil && w.watch.heard() {
		w.watch.wait = settleTicks
	}
	if w.watch.wait > 0 {
		if w.watch.wait--; w.watch.wait == 0 {
			w.Refresh()
		}
	}
	return w.pack, w.problem
}

func (w *watch) heard() bool {
	for {
		select {
		case e := <-w.Events:
			if e.Op != fsnotify.Chmod && !strings.HasPrefix(filepath.Base(e.Name), ".") {
				return true
			}
		case <-w.Errors: // events were lost
			return true
		default:
			return false
		}
	}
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
