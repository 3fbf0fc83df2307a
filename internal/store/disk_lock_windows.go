package store

import (
	"os"
	"path/filepath"

	"golang.org/x/sys/windows"
)

// lockName is an empty, hidden file that stands for its folder, since Windows locks only files.
// It is never removed: a program that opened it during the removal would fail, and go ahead unlocked.
const lockName = ".halfcell-lock"

// folderLock is a lock on the first byte of a folder's lockName.
type folderLock struct{ file *os.File }

func openFolderLock(dir string) (folderLock, error) {
	name := filepath.Join(dir, lockName)
	file, err := os.OpenFile(name, os.O_RDONLY|os.O_CREATE, fileMode)
	if err != nil {
		return folderLock{}, err
	}
	wideName, _ := windows.UTF16PtrFromString(name)                        // it has just been opened, so it is valid
	_ = windows.SetFileAttributes(wideName, windows.FILE_ATTRIBUTE_HIDDEN) // in plain view it serves as well
	return folderLock{file}, nil
}

// try takes the lock if it can, and reports whether someone else has it.
func (l folderLock) try() (busy bool) {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(l.file.Fd()), flags, 0, 1, 0, &windows.Overlapped{})
	return err == windows.ERROR_LOCK_VIOLATION
}

// close unlocks first, since Windows may take its time over a lock that is only closed.
func (l folderLock) close() {
	_ = windows.UnlockFileEx(windows.Handle(l.file.Fd()), 0, 1, 0, &windows.Overlapped{}) // it may not be held
	l.file.Close()
}
