// Package store is where everything that a player makes is kept: settings, saves, mods, the
// console's disk and the editors' files.
//
// A Store is a tree of files. Disk is the machine's own, and Memory is one that lasts as long
// as the program. A Home is the folder in a Store that belongs to one player, and says where
// each of the player's things goes.
package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Store is a tree of files. A name is a path as package filepath builds it, absolute or
// relative. The error for a name that does not exist matches fs.ErrNotExist. A Store is safe
// for use from several goroutines.
type Store interface {
	// Open opens a file for reading. The file is also an io.ReaderAt.
	Open(name string) (fs.File, error)
	// Stat describes a file or a folder. It follows a link.
	Stat(name string) (fs.FileInfo, error)
	// Exists reports whether a name is taken, even if only by a link that leads nowhere.
	Exists(name string) (bool, error)
	// ReadDir lists a folder in the order of the names.
	ReadDir(name string) ([]fs.DirEntry, error)
	// Abs returns the name as it is written from the top of the store.
	Abs(name string) (string, error)
	// SameFile reports whether two names lead to one file that exists.
	SameFile(a, b string) bool

	// MakeDir makes a folder, and those above it, unless it exists.
	MakeDir(name string) error
	// Replace gives a file the contents that write produces, in one step: a failure or a crash
	// leaves the old file whole. The file's folder must exist.
	Replace(name string, write func(io.Writer) error) error
	// Remove removes a file or an empty folder.
	Remove(name string) error
	// Rename gives a file another name, in place of any file that has it.
	Rename(from, to string) error
	// Spare keeps data in a lasting place away from all else, under a new name that ends in
	// suffix, and returns that name. It fails if the store has no such place.
	Spare(suffix string, data []byte) (string, error)

	// Lock makes other callers of Lock for the same folder wait until unlock is called. They
	// go ahead after lockWait, or at once where the folder cannot be locked.
	Lock(dir string) (unlock func())
	// Confine returns the part of the store that is inside a folder, which need not exist yet.
	Confine(dir string) Folder
	// Watch returns a Watcher that follows no folder yet.
	Watch() (Watcher, error)
}

// Folder is a part of a Store that no path or link leads out of. Names are those of an fs.FS:
// relative, and separated by slashes.
type Folder interface {
	fs.StatFS
	// WriteFile replaces a file in one step, and makes the folders above it if need be. Its
	// error calls the file by the last part of its name alone.
	WriteFile(name string, data []byte) error
	// Remove removes a file or an empty folder.
	Remove(name string) error
}

// Watcher notices changes to files. It passes over files and folders whose names start with a dot.
type Watcher interface {
	// Add follows a folder and the folders that are inside it. Add it again to follow new ones.
	Add(dir string) error
	// Changed reports whether anything has changed since it was last called. It does not wait.
	Changed() bool
	Close() error
}

// ReadFile returns the contents of a file, unless it is past syntax.MaxFileSize. Every error names the file.
func ReadFile(files Store, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := syntax.ReadAll(file)
	if errors.Is(err, syntax.ErrTooLarge) {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return data, err
}

// WriteFile replaces a file in one step, and makes its folder if need be.
func WriteFile(files Store, name string, data []byte) error {
	err := files.MakeDir(filepath.Dir(name))
	if err != nil {
		return cannotWrite(name, err)
	}
	return files.Replace(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// IsDir reports whether a name leads to a folder.
func IsDir(files Store, name string) bool {
	info, err := files.Stat(name)
	return err == nil && info.IsDir()
}

// FilesIn returns the plain files in a folder and in those inside it, by their names in a Folder and
// in order. A folder that does not exist has none.
func FilesIn(files Store, dir string) ([]string, error) {
	var names []string
	err := fs.WalkDir(files.Confine(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			names = append(names, name)
		}
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		return err
	})
	return names, err
}

// FreeName returns the first of NAME.LABEL-1, NAME.LABEL-2 and so on that is not taken.
func FreeName(files Store, name, label string) (string, error) {
	for n := 1; ; n++ {
		candidate := fmt.Sprintf("%s.%s-%d", name, label, n)
		taken, err := files.Exists(candidate)
		if err != nil {
			return "", err
		}
		if !taken {
			return candidate, nil
		}
	}
}

// SetAside renames a file to its FreeName, and returns that.
func SetAside(files Store, name, label string) (string, error) {
	aside, err := FreeName(files, name, label)
	if err != nil {
		return "", err
	}
	return aside, files.Rename(name, aside)
}

// isHidden reports whether a Watcher passes over a file or folder with this name.
func isHidden(base string) bool { return strings.HasPrefix(base, ".") }
