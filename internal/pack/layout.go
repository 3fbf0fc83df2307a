package pack

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/actor"
	"github.com/halfcell/halfcell/internal/format/art"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/format/talk"
	"golang.org/x/text/unicode/norm"
)

// This file says which files make up a pack, and where each kind goes.

// The files at the top of a pack. Their names are also their keys in Files.
const (
	ManifestFile = "pack.toml"
	RulesFile    = "game.rules"
)

// extensions lists what each folder of a pack can hold. Anything else is passed over.
var extensions = map[string][]string{
	"sprites":  {".sprite", ".txt"},
	"actors":   {".actor", ".duhasm"},
	"scripts":  {".duhasm"},
	"levels":   {".level"},
	"dialogue": {".talk"},
	"meshes":   {".obj"},
	"sound":    {".song", ".effects", ".wav", ".xm", ".mod"},
	"text":     {".toml"},
	"programs": {".duhasm"},
}

// tables holds, by extension, the grammars of the files that count towards a pack's limit on
// statements. Songs and meshes have small limits of their own.
var tables = map[string]*syntax.Table{
	".sprite": art.SpriteTable,
	".level":  level.Table,
	".actor":  actor.Table,
	".rules":  rules.Table,
	".talk":   talk.Table,
}

// isPackFolder reports whether a pack can have a folder of that name at its top.
func isPackFolder(name string) bool { return extensions[strings.ToLower(name)] != nil }

// isClutter reports whether a file or folder is one that a system or an editor adds unasked.
func isClutter(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// findTop returns the folder that the pack starts in: dir, unless that has no file of a pack
// and only one folder, which is not itself a part of a pack.
func findTop(fsys fs.FS, dir string) string {
	entries, _ := fs.ReadDir(fsys, dir) // listing the files reports the error
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return isClutter(e.Name()) || !e.IsDir() && keyOf(".", e.Name()) == ""
	})
	if len(entries) == 1 && entries[0].IsDir() && !isPackFolder(entries[0].Name()) {
		return findTop(fsys, path.Join(dir, entries[0].Name()))
	}
	return dir
}

// Top returns the folder of fsys that its pack starts in.
func Top(fsys fs.FS) string { return findTop(fsys, ".") }

// keyOf returns the key in Files of a path in a file system where the pack starts at top, or ""
// if a pack has no use for that file.
func keyOf(top, from string) string {
	inside := norm.NFC.String(strings.TrimPrefix(from, top+"/"))
	first, rest, isInFolder := strings.Cut(inside, "/")
	first = strings.ToLower(first)
	ext := path.Ext(rest)
	switch {
	case !isInFolder && (first == ManifestFile || first == RulesFile):
		return first
	case isInFolder && slices.Contains(extensions[first], strings.ToLower(ext)):
		return first + "/" + strings.TrimSuffix(rest, ext) + strings.ToLower(ext)
	}
	return ""
}

// KeyOf returns the key in Files of a path inside a pack, with slashes, or "" if Read would pass over that file.
func KeyOf(inside string) string {
	if slices.ContainsFunc(strings.Split(inside, "/"), isClutter) {
		return ""
	}
	return keyOf(".", inside)
}

// KeyAlone returns the key that a file with a name would have in the folder for its kind, or "" if it has no
// extension of the engine's own. DUHASM is taken for a console's program.
func KeyAlone(name string) string {
	ext := strings.ToLower(path.Ext(name))
	switch {
	case ext == ".duhasm":
		return KeyOf("programs/" + name)
	case ext == path.Ext(RulesFile):
		return RulesFile
	case slices.Contains(commonExtensions, ext):
		return ""
	}
	for folder, own := range extensions {
		if slices.Contains(own, ext) {
			return KeyOf(folder + "/" + name)
		}
	}
	return ""
}
