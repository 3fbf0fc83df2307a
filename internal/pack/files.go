package pack

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/compile"
	"github.com/halfcell/halfcell/internal/store/memfs"
)

// File is one of a pack's files. Its Path is what errors call it.
type File = compile.File

// Files holds a pack's files in memory, by their key: their path inside the pack, with its top
// folder and its extension in lower case, however they were saved.
type Files map[string]File

func isIn(folder, key string) bool {
	rest, hasName := strings.CutPrefix(key, folder)
	return hasName && strings.HasPrefix(rest, "/")
}

// keysIn returns the keys of the files in a folder, sorted.
func (files Files) keysIn(folder string) []string {
	var keys []string
	for key := range files {
		if isIn(folder, key) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// sameIn reports whether files and others have the same files in a folder.
func (files Files) sameIn(folder string, others Files) bool {
	keys := files.keysIn(folder)
	differs := func(key string) bool {
		return files[key].Path != others[key].Path || !bytes.Equal(files[key].Data, others[key].Data)
	}
	return slices.Equal(keys, others.keysIn(folder)) && !slices.ContainsFunc(keys, differs)
}

// Programs returns the pack's DUHASM programs, under "programs".
func (files Files) Programs() fs.FS {
	programs := memfs.FS{}
	for _, key := range files.keysIn("programs") {
		programs[key] = files[key].Data
	}
	return programs
}

func (files Files) catalogues() []i18n.File {
	var catalogues []i18n.File
	for _, key := range files.keysIn("text") {
		catalogues = append(catalogues, i18n.File{Name: files[key].Path, Data: files[key].Data})
	}
	return catalogues
}

// library finds the DUHASM that a USE line names, in the actors folder or else in the scripts folder.
func (files Files) library(name, _ string) (shownPath string, text []byte, err error) {
	var known []string
	for _, folder := range [...]string{"actors", "scripts"} {
		file, ok := files[path.Join(folder, strings.TrimSuffix(name, ".duhasm")+".duhasm")]
		if ok {
			return file.Path, file.Data, nil
		}
	}
	for key := range files {
		folder, inside, _ := strings.Cut(key, "/")
		stem, isScript := strings.CutSuffix(inside, ".duhasm")
		if isScript && folder != "programs" {
			known = append(known, stem)
		}
	}
	const missing = "no library %s in the scripts folder or the actors folder"
	problem := syntax.Span{}.Errorf(syntax.MissingFile, missing, syntax.Quote(name))
	return "", nil, problem.Suggest(name, known)
}

// digest returns a short hash of the files that are not in the given folders. How their lines
// end does not count.
func (files Files) digest(leftOut ...string) string {
	hash := sha256.New()
	for _, key := range syntax.Names(files) {
		if slices.ContainsFunc(leftOut, func(folder string) bool { return isIn(folder, key) }) {
			continue
		}
		text := strings.TrimRight(syntax.Decode(files[key].Data), "\n")
		fmt.Fprintf(hash, "%s\x00%s\x00", key, text)
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}
