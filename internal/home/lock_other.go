//go:build !unix

package home

// Lock does nothing where folders cannot be locked.
func (d Dir) Lock() (unlock func()) { return func() {} }
