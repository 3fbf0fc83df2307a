package store

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/pelletier/go-toml/v2"
)

// choicesVersion is the format of the file of choices.
const choicesVersion = 1

// choicesKeys is that file as it is written.
type choicesKeys struct {
	Format int               `toml:"format"`
	Last   map[string]string `toml:"last"`
}

func (h Home) choicesFile() string { return filepath.Join(h.Dir, "dialogs.toml") }

// Choices returns what was last chosen in the editors' dialogs, by the names that those give to their rows.
func (h Home) Choices() (map[string]string, error) {
	data, err := ReadFile(h.Store, h.choicesFile())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var keys choicesKeys
	_, err = syntax.ReadTOML(h.choicesFile(), data, choicesVersion, &keys)
	return keys.Last, err
}

// AddChoices lays choices over those that are stored. A file that cannot be read is left alone.
func (h Home) AddChoices(choices map[string]string) error {
	unlock := h.Lock()
	defer unlock()
	stored, err := h.Choices()
	if err != nil {
		return err
	}
	all := map[string]string{}
	maps.Copy(all, stored)
	maps.Copy(all, choices)
	data, err := toml.Marshal(choicesKeys{Format: choicesVersion, Last: all})
	if err != nil {
		return err
	}
	return WriteFile(h.Store, h.choicesFile(), data)
}
