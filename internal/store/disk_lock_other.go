//go:build !unix && !windows

package store

import "errors"

// folderLock is never open, since this system cannot lock a folder.
type folderLock struct{}

func openFolderLock(string) (folderLock, error) { return folderLock{}, errors.ErrUnsupported }

func (folderLock) try() (busy bool) { return false }
func (folderLock) close()           {}
