package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/halfcell/halfcell/internal/store"
)

// This file sees that a run has somewhere to store its work, and the time to do it.

// findHome sets f.home to the player's folder, or to "" if nothing is to be stored. For a user
// who has none it makes a temporary one. Call release at the end: it says where that is.
func (f *playFlags) findHome() (release func() error) {
	nothingToDo := func() error { return nil }
	if f.safe {
		return nothingToDo
	}
	found, err := store.FindHome()
	if err == nil {
		f.home = found.Dir
		return nothingToDo
	}
	dir, err := os.MkdirTemp("", "halfcell-home-")
	if err != nil {
		return nothingToDo
	}
	f.home = dir
	f.homeless = true
	return func() error { return releaseTemporaryHome(dir) }
}

// releaseTemporaryHome removes a temporary folder if no file has been put in it, and otherwise
// returns a note that says where it is.
func releaseTemporaryHome(dir string) error {
	isUsed := false
	err := filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			isUsed = true
			return fs.SkipAll
		}
		return err
	})
	if err != nil {
		return err
	}
	if !isUsed {
		return os.RemoveAll(dir)
	}
	return store.Note("There is no home folder. To carry on from this run, set HALFCELL_HOME to " + dir +
		", or to a lasting copy of it.")
}

// keepingTime is how long after a signal the program cannot be ended by another.
const keepingTime = 5 * time.Second

// runThenKeep calls run, and then keep, which stores the user's work. A terminal that closes
// sends several signals, of which the first only ends run, and the rest do nothing.
func runThenKeep(ctx context.Context, run func(context.Context) error, keep func() error) error {
	running, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	cancelDeadline := context.AfterFunc(running, func() { time.AfterFunc(keepingTime, stop) })
	defer cancelDeadline()
	err := run(running)
	if ctx.Err() == nil && errors.Is(err, context.Canceled) {
		err = nil // a signal is an ordinary way to end
	}
	return errors.Join(err, keep())
}
