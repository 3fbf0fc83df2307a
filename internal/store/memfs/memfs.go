// Package memfs is a read-only file system in memory, and the open files that one is made of.
package memfs

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// FS holds the contents of files under their slash-separated paths. A folder exists wherever
// a path leads through it.
type FS map[string][]byte

// Open implements fs.FS.
func (f FS) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	data, isFile := f[name]
	if isFile {
		return OpenFile(FileInfo(path.Base(name), len(data), time.Time{}), data), nil
	}
	children := f.children(name)
	if len(children) == 0 && name != "." {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return OpenFolder(FolderInfo(path.Base(name), time.Time{}), children), nil
}

// children describes the files and folders that are directly inside a folder.
func (f FS) children(folder string) []fs.FileInfo {
	prefix := folder + "/"
	if folder == "." {
		prefix = ""
	}
	found := map[string]fs.FileInfo{}
	for name, data := range f {
		rest, isInside := strings.CutPrefix(name, prefix)
		if !isInside {
			continue
		}
		child, _, isFolder := strings.Cut(rest, "/")
		if isFolder {
			found[child] = FolderInfo(child, time.Time{})
		} else {
			found[child] = FileInfo(child, len(data), time.Time{})
		}
	}
	return slices.Collect(maps.Values(found))
}

// FileInfo describes a plain file of a size in bytes.
func FileInfo(name string, size int, modified time.Time) fs.FileInfo {
	return info{name: name, size: int64(size), mode: 0o666, modified: modified}
}

// FolderInfo describes a folder.
func FolderInfo(name string, modified time.Time) fs.FileInfo {
	return info{name: name, mode: fs.ModeDir | 0o777, modified: modified}
}

type info struct {
	name     string
	size     int64
	mode     fs.FileMode
	modified time.Time
}

func (i info) Name() string       { return i.name }
func (i info) Size() int64        { return i.size }
func (i info) Mode() fs.FileMode  { return i.mode }
func (i info) ModTime() time.Time { return i.modified }
func (i info) IsDir() bool        { return i.mode.IsDir() }
func (i info) Sys() any           { return nil }

// OpenFile returns an open file that reads data. It is also an io.ReaderAt and an io.Seeker.
func OpenFile(info fs.FileInfo, data []byte) fs.File {
	return file{Reader: bytes.NewReader(data), info: info}
}

type file struct {
	*bytes.Reader
	info fs.FileInfo
}

func (f file) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f file) Close() error               { return nil }

// OpenFolder returns an open folder that lists children in the order of their names.
func OpenFolder(info fs.FileInfo, children []fs.FileInfo) fs.ReadDirFile {
	entries := make([]fs.DirEntry, len(children))
	for i, child := range children {
		entries[i] = fs.FileInfoToDirEntry(child)
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return &folder{info: info, unread: entries}
}

type folder struct {
	info   fs.FileInfo
	unread []fs.DirEntry
}

func (f *folder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *folder) Close() error               { return nil }

func (f *folder) Read([]byte) (int, error) {
	return 0, &fs.PathError{Op: "read", Path: f.info.Name(), Err: errors.New("is a directory")}
}

func (f *folder) ReadDir(count int) ([]fs.DirEntry, error) {
	if count > 0 && len(f.unread) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(f.unread) {
		count = len(f.unread)
	}
	entries := slices.Clip(f.unread[:count])
	f.unread = f.unread[count:]
	return entries, nil
}
