// Package belongings moves a player's things between one player's folder and another: all that they
// have of one game, as a data file, and their mod, as a zip. docs/settings.md describes the data file.
package belongings

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/store"
)

// places gives the paths within any player's folder.
var places = store.Home{Dir: "."}

// foldersOf returns the paths of the folders whose files go with a game.
func foldersOf(game string) []string {
	return []string{places.DiskDir(game), places.ModDir(game), places.RevertedDir(game), places.ReceivedDir(game)}
}

func isIn(folder, file string) bool { return strings.HasPrefix(file, filepath.ToSlash(folder)+"/") }

// isShared reports whether a path in a player's folder is that of a file which every game uses.
func isShared(file string) bool { return file == places.SettingsFile() || file == places.LessonsFile() }

// isOfGame reports whether a path in a player's folder is that of one of a game's own files.
func isOfGame(game, file string) bool {
	save := filepath.ToSlash(places.SaveFile(game))
	isInside := func(folder string) bool { return isIn(folder, file) }
	return file == save || IsEarlierSave(game, file) || slices.ContainsFunc(foldersOf(game), isInside)
}

// IsEarlierSave reports whether a path in a player's folder is that of a save that has been set aside.
func IsEarlierSave(game, file string) bool {
	label, isCopy := strings.CutPrefix(file, filepath.ToSlash(places.SaveFile(game))+".")
	return isCopy && !strings.Contains(label, "/")
}

// Mod returns the player's own mod of a game as another player is to have it: with the programs on
// their console disk, and the notices in its folder. It is empty if they have changed nothing.
func Mod(home store.Home, game string) (pack.Files, error) {
	changed, err := pack.OpenIn(home.Store, home.ModDir(game))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	files, err := Programs(home, game)
	if err != nil {
		return nil, err
	}
	for key, file := range changed {
		_, isOnDisk := files[key]
		if !isOnDisk {
			files[key] = file
		}
	}
	if len(files) == 0 {
		return files, nil
	}
	notices, err := pack.OpenNotices(home.Store, home.ModDir(game))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	maps.Copy(files, notices)
	return files, nil
}

// Programs returns the programs on a game's console disk, under the keys that a mod gives them.
func Programs(home store.Home, game string) (pack.Files, error) {
	programs := pack.Files{}
	entries, _ := home.Store.ReadDir(home.DiskDir(game)) // there is no folder until something is saved
	for _, entry := range entries {
		if !entry.Type().IsRegular() || path.Ext(entry.Name()) != ".duhasm" {
			continue
		}
		name := filepath.Join(home.DiskDir(game), entry.Name())
		data, err := store.ReadFile(home.Store, name)
		if err != nil {
			return nil, err
		}
		programs["programs/"+entry.Name()] = pack.File{Path: name, Data: data}
	}
	return programs, nil
}
