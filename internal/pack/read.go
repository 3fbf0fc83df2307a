package pack

import (
	"bytes"
	"io"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/format/syntax"
)

// The limits on one pack's files.
const (
	MaxFiles = 20_000
	MaxBytes = 512 << 20
)

// Read reads a pack's files from fsys, such as an embed.FS. They may be inside one folder,
// or one in another. Errors show each file's path under name.
func Read(fsys fs.FS, name string) (Files, error) {
	l := lister{fsys: fsys, top: findTop(fsys, "."), name: name}
	err := fs.WalkDir(fsys, l.top, l.visit)
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, from := range l.found {
		key := keyOf(l.top, from)
		shown := filepath.Join(name, from)
		if other, taken := files[key]; taken {
			const problem = "this is the same file as %s on a system that ignores case"
			return nil, syntax.Span{File: shown}.Errorf(syntax.Duplicate, problem, other.Path)
		}
		data, err := readFile(fsys, from)
		if err != nil {
			return nil, unreadable(shown, err)
		}
		files[key] = File{Path: shown, Data: data}
	}
	return files, nil
}

// lister finds a pack's files, and checks their sizes against the limits before any is read.
type lister struct {
	fsys fs.FS
	top  string // the folder that the pack starts in
	name string // of fsys, in errors

	found []string
	bytes int64
}

// visit is an fs.WalkDirFunc.
func (l *lister) visit(from string, entry fs.DirEntry, err error) error {
	at := syntax.Span{File: filepath.Join(l.name, from)}
	if err != nil {
		return unreadable(at.File, err)
	}
	isIgnored := l.ignores(from, entry)
	if isIgnored && entry.IsDir() {
		return fs.SkipDir
	}
	isUsed := keyOf(l.top, from) != ""
	mayLinkToFolder := isLink(entry) && path.Ext(from) == ""
	if isIgnored || entry.IsDir() || !isUsed && !mayLinkToFolder {
		return nil
	}
	if isUsed && song.IsMedia(from) && (isRenderedSong(l.fsys, from) || whyUnread(l.fsys, from) != nil) {
		return nil
	}

	info, err := l.stat(from, entry)
	switch {
	case isLink(entry) && (err != nil || !info.Mode().IsRegular()):
		return at.Errorf(syntax.Unreadable, "a link must lead to a file inside the pack").Advise("put a copy here")
	case !isUsed:
		return nil
	case err != nil:
		return unreadable(at.File, err)
	}
	return l.add(from, info, at)
}

// stat describes the file that an entry leads to. Only a link needs another look at the file system.
func (l *lister) stat(from string, entry fs.DirEntry) (fs.FileInfo, error) {
	if isLink(entry) {
		return fs.Stat(l.fsys, from)
	}
	return entry.Info()
}

func isLink(entry fs.DirEntry) bool { return entry.Type()&fs.ModeSymlink != 0 }

// ignores reports whether an entry, and all that is under it, is none of the pack's business:
// clutter, or a folder or link at the top that has no name that a pack uses.
func (l *lister) ignores(from string, entry fs.DirEntry) bool {
	if from == l.top {
		return false
	}
	if isClutter(entry.Name()) {
		return true
	}
	hasKnownName := isPackFolder(entry.Name()) || keyOf(l.top, from) != ""
	return path.Dir(from) == l.top && (entry.IsDir() || isLink(entry)) && !hasKnownName
}

func (l *lister) add(from string, info fs.FileInfo, at syntax.Span) error {
	l.found = append(l.found, from)
	l.bytes += info.Size()
	switch {
	case !info.Mode().IsRegular():
		return at.Errorf(syntax.Unreadable, "this is not a plain file")
	case info.Size() > syntax.MaxFileSize || info.Size() < 0:
		return at.Errorf(syntax.OverLimit, "%v", syntax.ErrTooLarge)
	case len(l.found) > MaxFiles || l.bytes > MaxBytes:
		return tooManyFiles(l.name)
	}
	return nil
}

func tooManyFiles(pack string) error {
	const problem = "past the limit of %d files and %d MiB in a pack"
	return syntax.Span{File: pack}.Errorf(syntax.OverLimit, problem, MaxFiles, MaxBytes>>20)
}

func readFile(fsys fs.FS, name string) ([]byte, error) {
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	// Room for all of it at once: growing would leave holes that a large pack cannot afford.
	size := min(max(info.Size(), 0), syntax.MaxFileSize)
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, syntax.MaxFileSize+1))
	if data.Len() > syntax.MaxFileSize {
		return nil, syntax.ErrTooLarge
	}
	return data.Bytes(), err
}
