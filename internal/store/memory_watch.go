package store

import "time"

// Watch implements Store.
func (m *Memory) Watch() (Watcher, error) {
	return memoryWatcher{files: m, seen: map[string]time.Time{}}, nil
}

// memoryWatcher compares the times of folders, which a Memory moves on at every change inside them.
type memoryWatcher struct {
	files *Memory
	seen  map[string]time.Time // by the name of a folder that is followed
}

// modified returns the time of the last change in a folder, or zero if it does not exist.
func (w memoryWatcher) modified(dir string) time.Time {
	info, err := w.files.Stat(dir)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

func (w memoryWatcher) Add(dir string) error {
	_, isFollowed := w.seen[dir]
	if !isFollowed {
		w.seen[dir] = w.modified(dir)
	}
	return nil
}

func (w memoryWatcher) Changed() bool {
	changed := false
	for dir, before := range w.seen {
		w.seen[dir] = w.modified(dir)
		if !w.seen[dir].Equal(before) {
			changed = true
		}
	}
	return changed
}

func (w memoryWatcher) Close() error {
	clear(w.seen)
	return nil
}
