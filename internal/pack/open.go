package pack

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/store"
	"golang.org/x/text/encoding/charmap"
)

// maxZipPath is in bytes. Each folder in a path takes as much memory as the whole path.
const maxZipPath = 1024

// LongPaths returns a problem for each file whose key is longer than a path in a zip may be.
func (files Files) LongPaths() []error {
	var problems []error
	for _, key := range syntax.Names(files) {
		if len(key) > maxZipPath {
			const problem = "the path is past the limit of %d bytes for a zip"
			problems = append(problems, syntax.Span{File: files[key].Path}.Warnf(syntax.OverLimit, problem, maxZipPath))
		}
	}
	return problems
}

// Open reads the files of a folder or a zip on the disk.
func Open(name string) (Files, error) { return OpenIn(store.Disk{}, name) }

// OpenIn reads the files of a folder or a zip in a store. Links cannot lead out of a folder.
func OpenIn(from store.Store, name string) (Files, error) {
	fsys, closer, err := openFS(from, name)
	if err != nil {
		return nil, err
	}
	defer closer.Close()
	return Read(fsys, name)
}

// OpenFS opens a folder or a zip on the disk, for Read.
func OpenFS(name string) (fs.FS, io.Closer, error) { return openFS(store.Disk{}, name) }

func openFS(from store.Store, name string) (fs.FS, io.Closer, error) {
	info, err := from.Stat(name)
	if err != nil {
		return nil, nil, unreadable(name, err)
	}
	if info.IsDir() {
		return from.Confine(name), io.NopCloser(nil), nil
	}
	file, err := from.Open(name)
	if err != nil {
		return nil, nil, unreadable(name, err)
	}
	archive, err := ReadZip(name, file.(io.ReaderAt), info.Size())
	if err != nil {
		file.Close()
		return nil, nil, err
	}
	return archive, file, nil
}

// ReadZip reads a zip's list of files, and makes their names those of an fs.FS.
func ReadZip(name string, file io.ReaderAt, size int64) (*zip.Reader, error) {
	at := syntax.Span{File: name}
	archive, err := zip.NewReader(file, size)
	if errors.Is(err, zip.ErrFormat) {
		return nil, at.Errorf(syntax.Unreadable, "this is neither a folder nor a whole zip")
	}
	if err != nil {
		return nil, unreadable(name, err)
	}
	if len(archive.File) > MaxFiles {
		return nil, at.Errorf(syntax.OverLimit, "past the limit of %d files in a pack", MaxFiles)
	}
	for _, entry := range archive.File {
		if len(entry.Name) > maxZipPath {
			return nil, at.Errorf(syntax.OverLimit, "a path is past the limit of %d bytes", maxZipPath)
		}
		if !utf8.ValidString(entry.Name) { // it is in the format's other encoding, which Windows writes
			entry.Name, _ = charmap.CodePage437.NewDecoder().String(entry.Name)
		}
		entry.Name = strings.ReplaceAll(entry.Name, `\`, "/") // as PowerShell writes them
	}
	return archive, nil
}

// unreadable returns the error for a file that the system could not read, which wraps its cause.
func unreadable(name string, err error) error {
	cause := err
	failure, namesPath := errors.AsType[*fs.PathError](err)
	if namesPath {
		cause = failure.Err
	}
	problem := syntax.Span{File: name}.Errorf(syntax.Unreadable, "%v", cause)
	problem.Cause = cause
	return problem
}
