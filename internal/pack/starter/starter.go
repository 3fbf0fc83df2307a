// Package starter holds the small game that "halfcell new" writes.
package starter

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/home"
	"github.com/pelletier/go-toml/v2"
)

//go:embed game
var game embed.FS

var notInID = regexp.MustCompile(`[^a-z0-9_]+`)

// Write writes the game into a folder that is new or empty, and names it after that.
func Write(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	} else if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return fmt.Errorf("%s is not empty; name a new folder", dir)
	}
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	name := strings.ToValidUTF8(filepath.Base(absolute), "?")
	id := strings.Trim(notInID.ReplaceAllString(strings.ToLower(name), "-"), "-_")
	const longestID = 64
	names, err := toml.Marshal(map[string]string{"id": cmp.Or(id[:min(len(id), longestID)], fmt.Sprintf("game-%08x", crc32.ChecksumIEEE([]byte(name)))), "name": name})
	if err != nil {
		return err
	}
	return fs.WalkDir(game, "game", func(from string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, _ := game.ReadFile(from) // it has just been listed
		data = bytes.Replace(data, []byte("id = \"starter\"\nname = \"Starter\"\n"), names, 1)
		return home.WriteFile(filepath.Join(dir, filepath.FromSlash(strings.TrimPrefix(from, "game/"))), data)
	})
}
