package store

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Disk is the Store of the machine's own files.
type Disk struct{}

// The permissions of new files and folders, before the user's mask.
const (
	fileMode   = 0o666
	folderMode = 0o777
)

// FindHome returns the folder on the disk that HALFCELL_HOME names, or else "halfcell" in the
// user's configuration folder.
func FindHome() (Home, error) {
	dir := os.Getenv("HALFCELL_HOME")
	if dir != "" {
		return DiskHome(dir), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return Home{}, err
	}
	return DiskHome(filepath.Join(config, "halfcell")), nil
}

// DiskHome returns the Home in a folder of the disk. If dir is "" it keeps nothing.
func DiskHome(dir string) Home { return Home{Store: Disk{}, Dir: dir} }

// Open implements Store.
func (Disk) Open(name string) (fs.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat implements Store.
func (Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// Exists implements Store.
func (Disk) Exists(name string) (bool, error) {
	_, err := os.Lstat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	}
	return err == nil, err
}

// ReadDir implements Store.
func (Disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }

// Abs implements Store.
func (Disk) Abs(name string) (string, error) { return filepath.Abs(name) }

// SameFile implements Store.
func (Disk) SameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// MakeDir implements Store.
func (Disk) MakeDir(name string) error { return os.MkdirAll(name, folderMode) }

// Replace implements Store. It writes a draft beside the file and renames that over it. The
// file keeps its permissions, and a link keeps pointing to it.
func (Disk) Replace(name string, write func(io.Writer) error) error {
	target, err := filepath.EvalSymlinks(name)
	if err == nil {
		name = target
	}
	draftName := filepath.Join(filepath.Dir(name), ".halfcell-"+rand.Text()[:8]+".tmp")
	draft, err := os.OpenFile(draftName, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return cannotWrite(name, err)
	}
	defer os.Remove(draftName)
	defer draft.Close()

	buffered := bufio.NewWriter(draft)
	writeErr := write(buffered)
	diskErr := buffered.Flush()
	if writeErr != nil && diskErr == nil {
		return writeErr // the disk is not at fault
	}
	if writeErr != nil {
		return cannotWrite(name, writeErr)
	}
	if diskErr != nil {
		return cannotWrite(name, diskErr)
	}
	return cannotWrite(name, putInPlace(draft, name))
}

// putInPlace closes a finished draft, and renames it over the file with the given name.
func putInPlace(draft *os.File, name string) error {
	old, err := os.Stat(name)
	if err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	err = draft.Sync()
	if err != nil {
		return err
	}
	err = draft.Close()
	if err != nil {
		return err
	}
	return atomic.ReplaceFile(draft.Name(), name)
}

// cannotWrite gives an error the name of the file that was meant, in place of its draft's. Nil stays nil.
func cannotWrite(name string, err error) error {
	if err == nil {
		return nil
	}
	pathErr, isPathErr := errors.AsType[*fs.PathError](err)
	linkErr, isLinkErr := errors.AsType[*os.LinkError](err)
	switch {
	case isPathErr:
		err = pathErr.Err
	case isLinkErr:
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}

// Remove implements Store.
func (Disk) Remove(name string) error { return os.Remove(name) }

// Rename implements Store.
func (Disk) Rename(from, to string) error { return os.Rename(from, to) }

// Spare implements Store, in the system's temporary folder.
func (Disk) Spare(suffix string, data []byte) (string, error) {
	spare, err := os.CreateTemp("", "halfcell-*-"+suffix)
	if err != nil {
		return "", err
	}
	_, err = spare.Write(data)
	err = errors.Join(err, spare.Close())
	if err != nil {
		_ = os.Remove(spare.Name()) // a part of the work would only mislead
		return "", err
	}
	return spare.Name(), nil
}
