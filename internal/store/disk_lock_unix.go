//go:build unix

package store

import (
	"os"

	"golang.org/x/sys/unix"
)

// folderLock is a lock on the folder itself.
type folderLock struct{ folder *os.File }

func openFolderLock(dir string) (folderLock, error) {
	folder, err := os.Open(dir)
	return folderLock{folder}, err
}

// try takes the lock if it can, and reports whether someone else has it.
func (l folderLock) try() (busy bool) {
	err := unix.Flock(int(l.folder.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	return err == unix.EWOULDBLOCK
}

func (l folderLock) close() { l.folder.Close() }
