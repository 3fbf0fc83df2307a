package store

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
)

// Confine implements Store.
func (m *Memory) Confine(dir string) Folder { return ConfineInMemory(m, dir) }

// ConfineInMemory is Confine for a store that is built on a Memory, and must see each write.
func ConfineInMemory(files Store, dir string) Folder {
	return memoryFolder{files: files, dir: absolute(dir)}
}

// memoryFolder confines by refusing every name that is not valid in an fs.FS. That is enough,
// because a Memory has no links.
type memoryFolder struct {
	files Store
	dir   string
}

// locate returns the name in the store of a name in the folder.
func (f memoryFolder) locate(operation, name string) (string, error) {
	hasOtherSeparator := filepath.ToSlash(name) != name // on Windows, ..\ would lead out
	if !fs.ValidPath(name) || hasOtherSeparator {
		return "", &fs.PathError{Op: operation, Path: name, Err: fs.ErrInvalid}
	}
	return path.Join(f.dir, name), nil
}

// renamed makes an error of the store call its file by its name in the folder.
func renamed(err error, name string) error {
	failure, ok := errors.AsType[*fs.PathError](err)
	if !ok {
		return err
	}
	return &fs.PathError{Op: failure.Op, Path: name, Err: failure.Err}
}

func (f memoryFolder) Open(name string) (fs.File, error) {
	located, err := f.locate("open", name)
	if err != nil {
		return nil, err
	}
	file, err := f.files.Open(located)
	return file, renamed(err, name)
}

func (f memoryFolder) Stat(name string) (fs.FileInfo, error) {
	located, err := f.locate("stat", name)
	if err != nil {
		return nil, err
	}
	info, err := f.files.Stat(located)
	return info, renamed(err, name)
}

func (f memoryFolder) Remove(name string) error {
	located, err := f.locate("remove", name)
	if err != nil {
		return err
	}
	return renamed(f.files.Remove(located), name)
}

func (f memoryFolder) WriteFile(name string, data []byte) error {
	located, err := f.locate("write", name)
	if err != nil {
		return cannotWrite(path.Base(name), err)
	}
	err = WriteFile(f.files, located, data)
	reason := errors.Unwrap(err) // without the name in the store
	return cannotWrite(path.Base(name), reason)
}
