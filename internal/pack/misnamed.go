package pack

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// Misnamed returns a problem for each file that Read passes over, though it seems meant for the
// pack: its folder or its extension is nearly right, or it is a media file that is too large.
// Errors show each file's path under name.
func Misnamed(fsys fs.FS, name string) []error {
	var problems []error
	top := findTop(fsys, ".")
	visit := func(from string, entry fs.DirEntry, err error) error {
		if err != nil || from == top {
			return nil // Read reports what cannot be listed
		}
		inside := strings.TrimPrefix(from, top+"/")
		if entry.IsDir() && (isClutter(entry.Name()) || meantFolder(inside) == "") {
			return fs.SkipDir
		}
		if entry.IsDir() || isClutter(entry.Name()) {
			return nil
		}
		if keyOf(top, from) != "" {
			problems = append(problems, unreadMedia(fsys, from, filepath.Join(name, from))...)
			return nil
		}
		meant := meantPath(inside)
		if meant != "" {
			file := syntax.Span{File: filepath.Join(name, from)}
			warning := file.Warnf(syntax.IgnoredFile, "the game does not read this file").About(inside)
			warning.Suggestion = meant
			problems = append(problems, warning)
		}
		return nil
	}
	_ = fs.WalkDir(fsys, top, visit) // visit returns no error
	return problems
}

// meantFolder returns the folder of a pack that a path starts with, or nearly, or else "".
func meantFolder(inside string) string {
	first, _, _ := strings.Cut(inside, "/")
	return syntax.Nearest(first, syntax.Names(extensions))
}

// commonExtensions say nothing of a file's being meant for the game.
var commonExtensions = []string{".txt", ".toml", ".duhasm", ".obj", ".wav", ".xm", ".mod"}

// meantPath returns the path at which a file would be read, or "" if it does not seem to be the game's.
func meantPath(inside string) string {
	_, rest, nested := strings.Cut(inside, "/")
	folder := meantFolder(inside)
	if !nested {
		folder, rest = "", inside
	}
	ext := strings.ToLower(path.Ext(rest))
	if strings.HasSuffix(ext, "~") { // an editor's backup
		return ""
	}
	stem := rest[:len(rest)-len(path.Ext(rest))]
	if ext == ".txt" && keyOf(".", path.Join(folder, stem)) != "" { // as Notepad saves it
		return path.Join(folder, stem)
	}
	for _, own := range extensions[folder] {
		isMisspelt := !slices.Contains(commonExtensions, own) && syntax.Nearest(ext, []string{own}) != ""
		if ext == own || isShortFor(ext, own) || isMisspelt {
			return path.Join(folder, stem+own)
		}
	}
	for other, own := range extensions {
		if slices.Contains(own, ext) && !slices.Contains(commonExtensions, ext) {
			return path.Join(other, stem+ext)
		}
	}
	return ""
}

// isShortFor reports whether an extension is another with some letters left out, as .lvl is.
func isShortFor(short, whole string) bool {
	for _, letter := range short {
		var found bool
		_, whole, found = strings.Cut(whole, string(letter))
		if !found {
			return false
		}
	}
	return len(short) >= len(".lvl")
}
