package lsp

import (
	"cmp"
	"io/fs"
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/store"
)

// This file finds which other files a document belongs with.

// home tells one project from another.
type home struct {
	root string // a folder; for a stray, the file itself
	sort sort
}

// sort is what a project is.
type sort uint8

const (
	wholePack sort = iota
	modOfPack      // a mod, for a pack that the server knows
	loose          // files that are laid out as a pack's, but may lack much that they refer to
	programs       // the DUHASM in a folder that is no pack's
	stray          // one file
)

// locate returns the home of a file, and its key there. The key is "" if the file is none of the engine's.
func (s *server) locate(name string) (home, string) {
	var nearest string // of the folders that would be a pack with the file in it
	for root, key := range possibleRoots(name) {
		switch {
		case isInMods(root) && s.baseOf(root) != nil:
			return home{root, modOfPack}, key
		case s.hasManifest(root):
			return home{root, wholePack}, key
		case nearest == "" && s.looksLikePack(root, key):
			nearest = root
		}
	}
	key := cmp.Or(pack.KeyAlone(filepath.Base(name)), keyOf(path.Join(scenario.Folder, filepath.Base(name))))
	if nearest != "" {
		within, _ := inside(nearest, name)
		key = keyOf(within)
	}
	switch {
	case nearest != "" && s.baseOf(nearest) != nil:
		return home{nearest, modOfPack}, key
	case nearest != "":
		return home{nearest, loose}, key
	case path.Ext(key) == ".duhasm":
		return home{filepath.Dir(name), programs}, key
	}
	return home{name, stray}, key
}

// keyOf is pack.KeyOf that also has a key for a file of tests, which is its path.
func keyOf(inside string) string {
	if scenario.IsTest(inside) {
		return inside
	}
	return pack.KeyOf(inside)
}

// possibleRoots yields the folders above a file, nearest first, that would have a use for it if they were
// packs, with its key in each.
func possibleRoots(name string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for below := name; below != filepath.Dir(below); below = filepath.Dir(below) {
			within, _ := inside(filepath.Dir(below), name)
			key := keyOf(within)
			if key != "" && !yield(filepath.Dir(below), key) {
				return
			}
		}
	}
}

func (s *server) hasManifest(root string) bool {
	entries, _ := s.Store.ReadDir(root) // a folder that is not there has none
	isManifest := func(entry fs.DirEntry) bool { return pack.KeyOf(entry.Name()) == pack.ManifestFile }
	return slices.ContainsFunc(entries, isManifest) || s.documents[filepath.Join(root, pack.ManifestFile)] != nil
}

// looksLikePack reports whether a folder that has a file with a key, and no manifest, is meant for the engine.
// Many a folder has scripts or text for other reasons.
func (s *server) looksLikePack(root, key string) bool {
	hasFolder := func(name string) bool { return store.IsDir(s.Store, filepath.Join(root, name)) }
	isEngines := path.Ext(key) != ".duhasm" && pack.KeyAlone(path.Base(key)) != ""
	return isEngines || slices.ContainsFunc([]string{"sprites", "actors", "levels"}, hasFolder)
}

// isInMods reports whether a folder is where a player's own mod is kept.
func isInMods(root string) bool { return filepath.Base(filepath.Dir(root)) == "mods" }

// base is a pack that mods are for.
type base struct {
	builtin fs.FS  // nil for one in the store
	name    string // its path, or the id of one that is built in
}

// baseOf returns the pack that a folder would be a mod of, or nil if none is known: the one whose id is the
// name of a player's own mod, or else the one that the editor's setting "pack" names.
func (s *server) baseOf(root string) *base {
	if isInMods(root) {
		for _, candidate := range s.knownPacks() {
			if candidate.name != root && s.idOf(candidate) == filepath.Base(root) {
				return &candidate
			}
		}
		return nil
	}
	settings, _ := s.client.InitializationOptions.(map[string]any)
	name, _ := settings["pack"].(string)
	return s.namedPack(name)
}

// namedPack returns the built-in game with an id, or else the pack at a path from the editor's folder. It is nil
// for the name "".
func (s *server) namedPack(name string) *base {
	for _, game := range s.Builtin {
		if s.idOf(base{builtin: game}) == name {
			return &base{builtin: game, name: name}
		}
	}
	folders := s.workspaceFolders()
	switch {
	case name == "":
		return nil
	case !filepath.IsAbs(name) && len(folders) > 0:
		name = filepath.Join(folders[0], name)
	}
	return &base{name: name}
}

// knownPacks returns the packs that a player's own mod may be for: the editor's folders, and the built-in games.
func (s *server) knownPacks() []base {
	var known []base
	for _, folder := range s.workspaceFolders() {
		known = append(known, base{name: folder})
	}
	for _, game := range s.Builtin {
		known = append(known, base{builtin: game, name: s.idOf(base{builtin: game})})
	}
	return known
}

func (s *server) workspaceFolders() []string {
	var folders []string
	for _, folder := range s.client.WorkspaceFolders {
		folders = append(folders, thisSystem.pathOf(folder.URI))
	}
	if len(folders) == 0 && s.client.RootURI != nil {
		folders = append(folders, thisSystem.pathOf(*s.client.RootURI))
	}
	return slices.DeleteFunc(folders, func(folder string) bool { return folder == "" })
}

// idOf returns a pack's id, or "" if it has none that can be read.
func (s *server) idOf(b base) string {
	fsys := b.builtin
	if fsys == nil {
		fsys = s.Store.Confine(b.name)
	}
	manifest, _ := fs.ReadFile(fsys, pack.ManifestFile)
	return pack.IDOf(manifest)
}

// read returns the files of a base. The paths of those that are built in are not absolute.
func (b base) read(from store.Store) (pack.Files, error) {
	if b.builtin != nil {
		return pack.Read(b.builtin, b.name)
	}
	return pack.OpenIn(from, b.name)
}

// readPrograms returns the DUHASM files that are in a folder itself. One that cannot be read is left out.
func readPrograms(from store.Store, folder string) pack.Files {
	files := pack.Files{}
	entries, _ := from.ReadDir(folder)
	for _, entry := range entries {
		key, name := pack.KeyAlone(entry.Name()), filepath.Join(folder, entry.Name())
		if !strings.HasSuffix(key, ".duhasm") || !entry.Type().IsRegular() {
			continue
		}
		data, err := store.ReadFile(from, name)
		if err == nil {
			files[key] = pack.File{Path: name, Data: data}
		}
	}
	return files
}
