//go:build unix

package home

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// lockWait is how long Lock waits for a copy that may have been stopped while it held the lock.
const lockWait = 2 * time.Second

// Lock keeps other copies of the program from changing the settings or a save until unlock is
// called. Where the folder cannot be locked it goes ahead without.
func (d Dir) Lock() (unlock func()) {
	_ = os.MkdirAll(string(d), 0o777) // the write that follows reports it
	folder, err := os.Open(string(d))
	if err != nil {
		return func() {}
	}
	for start := time.Now(); unix.Flock(int(folder.Fd()), unix.LOCK_EX|unix.LOCK_NB) == unix.EWOULDBLOCK && time.Since(start) < lockWait; {
		time.Sleep(time.Millisecond)
	}
	return func() { folder.Close() }
}
