package pack

import (
	"cmp"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/halfcell/halfcell/internal/format/song"
	"github.com/halfcell/halfcell/internal/store/memfs"
)

// This file is for the assets of a game written in Go, which need not even have a manifest.

var notInID = regexp.MustCompile(`[^a-z0-9_-]+`)

// GoManifest returns the pack.toml that stands in for a missing one, in the assets of a program with a name.
func GoManifest(program string) []byte {
	const longestID = 64
	id := strings.Trim(notInID.ReplaceAllString(strings.ToLower(program), "-"), "-_")
	id = cmp.Or(id[:min(len(id), longestID)], "game")
	const text = "format = %d\nid = %q\ngo = true\nfresh_seed = true\ncharset = \"unicode\"\n"
	return fmt.Appendf(nil, text, manifestVersion, id)
}

// rememberSounds gives a new pack what GoSound needs of the one that it is an edit of.
func (p *Pack) rememberSounds(before *Pack) {
	p.unedited = before.unedited
	if p.Go && before.Files == nil {
		p.unedited = p.Sounds
	}
}

// GoSound returns the sound that a game in Go asks for by name, or nil. One that an edit or a mod has renamed or
// removed is as it was at first: no check can see that the game's code needs it.
func (p *Pack) GoSound(name string) *song.Sound { return cmp.Or(p.Sounds[name], p.unedited[name]) }

// WithManifest returns fsys if the pack in it has a manifest, and otherwise its files with the given
// one. A nil fsys has no files.
func WithManifest(fsys fs.FS, manifest []byte) fs.FS {
	completed := memfs.FS{ManifestFile: manifest}
	if fsys == nil {
		return completed
	}
	files, err := Read(fsys, "")
	_, hasManifest := files[ManifestFile]
	if err != nil || hasManifest { // the next to read it reports the error
		return fsys
	}
	for key, file := range files {
		completed[key] = file.Data
	}
	return completed
}
