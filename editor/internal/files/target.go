// Package files sees that an editor's work is not lost. It saves, asks before anything is given
// up or written over, and keeps a recovery copy of what has not been saved. All of that goes
// through the studio's store.
package files

import (
	"bytes"
	"cmp"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/pack/workspace"
)

// Target is a file that work can be saved to.
type Target struct {
	Path string // that saving writes; "" if there is nowhere
	Key  string // in the pack's Files; "" if it is no part of the pack

	expected []byte // what Path held when it was last read or written; nil if it did not exist
	replaces string // a file that this one takes the place of when it is first saved, or ""
}

// NewTarget returns a file that is in no pack, and is not expected to exist.
func NewTarget(path string) *Target { return &Target{Path: path} }

// ExistingTarget returns a file that is in no pack, and has just been found to hold data.
func ExistingTarget(path string, data []byte) *Target {
	return &Target{Path: path, expected: keep(data)}
}

// PackTarget returns where an edit of a key in the pack's Files goes. The key need not be there yet.
func PackTarget(work *workspace.Workspace, key string) *Target {
	t := &Target{Path: work.Destination(key), Key: key}
	if loaded, ok := work.Pack().Files[key]; ok && loaded.Path == t.Path {
		t.expected = keep(loaded.Data)
	}
	return t
}

// keep returns a copy of a file's contents. It is not nil, even for an empty file.
func keep(data []byte) []byte { return append([]byte{}, data...) }

// Name returns the name of the file, without its folder.
func (t *Target) Name() string { return filepath.Base(cmp.Or(t.Path, t.Key)) }

// Converted returns the file of the same name with another extension. Two files of a pack cannot
// define one name, so in a pack the first save sets t's file aside.
func (t *Target) Converted(ext string) *Target {
	converted := NewTarget(WithExt(t.Path, ext))
	if t.Key == "" {
		return converted
	}
	converted.Key = WithExt(t.Key, ext)
	if t.expected != nil {
		converted.replaces = t.Path
	}
	return converted
}

// holds reports whether found is what the file is expected to hold.
func (t *Target) holds(found []byte) bool { return t.expected != nil && bytes.Equal(found, t.expected) }

// Folder returns where the dialogs for files start: beside the target, or in the working folder if the
// target is in a pack, so that exports do not land in the pack.
func (t *Target) Folder() string {
	if t.Key != "" {
		return "."
	}
	return filepath.Dir(t.Path)
}
