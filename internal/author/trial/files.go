// Package trial checks and plays an author's tests of a game. Package scenario has their grammar, and
// docs/playtests.md teaches it.
//
// Find gives a pack's files of tests, and Check their problems. Read makes a Test of each test in a
// file, and Test.Run plays it with no terminal and no clock.
package trial

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// The limits on a pack's tests.
const (
	maxFiles       = 1000
	maxBytes       = 16 << 20 // of all the files
	maxReplayBytes = 64 << 20 // of all the replays that they name
	maxTests       = 1000     // in a file
	maxLines       = 1000     // the steps and expectations of a test
)

// File is a file of tests. It is no part of a pack's Files, since the game does not read it.
type File struct {
	Path   string // what problems call it
	Data   []byte
	Inside string // its path in Pack
	Pack   fs.FS  // the top folder of its pack, for the replays that it names
}

// Find returns the files of tests of the pack in fsys, in the order of their paths. Each Path is under
// name. The error joins a problem for each file that cannot be read.
func Find(fsys fs.FS, name string) ([]File, error) {
	top := pack.Top(fsys)
	inPack, err := fs.Sub(fsys, top)
	if err != nil {
		return nil, err
	}
	f := finder{pack: inPack, name: filepath.Join(name, top)}
	_ = fs.WalkDir(inPack, ".", f.visit) // visit keeps the problems
	return f.files, errors.Join(f.problems...)
}

type finder struct {
	pack fs.FS
	name string // of pack, in problems

	files    []File
	bytes    int
	problems []error
}

// visit is an fs.WalkDirFunc.
func (f *finder) visit(inside string, entry fs.DirEntry, err error) error {
	at := syntax.Span{File: filepath.Join(f.name, inside)}
	top, _, _ := strings.Cut(inside, "/")
	switch {
	case inside == ".":
		return nil // pack.Read reports what cannot be listed
	case err != nil:
		f.problems = append(f.problems, at.Errorf(syntax.Unreadable, "%v", causeOf(err)))
		return nil
	case entry.IsDir() && !strings.EqualFold(top, scenario.Folder):
		return fs.SkipDir
	case entry.IsDir() || !scenario.IsTest(inside):
		return nil
	}
	data, err := ReadPlainFile(f.pack, inside)
	if err != nil {
		f.problems = append(f.problems, at.Errorf(syntax.Unreadable, "%v", err))
	} else {
		f.files = append(f.files, File{Path: at.File, Data: data, Inside: inside, Pack: f.pack})
	}
	f.bytes += len(data)
	if len(f.files)+len(f.problems) <= maxFiles && f.bytes <= maxBytes {
		return nil
	}
	const problem = "past the limit of %d files and %d MiB of tests in a pack"
	f.problems = append(f.problems, at.Errorf(syntax.OverLimit, problem, maxFiles, maxBytes>>20))
	f.files = nil
	return fs.SkipAll
}

var errNotPlain = errors.New("this is not a plain file")

// ReadPlainFile refuses what could keep a reader waiting, such as a pipe. Its error does not name the file.
func ReadPlainFile(fsys fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return nil, causeOf(err)
	}
	if !info.Mode().IsRegular() {
		return nil, errNotPlain
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, causeOf(err)
	}
	defer file.Close()
	return syntax.ReadAll(file)
}

// causeOf returns an error of the system without the path that it names.
func causeOf(err error) error {
	failure, namesPath := errors.AsType[*fs.PathError](err)
	if namesPath {
		return failure.Err
	}
	return err
}

// beside returns the place of a file whose path starts from the folder of f. Its Data is not read.
func (f File) beside(relative string) File {
	relative = strings.ReplaceAll(relative, `\`, "/")
	return File{
		Path:   filepath.Join(filepath.Dir(f.Path), relative),
		Inside: path.Join(path.Dir(f.Inside), relative),
		Pack:   f.Pack,
	}
}
