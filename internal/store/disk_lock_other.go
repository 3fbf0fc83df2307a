//go:build !unix

package store

// Lock implements Store. It does nothing, since this system cannot lock a folder.
func (Disk) Lock(string) (unlock func()) { return func() {} }
