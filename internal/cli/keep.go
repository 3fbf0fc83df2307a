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

	"github.com/halfcell/halfcell/internal/home"
)

// This file sees that a run has somewhere to store its work, and the time to do it.

// findHome sets f.home to the player's folder, or to "" if nothing is to be stored. For a user
// who has none it makes a temporary one. Call release at the end: it says where that is.
func (f *playFlags) findHome() (release func() error) {
	release = func() error { return nil }
	if f.safe {
		return release
	}
	var err error
	if f.home, err = home.Find(); err == nil {
		return release
	}
	dir, err := os.MkdirTemp("", "halfcell-home-")
	if err != nil {
		return release
	}
	f.home, f.homeless = home.Dir(dir), true
	return func() error {
		used := filepath.WalkDir(dir, func(_ string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				return home.Note("There is no home folder. To carry on from this run, set HALFCELL_HOME to " + dir + ", or to a lasting copy of it.")
			}
			return err
		})
		if used == nil {
			return os.RemoveAll(dir)
		}
		return used
	}
}

// keepingTime is how long after a signal the program cannot be ended by another.
const keepingTime = 5 * time.Second

// runThenKeep calls run, and then keep, which stores the user's work. A terminal that closes
// sends several signals, of which the first only ends run, and the rest do nothing.
func runThenKeep(ctx context.Context, run func(context.Context) error, keep func() error) error {
	running, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	defer context.AfterFunc(running, func() { time.AfterFunc(keepingTime, stop) })()
	err := run(running)
	if ctx.Err() == nil && errors.Is(err, context.Canceled) {
		err = nil
	}
	return errors.Join(err, keep())
}
