package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// The limits on one pack.
const (
	MaxFiles = 20_000
	MaxBytes = 512 << 20

	maxZipPath = 1024 // bytes; each folder in a path costs as much as the path
)

// Files holds a pack's files in memory, by their path inside the pack. The top folder and
// the extension of each such path are in lower case, however they were saved.
type Files map[string]File

// File is one of a pack's files.
type File = compile.File

// The files at the top of a pack.
const (
	manifestFile = "pack.toml"
	rulesFile    = "game.rules"
)

// extensions lists what each folder of a pack can hold. Anything else is passed over.
var extensions = map[string][]string{
	"sprites":  {".sprite", ".txt"},
	"actors":   {".actor", ".duhasm"},
	"levels":   {".level"},
	"dialogue": {".talk"},
	"meshes":   {".obj"},
	"sound":    {".song", ".effects"},
	"text":     {".toml"},
	"programs": {".duhasm"},
}

// Open reads the files of a folder or a zip. Links cannot lead out of a folder.
func Open(name string) (Files, error) {
	fsys, closer, err := OpenFS(name)
	if err != nil {
		return nil, err
	}
	defer closer.Close()
	return Read(fsys, name)
}

// OpenFS opens a folder or a zip for Read.
func OpenFS(name string) (fs.FS, io.Closer, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, cause(err))
	}
	if info.IsDir() {
		root, err := os.OpenRoot(name)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", name, cause(err))
		}
		return root.FS(), root, nil
	}
	archive, err := zip.OpenReader(name)
	if errors.Is(err, zip.ErrFormat) {
		return nil, nil, fmt.Errorf("%s: this is neither a folder nor a whole zip", name)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", name, cause(err))
	}
	err = tidyNames(archive.File)
	if err != nil {
		archive.Close()
		return nil, nil, fmt.Errorf("%s: %w", name, err)
	}
	return archive, archive, nil
}

// tidyNames makes the names in a zip those of an fs.FS, unless they are past a limit.
func tidyNames(files []*zip.File) error {
	if len(files) > MaxFiles {
		return fmt.Errorf("past the limit of %d files in a pack", MaxFiles)
	}
	for _, file := range files {
		if len(file.Name) > maxZipPath {
			return fmt.Errorf("a path is past the limit of %d bytes", maxZipPath)
		}
		if !utf8.ValidString(file.Name) { // the format's other encoding, which Windows writes
			file.Name, _ = charmap.CodePage437.NewDecoder().String(file.Name)
		}
		file.Name = strings.ReplaceAll(file.Name, `\`, "/") // as PowerShell writes them
	}
	return nil
}

// cause strips the operation and the path from an error, for a message that has its own.
func cause(err error) error {
	failure, ok := errors.AsType[*fs.PathError](err)
	if ok {
		return failure.Err
	}
	return err
}

// Read reads a pack's files from fsys, such as an embed.FS. They may be inside one folder,
// or one in another. Errors show each file's path under name.
func Read(fsys fs.FS, name string) (Files, error) {
	top := findTop(fsys, ".")
	found, err := list(fsys, top, name)
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, from := range found {
		key, shown := keyOf(top, from), filepath.Join(name, from)
		if other, taken := files[key]; taken {
			return nil, syntax.Span{File: shown}.OldErrorf("this is the same file as %s on a system that ignores case", other.Path)
		}
		data, err := readFile(fsys, from)
		if err != nil {
			return nil, syntax.Span{File: shown}.OldErrorf("%v", cause(err))
		}
		files[key] = File{Path: shown, Data: data}
	}
	return files, nil
}

// isClutter reports whether a file or folder is one that a system or an editor adds unasked.
func isClutter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// findTop returns the folder that the pack starts in: dir, unless that has no file of a pack
// and only one folder, which is not itself a part of a pack.
func findTop(fsys fs.FS, dir string) string {
	entries, _ := fs.ReadDir(fsys, dir) // list reports the error
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return isClutter(e.Name()) || !e.IsDir() && keyOf(".", e.Name()) == ""
	})
	if len(entries) == 1 && entries[0].IsDir() && extensions[strings.ToLower(entries[0].Name())] == nil {
		return findTop(fsys, path.Join(dir, entries[0].Name()))
	}
	return dir
}

// keyOf returns the key in Files of a path in the file system, or "" if a pack has no use for it.
func keyOf(top, from string) string {
	inside := norm.NFC.String(strings.TrimPrefix(from, top+"/"))
	folder, rest, nested := strings.Cut(inside, "/")
	folder, ext := strings.ToLower(folder), path.Ext(rest)
	switch {
	case !nested && (folder == manifestFile || folder == rulesFile):
		return folder
	case nested && slices.Contains(extensions[folder], strings.ToLower(ext)):
		return folder + "/" + strings.TrimSuffix(rest, ext) + strings.ToLower(ext)
	}
	return ""
}

// list returns the paths of a pack's files, having checked their sizes against the limits.
func list(fsys fs.FS, top, name string) ([]string, error) {
	var found []string
	var total int64
	err := fs.WalkDir(fsys, top, func(from string, entry fs.DirEntry, err error) error {
		at := syntax.Span{File: filepath.Join(name, from)}
		if err != nil {
			return at.OldErrorf("%v", cause(err))
		}
		isLink := entry.Type()&fs.ModeSymlink != 0
		isStray := (entry.IsDir() || isLink) && path.Dir(from) == top && keyOf(top, from) == "" && extensions[strings.ToLower(entry.Name())] == nil
		if from != top && (isClutter(entry.Name()) || isStray) {
			if entry.IsDir() {
				return fs.SkipDir
			}
			return nil
		}
		if entry.IsDir() || keyOf(top, from) == "" && (!isLink || path.Ext(from) != "") {
			return nil
		}
		info, err := fs.Stat(fsys, from)
		if isLink && (err != nil || !info.Mode().IsRegular()) {
			return at.OldErrorf("a link must lead to a file inside the pack; put a copy here")
		}
		if keyOf(top, from) == "" {
			return nil
		}
		if err != nil {
			return at.OldErrorf("%v", cause(err))
		}
		found, total = append(found, from), total+info.Size()
		switch {
		case !info.Mode().IsRegular():
			return at.OldErrorf("this is not a plain file")
		case info.Size() > syntax.MaxFileSize || info.Size() < 0:
			return at.OldErrorf("%v", syntax.ErrTooLarge)
		case len(found) > MaxFiles || total > MaxBytes:
			return syntax.Span{File: name}.OldErrorf("past the limit of %d files and %d MiB in a pack", MaxFiles, MaxBytes>>20)
		}
		return nil
	})
	return found, err
}

func readFile(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	// Room for all of it at once: growing would leave holes that a large pack cannot afford.
	data := bytes.NewBuffer(make([]byte, 0, min(max(info.Size(), 0), syntax.MaxFileSize)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(f, syntax.MaxFileSize+1))
	if data.Len() > syntax.MaxFileSize {
		return nil, syntax.ErrTooLarge
	}
	return data.Bytes(), err
}
