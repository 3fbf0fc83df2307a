package store

import (
	"os"
	"time"
)

// lockWait is the longest that Lock waits, since the holder may be a program that has been stopped.
const lockWait = 2 * time.Second

// Lock implements Store. It holds against other programs too, and makes the folder if need be.
// The system lets go of the lock of a program that dies.
func (Disk) Lock(dir string) (unlock func()) {
	_ = os.MkdirAll(dir, folderMode) // the write that follows reports a failure
	lock, err := openFolderLock(dir)
	if err != nil {
		return func() {}
	}
	deadline := time.Now().Add(lockWait)
	for {
		busy := lock.try()
		if !busy || time.Now().After(deadline) {
			return lock.close
		}
		time.Sleep(time.Millisecond)
	}
}
