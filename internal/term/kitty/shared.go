package kitty

import (
	"crypto/rand"
	"errors"
	"os"
	"runtime"
	"slices"
)

const (
	// sharedDir is where Linux shows POSIX shared memory as files. Other systems need
	// shm_open from the C library.
	sharedDir = "/dev/shm"
	// maxSegments bounds the memory that a terminal which has stopped reading can tie up.
	// It must exceed the number of frames in flight.
	maxSegments = 8
)

// segments names the shared memory that may still exist, oldest first.
// The terminal removes a segment once it has read it.
type segments []string

// create puts data in a new segment that only this user can read, and returns its name.
func (s *segments) create(data []byte) (string, error) {
	if runtime.GOOS != "linux" {
		return "", errors.ErrUnsupported
	}
	s.trim(maxSegments - 1)
	name := "/halfcell-" + rand.Text()
	f, err := os.OpenFile(sharedDir+name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return "", err
	}
	_, err = f.Write(data)
	err = errors.Join(err, f.Close())
	if err != nil {
		return "", errors.Join(err, os.Remove(f.Name()))
	}
	*s = append(*s, name)
	return name, nil
}

// trim removes all but the newest n segments.
func (s *segments) trim(n int) {
	old := max(len(*s)-n, 0)
	for _, name := range (*s)[:old] {
		os.Remove(sharedDir + name) // usually gone already
	}
	*s = slices.Delete(*s, 0, old)
}
