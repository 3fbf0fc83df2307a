package belongings

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/store"
)

// Merged says what MergeInto has done.
type Merged struct {
	Written  int      // how many files were new or different, apart from settings and lessons
	SetAside []string // the names that the files which were in their way now have
}

// MergeInto adds the data to a player's folder, and loses nothing that is there. A file that differs
// is first copied to NAME.old-N. Settings that the player has chosen there stand. After a failure the
// same data can be merged again.
func (d Data) MergeInto(home store.Home) (Merged, error) {
	var merged Merged
	for _, file := range syntax.Names(d.Files) {
		if isShared(file) {
			continue
		}
		err := merged.Put(home, file, d.Files[file].Data)
		if err != nil {
			return merged, err
		}
	}
	return merged, d.mergeShared(home)
}

// Put writes a file at a path in a player's folder, having copied any other that is there.
func (m *Merged) Put(home store.Home, file string, data []byte) error {
	unlock := home.Lock()
	defer unlock()
	name := filepath.Join(home.Dir, file)
	found, err := store.ReadFile(home.Store, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = nil
	case err == nil && bytes.Equal(found, data):
		return nil
	case err == nil:
		err = m.copyAside(home.Store, name, found)
	}
	if err == nil {
		err = store.WriteFile(home.Store, name, data)
	}
	if err == nil {
		m.Written++
	}
	return err
}

func (m *Merged) copyAside(files store.Store, name string, data []byte) error {
	aside, err := store.FreeName(files, name, "old")
	if err == nil {
		err = store.WriteFile(files, aside, data)
	}
	if err == nil {
		m.SetAside = append(m.SetAside, aside)
	}
	return err
}

// mergeShared adds the data's lessons to the player's, and its settings where they have chosen none.
func (d Data) mergeShared(home store.Home) error {
	brought := store.NewHome(&store.Memory{}, d.Game)
	for file, contents := range d.Files {
		if isShared(file) {
			_ = store.WriteFile(brought.Store, filepath.Join(brought.Dir, file), contents.Data) // memory has room
		}
	}
	lessons, err := brought.Lessons()
	for _, lesson := range lessons[:min(len(lessons), mostLessons)] {
		if err == nil {
			err = home.AddLesson(lesson)
		}
	}
	_, hasSettings := d.Files[places.SettingsFile()]
	if !hasSettings {
		return err
	}
	settings, settingsErr := brought.Settings()
	if settingsErr == nil {
		settingsErr = home.ChangeSettings(func(own *store.Settings) { fillIn(own, settings) })
	}
	return errors.Join(err, settingsErr)
}

// mostLessons bounds the time that a data file can take, since each lesson is one write.
const mostLessons = 1000

// fillIn gives the settings that are at their defaults the values that others have. The display stays,
// since it is chosen for one terminal.
func fillIn(own *store.Settings, other store.Settings) {
	own.Mode = cmp.Or(own.Mode, other.Mode)
	own.Language = cmp.Or(own.Language, other.Language)
	own.Font = cmp.Or(own.Font, other.Font)
	own.Latch = own.Latch || other.Latch
	own.Calm = own.Calm || other.Calm
	own.MusicVolume = cmp.Or(own.MusicVolume, other.MusicVolume)
	own.EffectsVolume = cmp.Or(own.EffectsVolume, other.EffectsVolume)
	if len(other.Keys) > 0 {
		maps.Copy(other.Keys, own.Keys)
		own.Keys = other.Keys
	}
}
