package store

import "path/filepath"

// Home is the folder of one player's things. The methods that take a pack take its id.
//
//	settings.toml
//	saves/PACK.json
//	disks/PACK/       the console's disk
//	mods/PACK/        the player's own mod
//	reverted/PACK/    what has been taken out of that mod
//	received/PACK/    the zips of other people's mods, which a page has been given
//	recovery/         the editors' copies of unsaved work
type Home struct {
	Store Store  // holds the folder, and any other file that the player opens
	Dir   string // the folder, which need not exist yet; "" if the player has none
}

// NewHome returns the Home in a folder of a store. A nil store is the Disk.
func NewHome(files Store, dir string) Home {
	if files == nil {
		files = Disk{}
	}
	return Home{Store: files, Dir: dir}
}

// IsSet reports whether the player has a folder. If not, nothing of theirs is to be kept, and
// the other methods are not to be used.
func (h Home) IsSet() bool { return h.Dir != "" }

// SettingsFile returns the name of the file of settings.
func (h Home) SettingsFile() string { return filepath.Join(h.Dir, "settings.toml") }

// SaveFile returns the name of the file of the progress in a pack.
func (h Home) SaveFile(pack string) string { return filepath.Join(h.Dir, "saves", pack+".json") }

// DiskDir returns the name of the folder that is a pack's console disk.
func (h Home) DiskDir(pack string) string { return filepath.Join(h.Dir, "disks", pack) }

// ModDir returns the name of the folder of the player's own mod of a pack.
func (h Home) ModDir(pack string) string { return filepath.Join(h.Dir, "mods", pack) }

// RevertedDir returns the name of the folder that keeps what has been taken out of that mod.
func (h Home) RevertedDir(pack string) string { return filepath.Join(h.Dir, "reverted", pack) }

// ReceivedDir returns the name of the folder of the mods of a pack that have been dropped on a page.
func (h Home) ReceivedDir(pack string) string { return filepath.Join(h.Dir, "received", pack) }

// RecoveryDir returns the name of the folder of the editors' copies of unsaved work.
func (h Home) RecoveryDir() string { return filepath.Join(h.Dir, "recovery") }

// Lock keeps other copies of the game from changing the settings or a save until unlock is called.
func (h Home) Lock() (unlock func()) { return h.Store.Lock(h.Dir) }
