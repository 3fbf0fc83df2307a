package store

import (
	"errors"
	"io/fs"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/pelletier/go-toml/v2"
)

// settingsVersion is the format of the settings file.
const settingsVersion = 1

// Settings is what the player has chosen in the menus. An empty field is the default.
type Settings struct {
	Format    int    `toml:"format"`
	Mode      string `toml:"mode,omitempty"`
	Language  string `toml:"language,omitempty"`
	Display   string `toml:"display,omitempty"`
	Font      string `toml:"font,omitempty"`
	Latch     bool   `toml:"latch,omitempty"`
	KeysShown bool   `toml:"keys_explained,omitempty"` // the line about guessed keys has been shown
	Calm      bool   `toml:"calm,omitempty"`           // no flicker or screen shake
	NoGhosts  bool   `toml:"no_ghosts,omitempty"`      // other players on a server do not show

	// In percent; nil is full.
	MusicVolume   *int `toml:"music_volume,omitempty"`
	EffectsVolume *int `toml:"effects_volume,omitempty"`

	Keys map[string][]string `toml:"keys,omitempty"` // by the name of an action
}

// Settings reads the settings. Where there are none yet it returns the defaults.
func (h Home) Settings() (Settings, error) {
	data, err := ReadFile(h.Store, h.SettingsFile())
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, nil
	}
	if err != nil {
		return Settings{}, err
	}
	var settings Settings
	_, err = syntax.ReadTOML(h.SettingsFile(), data, settingsVersion, &settings)
	if err != nil {
		return Settings{}, err
	}
	return settings, nil
}

// ChangeSettings reads the stored settings afresh and applies change to them, so that two
// copies of the game keep each other's choices. A file that cannot be read is left alone.
func (h Home) ChangeSettings(change func(*Settings)) error {
	unlock := h.Lock()
	defer unlock()
	settings, err := h.Settings()
	if err != nil {
		return err
	}
	settings.Format = settingsVersion
	change(&settings)
	data, err := toml.Marshal(settings)
	if err != nil {
		return err
	}
	return WriteFile(h.Store, h.SettingsFile(), data)
}
