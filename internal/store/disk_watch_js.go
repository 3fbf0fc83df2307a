package store

import "errors"

// Watch implements Store. It always fails, since a browser tells of no changes to files.
func (Disk) Watch() (Watcher, error) { return nil, errors.ErrUnsupported }
