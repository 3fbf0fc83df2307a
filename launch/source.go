package launch

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
)

// This file finds the folder that a game's assets were embedded from.

// goRunPath matches where "go run" puts a program: in a temporary folder, or in the build cache.
var goRunPath = regexp.MustCompile(`/go-build\d+/b\d+/exe/[^/]+$|/[0-9a-f]{64}-d/[^/]+$`)

func isUnderGoRun() bool {
	program, err := os.Executable()
	return err == nil && goRunPath.MatchString(filepath.ToSlash(program))
}

// sourceDepth is how many folders down from the program's own its assets are looked for.
const sourceDepth = 2

// findSource returns the folder, at or under that of a source file, that holds exactly the same
// assets as files. It returns "" if there is none.
func findSource(files fs.FS, sourceFile string) string {
	if files == nil {
		return ""
	}
	embedded, err := pack.Read(files, "")
	if err != nil || len(embedded) == 0 {
		return ""
	}
	for _, dir := range foldersOf(sourceFile) {
		found := findPack(embedded, dir, sourceDepth)
		if found != "" {
			return shortened(found)
		}
	}
	return ""
}

// foldersOf returns where a source file may be. With -trimpath its name starts with its module's path
// in place of a folder, so each of its endings is tried from the working folder.
func foldersOf(sourceFile string) []string {
	if filepath.IsAbs(sourceFile) {
		return []string{filepath.Dir(sourceFile)}
	}
	var folders []string
	for rest := sourceFile; rest != ""; _, rest, _ = strings.Cut(rest, "/") {
		_, err := os.Stat(rest)
		if err == nil {
			folders = append(folders, filepath.Dir(rest))
		}
	}
	return folders
}

// findPack returns the folder, at most depth under dir, whose pack has just the wanted files, or "".
func findPack(wanted pack.Files, dir string, depth int) string {
	if holdsPack(dir, wanted) {
		return dir
	}
	if depth == 0 {
		return ""
	}
	entries, _ := os.ReadDir(dir) // a folder that cannot be read is not the one
	for _, entry := range entries {
		if !entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		found := findPack(wanted, filepath.Join(dir, entry.Name()), depth-1)
		if found != "" {
			return found
		}
	}
	return ""
}

func holdsPack(dir string, wanted pack.Files) bool {
	_, err := os.Stat(filepath.Join(dir, syntax.Names(wanted)[0]))
	if err != nil {
		return false
	}
	found, err := pack.Open(dir)
	return err == nil && maps.EqualFunc(found, wanted, func(a, b pack.File) bool { return bytes.Equal(a.Data, b.Data) })
}

// shortened returns a path from the working folder, if it is inside that, for errors to show.
func shortened(path string) string {
	working, _ := os.Getwd() // without it there is no shorter path
	relative, err := filepath.Rel(working, path)
	if err != nil || !filepath.IsLocal(relative) {
		return path
	}
	return relative
}
