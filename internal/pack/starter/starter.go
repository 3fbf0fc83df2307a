// Package starter holds the small games that "halfcell new" writes.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/store"
	"github.com/pelletier/go-toml/v2"
)

// games has a folder for each kind of game.
//
//go:embed kinds
var games embed.FS

const gamesFolder = "kinds"

// DefaultKind is the kind of game that is written if the author names none.
const DefaultKind = "platformer"

// GoKind is the kind of game that is a Go module. All the others are packs.
const GoKind = "go"

// Kinds returns the kinds of game that there are: the default, and then the rest by name.
func Kinds() []string {
	kinds := []string{DefaultKind}
	folders, _ := games.ReadDir(gamesFolder) // it is embedded
	for _, folder := range folders {
		if folder.Name() != DefaultKind {
			kinds = append(kinds, folder.Name())
		}
	}
	return kinds
}

// placeholders is the lines of each game's pack.toml that Write replaces.
const placeholders = "id = \"starter\"\nname = \"Starter\"\n"

// Write writes the game of one of the Kinds into a folder that is new or empty, and names it after that.
// GoKind needs WriteModule.
func Write(files store.Store, dir, kind string) error {
	name, err := nameOfNewFolder(files, dir)
	if err != nil {
		return err
	}
	return copyGame(files, dir, kind, name)
}

// WriteModule is Write for GoKind. moduleFiles returns the go.mod and the go.sum for a module's path.
func WriteModule(files store.Store, dir string, moduleFiles func(path string) (goMod, goSum []byte, err error)) error {
	name, err := nameOfNewFolder(files, dir)
	if err != nil {
		return err
	}
	// A bare name could be that of a standard package, such as "time", or a word that Go keeps, such as "all".
	goMod, goSum, err := moduleFiles("example.com/" + programName(idOf(name)))
	if err != nil {
		return err
	}
	return errors.Join(
		copyGame(files, dir, GoKind, name),
		store.WriteFile(files, filepath.Join(dir, "go.mod"), goMod),
		store.WriteFile(files, filepath.Join(dir, "go.sum"), goSum))
}

// unfitName matches an id that cannot end a module's path: a version, a device of Windows, a folder
// that Go treats specially, or the game's own folder of assets, which its executable would be named as.
var unfitName = regexp.MustCompile(`^(v[0-9]+|con|prn|aux|nul|com[1-9]|lpt[1-9]|vendor|assets)$`)

// programName returns the last word of the module's path, and so the executable's name, for a game's id.
func programName(id string) string {
	if unfitName.MatchString(id) {
		return id + "-game"
	}
	return id
}

// nameOfNewFolder returns the name of a folder, or an error if that is neither new nor empty.
func nameOfNewFolder(files store.Store, dir string) (string, error) {
	entries, err := files.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	isVisible := func(entry fs.DirEntry) bool { return !strings.HasPrefix(entry.Name(), ".") }
	if slices.ContainsFunc(entries, isVisible) {
		return "", fmt.Errorf("%s is not empty; name a new folder", dir)
	}
	absolute, err := files.Abs(dir)
	return strings.ToValidUTF8(filepath.Base(absolute), "?"), err
}

func copyGame(files store.Store, dir, kind, name string) error {
	names, err := toml.Marshal(map[string]string{"id": idOf(name), "name": name})
	if err != nil {
		return err
	}
	folder := gamesFolder + "/" + kind
	return fs.WalkDir(games, folder, func(from string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, _ := games.ReadFile(from) // it has just been listed
		data = bytes.Replace(data, []byte(placeholders), names, 1)
		to := filepath.Join(dir, filepath.FromSlash(strings.TrimPrefix(from, folder+"/")))
		return store.WriteFile(files, to, data)
	})
}

var notInID = regexp.MustCompile(`[^a-z0-9_]+`)

const longestID = 64

// idOf returns the id for a game with a name. A name with no Latin letter or digit gives a checksum.
func idOf(name string) string {
	id := notInID.ReplaceAllString(strings.ToLower(name), "-")
	id = strings.Trim(id, "-_")
	if id == "" {
		return fmt.Sprintf("game-%08x", crc32.ChecksumIEEE([]byte(name)))
	}
	return id[:min(len(id), longestID)]
}
