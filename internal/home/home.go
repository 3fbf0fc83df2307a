// Package home is the player's own folder: settings, and each pack's save, mods and console disk.
package home

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/pelletier/go-toml/v2"
)

// Dir is the path of the folder. It need not exist yet.
type Dir string

// Find returns the folder that HALFCELL_HOME names, or else "halfcell" in the user's
// configuration folder.
func Find() (Dir, error) {
	if dir := os.Getenv("HALFCELL_HOME"); dir != "" {
		return Dir(dir), nil
	}
	config, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return Dir(filepath.Join(config, "halfcell")), nil
}

// Disk returns the folder that is the console disk of the pack with the given id.
func (d Dir) Disk(pack string) string { return filepath.Join(string(d), "disks", pack) }

// Save returns the file of the progress in the pack with the given id.
func (d Dir) Save(pack string) string { return filepath.Join(string(d), "saves", pack+".json") }

// Mod returns the folder of the player's own mod of the pack with the given id.
func (d Dir) Mod(pack string) string { return filepath.Join(string(d), "mods", pack) }

// Reverted returns the folder that keeps what has been taken out of that mod.
func (d Dir) Reverted(pack string) string { return filepath.Join(string(d), "reverted", pack) }

// Recovery returns the folder of the editors' copies of unsaved work.
func (d Dir) Recovery() string { return filepath.Join(string(d), "recovery") }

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

	// In percent; nil is full.
	MusicVolume   *int `toml:"music_volume,omitempty"`
	EffectsVolume *int `toml:"effects_volume,omitempty"`

	Keys map[string][]string `toml:"keys,omitempty"` // by the name of an action
}

// SettingsFile returns the path of the settings.
func (d Dir) SettingsFile() string { return filepath.Join(string(d), "settings.toml") }

// Settings reads the settings. Where there are none yet it returns the defaults.
func (d Dir) Settings() (Settings, error) {
	data, err := syntax.ReadFile(d.SettingsFile())
	if errors.Is(err, fs.ErrNotExist) {
		return Settings{}, nil
	} else if err != nil {
		return Settings{}, err
	}
	var s Settings
	if _, err := syntax.ReadTOML(d.SettingsFile(), data, settingsVersion, &s); err != nil {
		return Settings{}, err
	}
	return s, nil
}

// ChangeSettings applies change to the settings as they are on disk now, so that two copies
// of the game keep each other's choices. A file that cannot be read is left alone.
func (d Dir) ChangeSettings(change func(*Settings)) error {
	defer d.Lock()()
	s, err := d.Settings()
	if err != nil {
		return err
	}
	s.Format = settingsVersion
	change(&s)
	data, err := toml.Marshal(s)
	if err != nil {
		return err
	}
	return WriteFile(d.SettingsFile(), data)
}
