package store

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/pelletier/go-toml/v2"
)

// lessonsVersion is the format of the file of lessons.
const lessonsVersion = 1

// lessonsKeys is that file as it is written. It is apart from the settings, because every
// version of the engine shares those, and the first refuses a key that it does not know.
type lessonsKeys struct {
	Format int      `toml:"format"`
	Learnt []string `toml:"learnt,multiline"`
}

// LessonsFile returns the name of the file of what the player has been taught.
func (h Home) LessonsFile() string { return filepath.Join(h.Dir, "lessons.toml") }

// Lessons returns the names of the lessons that the player has learnt.
func (h Home) Lessons() ([]string, error) {
	data, err := ReadFile(h.Store, h.LessonsFile())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var keys lessonsKeys
	_, err = syntax.ReadTOML(h.LessonsFile(), data, lessonsVersion, &keys)
	return keys.Learnt, err
}

// AddLesson adds a name to those that are stored. A file that cannot be read is left alone.
func (h Home) AddLesson(name string) error {
	unlock := h.Lock()
	defer unlock()
	learnt, err := h.Lessons()
	if err != nil || slices.Contains(learnt, name) {
		return err
	}
	data, err := toml.Marshal(lessonsKeys{Format: lessonsVersion, Learnt: append(learnt, name)})
	if err != nil {
		return err
	}
	return WriteFile(h.Store, h.LessonsFile(), data)
}
