//go:build unix

package store

import (
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// Lock implements Store. It holds against other programs too, and makes the folder if need be.
func (Disk) Lock(dir string) (unlock func()) {
	_ = os.MkdirAll(dir, folderMode) // the write that follows reports a failure
	folder, err := os.Open(dir)
	if err != nil {
		return func() {}
	}
	deadline := time.Now().Add(lockWait)
	for {
		err := unix.Flock(int(folder.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if err != unix.EWOULDBLOCK || time.Now().After(deadline) {
			return func() { folder.Close() }
		}
		time.Sleep(time.Millisecond)
	}
}
