package remote

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/server/columns"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/store/belongings"
)

// Files is the files that a player has on the server.
type Files struct {
	Quota   int64
	PackIDs []string // of the games in Request.Games, in the same order
	// Read returns a copy of the files, and leaves any session of the player's alone.
	Read func() (store.Home, error)
	// Change calls edit on the files themselves, once any session of the player's has saved and ended.
	Change func(edit func(store.Home) error) error
}

const dataOperands = "[export GAME > FILE.zip | import < FILE.zip | get PATH > FILE | remove PATH]"

// data is `data`, and the commands under it.
func (r Request) data(operands []string) error {
	switch {
	case r.IsNameless:
		return errors.New(r.text("nameless"))
	case r.Files == nil:
		return errors.New(r.text("data.guest"))
	}
	copied, err := r.Files.Read()
	if err != nil {
		return err
	}
	if len(operands) == 0 {
		return r.listFiles(copied)
	}
	verb, rest := operands[0], strings.Join(operands[1:], " ") // a path may have spaces
	passesFile := verb == "export" || verb == "import" || verb == "get"
	switch {
	case passesFile && r.HasTerminal: // which would change the bytes, or obey them
		return errors.New(r.text("terminal"))
	case verb == "export":
		return r.exportData(copied, rest)
	case verb == "import" && rest == "":
		return r.importData(copied)
	case verb == "get" && rest != "":
		return r.getFile(copied, rest)
	case verb == "remove" && rest != "":
		return r.removeFiles(copied, rest)
	}
	return errUsage
}

func inBytes(size int64) string { return humanize.IBytes(uint64(size)) }

// sizesIn returns the paths of all the files of a store in memory, in order, and their sizes.
func sizesIn(files store.Store) (paths []string, sizes []int64) {
	paths, _ = store.FilesIn(files, ".") // memory can be listed
	for _, file := range paths {
		info, _ := files.Stat(file)
		sizes = append(sizes, info.Size())
	}
	return paths, sizes
}

// chargeOf returns what all the files of a store in memory count as against the quota.
func chargeOf(files store.Store) (total int64) {
	_, sizes := sizesIn(files)
	for _, size := range sizes {
		total += homes.Charge(int(size))
	}
	return total
}

func (r Request) listFiles(copied store.Home) error {
	defer r.say("data.used", "used", inBytes(chargeOf(copied.Store)), "size", inBytes(r.Files.Quota))
	paths, sizes := sizesIn(copied.Store)
	if len(paths) == 0 {
		return nil
	}
	var rows [][]string
	for i, file := range paths {
		rows = append(rows, []string{inBytes(sizes[i]), syntax.Printable(file)})
	}
	_, err := io.WriteString(r.Stdout, columns.Align(rows))
	return err
}

func (r Request) getFile(copied store.Home, file string) error {
	data, err := store.ReadFile(copied.Store, file)
	if err != nil {
		return errors.New(r.text("data.missing", "file", syntax.Quote(file)))
	}
	_, err = r.Stdout.Write(data)
	return err
}

// removeFiles removes a file, or all that are in a folder.
func (r Request) removeFiles(copied store.Home, name string) error {
	name = strings.TrimSuffix(name, "/")
	exists, _ := copied.Store.Exists(name)
	if !exists || !fs.ValidPath(name) || name == "." {
		return errors.New(r.text("data.missing", "file", syntax.Quote(name)))
	}
	return r.Files.Change(func(home store.Home) error {
		inside := []string{"."}
		if store.IsDir(home.Store, name) {
			inside, _ = store.FilesIn(home.Store, name) // their names are in memory
		}
		for _, file := range inside {
			err := home.Store.Remove(path.Join(name, file))
			if err != nil {
				return err
			}
			r.say("data.removed", "file", path.Join(name, file))
		}
		return nil
	})
}

// exportData writes the file that `halfcell data export` would. With one game, that need not be named.
func (r Request) exportData(copied store.Home, game string) error {
	for i, name := range r.Games {
		if !strings.EqualFold(name, game) && (game != "" || len(r.Games) > 1) {
			continue
		}
		data, err := belongings.Gather(copied, r.Files.PackIDs[i])
		if err != nil {
			return err
		}
		return data.Write(r.Stdout)
	}
	return errors.New(r.text("data.which", "games", strings.Join(r.Games, ", ")))
}

// importData loads such a file. It tries that on a copy first, so a file that will not do changes nothing
// and ends no session.
func (r Request) importData(copied store.Home) error {
	quota := r.Files.Quota
	tooLarge := errors.New(r.text("data.no_room", "size", inBytes(quota)))
	zipped, err := io.ReadAll(io.LimitReader(r.Stdin, quota+1))
	if err != nil {
		return err
	}
	if int64(len(zipped)) > quota {
		return tooLarge
	}
	data, err := belongings.ReadWithin("FILE.zip", bytes.NewReader(zipped), int64(len(zipped)), quota)
	if errors.Is(err, belongings.ErrTooLarge) {
		return tooLarge
	}
	if err != nil {
		return err
	}
	if !slices.Contains(r.Files.PackIDs, data.Game) {
		return errors.New(r.text("data.other_game", "game", data.Game))
	}
	_, err = data.MergeInto(copied)
	if err != nil {
		return err
	}
	if chargeOf(copied.Store) > quota {
		return tooLarge
	}
	return r.Files.Change(func(home store.Home) error {
		merged, err := data.MergeInto(home)
		for _, aside := range merged.SetAside {
			r.say("data.kept", "file", aside)
		}
		if err == nil {
			r.say("data.loaded", "game", data.Game, "number", strconv.Itoa(merged.Written))
		}
		return err
	})
}
