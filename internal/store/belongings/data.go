package belongings

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/archive"
	"github.com/halfcell/halfcell/internal/store"
)

// A data file is a zip of files under their paths in the player's folder, with a label. Its form is kept for good.
const (
	labelFile     = "halfcell-data.toml"
	formatVersion = 1
)

type label struct {
	Format int    `toml:"format"`
	Game   string `toml:"game"`
}

// Data is all that a player has of one game, with their settings.
type Data struct {
	Game  string     // the pack's id
	Files pack.Files // by their paths in the player's folder
}

// ErrNotData is what Read says of a zip that has no label.
var ErrNotData = errors.New("this is not a player's data: it has no " + labelFile)

// Gather returns what a player's folder has of a game.
func Gather(home store.Home, game string) (Data, error) { return gather(home, game, foldersOf(game)) }

// GatherAll is Gather for a folder that only one game uses, as in a page. It adds the editors'
// copies of unsaved work, whose names do not say what game they are of.
func GatherAll(home store.Home, game string) (Data, error) {
	return gather(home, game, append(foldersOf(game), places.RecoveryDir()))
}

func gather(home store.Home, game string, folders []string) (Data, error) {
	names := []string{places.SettingsFile(), places.LessonsFile()}
	folders = append(folders, filepath.Dir(places.SaveFile(game)))
	for _, folder := range folders {
		inside, err := store.FilesIn(home.Store, filepath.Join(home.Dir, folder))
		if err != nil {
			return Data{}, err
		}
		for _, name := range inside {
			names = append(names, path.Join(filepath.ToSlash(folder), name))
		}
	}

	data := Data{Game: game, Files: pack.Files{}}
	for _, name := range names {
		if !data.mayHave(name) {
			continue
		}
		from := filepath.Join(home.Dir, name)
		contents, err := store.ReadFile(home.Store, from)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return Data{}, err
		}
		data.Files[name] = pack.File{Path: from, Data: contents}
	}
	return data, nil
}

// mayHave reports whether a path has a place in the data. Hidden files, such as those of Git, have none.
func (d Data) mayHave(file string) bool {
	if !fs.ValidPath(file) || !filepath.IsLocal(file) || isHidden(file) {
		return false
	}
	return isShared(file) || isOfGame(d.Game, file) || isIn(places.RecoveryDir(), file)
}

func isHidden(file string) bool { return strings.Contains("/"+file, "/.") }

// Write writes the data file.
func (d Data) Write(w io.Writer) error {
	files := maps.Clone(d.Files)
	text := fmt.Appendf(nil, "format = %d\ngame = %q\n", formatVersion, d.Game)
	files[labelFile] = pack.File{Path: labelFile, Data: text}
	return archive.WriteAsIs(w, files)
}

// Read reads a data file, within the limits of a pack. It refuses one with a file that is not its game's.
func Read(name string, file io.ReaderAt, size int64) (Data, error) {
	data, err := ReadWithin(name, file, size, pack.MaxBytes)
	if errors.Is(err, ErrTooLarge) {
		return Data{}, syntax.Span{File: name}.Errorf(syntax.OverLimit, "past the limit of %d MiB", pack.MaxBytes>>20)
	}
	return data, err
}

// ErrTooLarge is what ReadWithin says of a zip that is past its limit.
var ErrTooLarge = errors.New("the data is too large")

// ReadWithin is Read with a limit of its caller's, in bytes. It unpacks nothing of a zip that holds more.
func ReadWithin(name string, file io.ReaderAt, size, most int64) (Data, error) {
	zipped, err := pack.ReadZip(name, file, size)
	if err != nil {
		return Data{}, err
	}
	var total uint64
	for _, entry := range zipped.File {
		total += min(entry.UncompressedSize64, uint64(most)+1)
	}
	if total > uint64(most) {
		return Data{}, ErrTooLarge
	}
	game, err := readLabel(name, zipped)
	if err != nil {
		return Data{}, err
	}
	data := Data{Game: game, Files: pack.Files{}}
	for _, entry := range zipped.File {
		isClutter := fs.ValidPath(entry.Name) && isHidden(entry.Name)
		if entry.Name == labelFile || entry.FileInfo().IsDir() || isClutter {
			continue
		}
		at := syntax.Span{File: name}
		if !data.mayHave(entry.Name) {
			const problem = "%s is not a file that a player of %s has"
			return Data{}, at.Errorf(syntax.BadValue, problem, syntax.Quote(entry.Name), syntax.Quote(game))
		}
		contents, err := readEntry(entry)
		if err != nil {
			return Data{}, at.Errorf(syntax.Unreadable, "%s: %v", syntax.Quote(entry.Name), err)
		}
		data.Files[entry.Name] = pack.File{Path: path.Join(name, entry.Name), Data: contents}
	}
	return data, nil
}

// readLabel returns the id of the game that a data file is of.
func readLabel(name string, zipped *zip.Reader) (game string, err error) {
	at := syntax.Span{File: path.Join(name, labelFile)}
	for _, entry := range zipped.File {
		if entry.Name != labelFile {
			continue
		}
		text, err := readEntry(entry)
		if err != nil {
			return "", at.Errorf(syntax.Unreadable, "%v", err)
		}
		var keys label
		_, err = syntax.ReadTOML(at.File, text, formatVersion, &keys)
		if err == nil && !pack.IsID(keys.Game) {
			err = at.Errorf(syntax.BadValue, "%s is not the id of a game", syntax.Quote(keys.Game))
		}
		return keys.Game, err
	}
	return "", fmt.Errorf("%s: %w", name, ErrNotData)
}

func readEntry(entry *zip.File) ([]byte, error) {
	file, err := entry.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return syntax.ReadAll(file)
}
