package workspace

import (
	"errors"
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/store"
)

// watch decides on which tick the files are read again after they have been saved.
type watch struct {
	folders store.Watcher // nil unless Watch has been called
	// stamps has one for each of the pack and its mods that a Watcher cannot follow, because
	// it is a zip or does not exist.
	stamps map[string]stamp

	ticks       int
	firstChange int // the tick of the first change that has not been read, or 0 if there is none
	lastChange  int
}

const (
	settleTicks = 6  // of quiet must follow a change, since a save can take several steps
	mostTicks   = 30 // a change waits no longer, even beside a log that is always being written
	stampTicks  = 30 // between looks at the stamps
)

// stamp tells one version of a file from another. That of an absent file is zero.
type stamp struct{ size, modified int64 }

func stampOf(files store.Store, name string) stamp {
	info, err := files.Stat(name)
	if err != nil {
		return stamp{}
	}
	return stamp{size: info.Size(), modified: info.ModTime().UnixNano()}
}

// Watch makes Poll follow the pack and its mods. Call Close to stop.
func (w *Workspace) Watch() error {
	files := w.home.Store
	if w.watch.folders == nil {
		folders, err := files.Watch()
		if err != nil {
			return fmt.Errorf("saved files will not be reloaded: %w", err)
		}
		w.watch.folders = folders
	}
	w.watch.stamps = map[string]stamp{}
	var problems []error
	for _, root := range append(slices.Clone(w.config.Mods), w.config.Path, w.ownMod) {
		// The stamp is taken first, so that a folder which appears between the two looks counts as a change.
		before := stampOf(files, root)
		if store.IsDir(files, root) {
			problems = append(problems, w.watch.folders.Add(root))
		} else if root != "" {
			w.watch.stamps[root] = before
		}
	}
	return errors.Join(problems...)
}

// Poll is called once a tick. It returns the last good build of the pack, and what is wrong
// with the files that have been saved since it was opened.
func (w *Workspace) Poll() (*pack.Pack, error) {
	if w.watch.folders == nil {
		return w.pack, w.problem
	}
	due := w.watch.tick(w.home.Store)
	if due {
		w.Refresh()
	}
	return w.pack, w.problem
}

// tick lets a tick pass, and reports whether it is time to read the files again.
func (w *watch) tick(files store.Store) (due bool) {
	w.ticks++
	changed := w.folders.Changed()
	if !changed && w.ticks%stampTicks == 0 {
		changed = w.stampsDiffer(files)
	}
	if changed {
		w.lastChange = w.ticks
	}
	if changed && w.firstChange == 0 {
		w.firstChange = w.ticks
	}
	if w.firstChange == 0 || w.ticks < min(w.lastChange+settleTicks, w.firstChange+mostTicks) {
		return false
	}
	w.firstChange = 0
	return true
}

func (w *watch) stampsDiffer(files store.Store) bool {
	for name, before := range w.stamps {
		if stampOf(files, name) != before {
			return true
		}
	}
	return false
}

// Refresh takes in the files as they are now, for Pack and Poll.
func (w *Workspace) Refresh() {
	w.problem = nil
	if w.watch.folders != nil {
		w.problem = w.Watch() // there may be new folders
	}
	err := w.Reload()
	if err != nil && !sameProblems(err, w.skipped) {
		w.problem = err
	}
}

// sameProblems reports whether two errors list the same problems in the same order.
func sameProblems(a, b error) bool {
	return slices.EqualFunc(syntax.Diagnostics(a), syntax.Diagnostics(b), func(a, b *syntax.Diagnostic) bool {
		return a.Key() == b.Key()
	})
}

// Close stops watching.
func (w *Workspace) Close() error {
	folders := w.watch.folders
	w.watch = watch{}
	if folders == nil {
		return nil
	}
	return folders.Close()
}
