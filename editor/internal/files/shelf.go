package files

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/store"
)

// Shelf is the player's folder of recovery copies. A copy is named HASH.TAG-NAME: a hash of its
// file's whole path, a tag, and the file's name. Each editor has its own tag, so two that are
// open on one file keep a copy each.
type Shelf struct{ home store.Home }

// NewShelf returns the shelf of a home. If that is not set, the shelf holds nothing.
func NewShelf(home store.Home) Shelf { return Shelf{home} }

// PathFor returns where a copy of a file goes, or "" if there is nowhere.
func (s Shelf) PathFor(file, tag string) string {
	if !s.home.IsSet() || file == "" {
		return ""
	}
	absolute, err := s.home.Store.Abs(file)
	if err != nil {
		return ""
	}
	sum := sha256.Sum256([]byte(absolute))
	name := fmt.Sprintf("%x.%s-%s", sum[:6], tag, filepath.Base(file))
	return filepath.Join(s.home.RecoveryDir(), name)
}

func (s Shelf) entries() []fs.DirEntry {
	if !s.home.IsSet() {
		return nil
	}
	entries, _ := s.home.Store.ReadDir(s.home.RecoveryDir()) // there is no folder until a copy is written
	return entries
}

// copiesOf returns the paths of the copies that there are of a file.
func (s Shelf) copiesOf(file string) []string {
	var copies []string
	for _, entry := range s.entries() {
		_, afterHash, _ := strings.Cut(entry.Name(), ".")
		tag, _, _ := strings.Cut(afterHash, "-")
		kept := s.PathFor(file, tag)
		if filepath.Base(kept) == entry.Name() {
			copies = append(copies, kept)
		}
	}
	return copies
}

// Discard removes the first of the copies of a file.
func (s Shelf) Discard(file string) {
	copies := s.copiesOf(file)
	if len(copies) > 0 {
		_ = s.home.Store.Remove(copies[0]) // one that stays is only offered again
	}
}

// Leftovers returns the keys of a pack's files that have a copy, among them those of new sprites,
// levels and sounds that were never saved.
func (s Shelf) Leftovers(work *workspace.Workspace) []string {
	var keys []string
	for _, entry := range s.entries() {
		_, name, _ := strings.Cut(entry.Name(), "-")
		candidates := append(syntax.Names(work.Pack().Files), "sprites/"+name, "levels/"+name, "sound/"+name)
		for _, key := range candidates {
			if !strings.EqualFold(path.Base(key), name) || slices.Contains(keys, key) {
				continue
			}
			copies := s.copiesOf(work.Destination(key))
			if len(copies) > 0 {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// recoveryCopy is a file on the shelf, and what it was last known to hold. The zero value is none.
type recoveryCopy struct {
	path string
	text []byte
}

// remove deletes a copy and forgets it. The file stays if another editor has written more to it.
func (s Shelf) remove(c *recoveryCopy) {
	text, err := store.ReadFile(s.home.Store, c.path)
	if err == nil && bytes.Equal(text, c.text) {
		_ = s.home.Store.Remove(c.path) // one that stays is only offered again
	}
	*c = recoveryCopy{}
}
