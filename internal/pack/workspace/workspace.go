// Package workspace is a pack as it lies in a store: its own files, the mods over them, where
// an edit of each goes, and what has changed since it was read. docs/mods.md describes it.
package workspace

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

// Config says where a pack comes from.
type Config struct {
	Path       string // a folder or a zip; "" is Builtin
	Builtin    fs.FS
	Manifest   []byte // if set, it stands in for a pack.toml that Path lacks
	Extensions sim.Extensions
	Mods       []string    // folders and zips, each over the one before
	Home       string      // the player's folder, whose own mod lies over them all; "" is none
	Store      store.Store // holds Path, Mods and Home; nil is the disk

	// OnDemand loads the pack with pack.LoadOnDemand, unless there are Mods. It is not for a pack that may
	// have problems and is to be edited, since a bad edit could not be told from those.
	OnDemand bool
}

// Workspace is an open pack. It is not safe for use from several goroutines.
type Workspace struct {
	config   Config
	home     store.Home
	ownMod   string     // the folder of the player's mod, which need not exist, or ""
	fixed    pack.Files // the files of a pack that was given ready loaded, or nil
	isFolder bool
	inFolder pack.Files // the files of a folder pack, as last read
	pack     *pack.Pack
	skipped  error // what was wrong with the mods' files when the pack was opened
	problem  error // what is wrong with the files now, unless it is the same as skipped
	watch    watch
}

// Open reads a pack and its mods. A broken file in a mod is left out, and Skipped says why.
func Open(config Config) (*Workspace, error) {
	w := &Workspace{config: config, home: store.NewHome(config.Store, config.Home)}
	files, err := w.readPack()
	if err != nil {
		return nil, err
	}
	load := pack.Load
	if config.OnDemand && len(config.Mods) == 0 {
		load = pack.LoadOnDemand
	}
	w.pack, err = load(files, config.Extensions)
	if err != nil {
		return nil, err
	}
	w.isFolder = store.IsDir(w.home.Store, config.Path)
	if w.isFolder {
		w.inFolder = files
	}
	mods, err := w.readNamedMods()
	if err != nil {
		return nil, err
	}
	w.layMods(mods)
	return w, nil
}

// Over is Open for a pack that is already loaded. The mods are in the home's store, and go under the
// player's own. Every edit goes to that, and base stays as it is.
func Over(base *pack.Pack, home store.Home, mods ...string) *Workspace {
	w := &Workspace{config: Config{Mods: mods}, home: home, fixed: base.Files, pack: base}
	named, unreadable := w.readNamedMods()
	w.layMods(named)
	w.skipped = errors.Join(unreadable, w.skipped)
	return w
}

// layMods lays the named mods, and then the player's own, over the pack that has just been loaded.
func (w *Workspace) layMods(named []change) {
	if w.home.IsSet() {
		w.ownMod = w.home.ModDir(w.pack.ID)
	}
	own, unreadable := w.readOwnMod()
	modded, broken := overlay(w.pack, append(named, own...))
	w.pack = modded
	w.skipped = errors.Join(unreadable, broken)
}

// readPack returns the pack's own files.
func (w *Workspace) readPack() (pack.Files, error) {
	switch {
	case w.fixed != nil:
		return w.fixed, nil
	case w.config.Path == "":
		return pack.Read(w.config.Builtin, "")
	}
	files, err := pack.OpenIn(w.home.Store, w.config.Path)
	_, hasManifest := files[pack.ManifestFile]
	if len(files) > 0 && !hasManifest && w.config.Manifest != nil {
		standIn := filepath.Join(w.config.Path, pack.ManifestFile)
		files[pack.ManifestFile] = pack.File{Path: standIn, Data: w.config.Manifest}
	}
	return files, err
}

// readNamedMods returns the files of the mods in the Config, the lowest first.
func (w *Workspace) readNamedMods() ([]change, error) {
	var changes []change
	for number, name := range w.config.Mods {
		files, err := pack.OpenIn(w.home.Store, name)
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, errors.New(name + ": this is not a mod: it has none of a pack's folders, such as sprites")
		}
		changes = append(changes, modChanges(files, number)...)
	}
	return changes, nil
}

// readOwnMod returns the files of the player's own mod. The game goes on without them if it fails.
func (w *Workspace) readOwnMod() ([]change, error) {
	_, err := w.home.Store.Stat(w.ownMod)
	if err != nil {
		return nil, nil // the player has no mod
	}
	files, err := pack.OpenIn(w.home.Store, w.ownMod)
	return modChanges(files, len(w.config.Mods)), err
}

// Pack returns the last good build of the pack.
func (w *Workspace) Pack() *pack.Pack { return w.pack }

// Skipped says which files of the mods were left out when the pack was opened, or is nil.
func (w *Workspace) Skipped() error { return w.skipped }

// PlayerHome returns the player's folder, which may not be set. Its Store is never nil, and
// holds all the files of the workspace.
func (w *Workspace) PlayerHome() store.Home { return w.home }

// Reload reads everything again. A file that breaks the pack keeps its last good version,
// and the error says why.
func (w *Workspace) Reload() error {
	files, err := w.readPack()
	if err != nil {
		return err
	}
	named, err := w.readNamedMods()
	if err != nil {
		return err
	}
	own, unreadable := w.readOwnMod()
	wanted := apply(files, append(named, own...))
	rebuilt, broken := overlay(w.pack, difference(w.pack.Files, wanted))
	w.pack = rebuilt
	problems := []error{unreadable, broken}
	if w.isFolder {
		saved := difference(w.inFolder, files)
		w.inFolder = files
		for _, file := range w.hidden(saved) {
			problem := syntax.Span{File: file.Path}.Warnf(syntax.IgnoredFile, "your mod hides this file")
			problems = append(problems, problem.Advise("to see it again: halfcell %s", w.RevertCommand(file)))
		}
	}
	return errors.Join(problems...)
}

// IsFolder reports whether the pack is a folder, which is edited in place.
func (w *Workspace) IsFolder() bool { return w.isFolder }

// Hidden returns the files of a folder pack that the player's own mod replaces. That happens
// to an author who has edited something while playing the game's zip.
func (w *Workspace) Hidden() []pack.File { return w.hidden(difference(nil, w.inFolder)) }

// hidden returns the files, among some changes to a folder pack, that the player's own mod replaces.
func (w *Workspace) hidden(among []change) []pack.File {
	if len(among) == 0 || w.ownMod == "" || isIn(w.ownMod, w.config.Path) {
		return nil
	}
	modded := map[string]bool{}
	for key, file := range w.pack.Files {
		modded[identity(key)] = isIn(w.ownMod, file.Path)
	}
	var files []pack.File
	for _, c := range among {
		if !c.gone && modded[identity(c.key)] {
			files = append(files, c.file)
		}
	}
	return files
}

// RevertCommand returns the arguments that take the mod's version of a hidden file away.
func (w *Workspace) RevertCommand(file pack.File) string {
	name := strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path))
	return syntax.Printable("mod revert --pack " + syntax.Argument(w.config.Path) + " " + syntax.Argument(name))
}

// Destination returns the file that an edit of a key in the pack's Files is written to: the
// one in a folder pack, unless a mod hides that, and otherwise one in the player's mod.
// It is "" if there is no player's folder to hold a mod.
func (w *Workspace) Destination(key string) string {
	file, exists := w.pack.Files[key]
	switch {
	case exists && w.ownMod != "" && isIn(w.ownMod, file.Path):
		return file.Path
	case exists && w.isFolder && isIn(w.config.Path, file.Path):
		return file.Path
	case !exists && w.isFolder:
		top := filepath.Dir(w.pack.Files[pack.ManifestFile].Path)
		return filepath.Join(top, filepath.FromSlash(key))
	case w.ownMod == "":
		return ""
	}
	return filepath.Join(w.ownMod, filepath.FromSlash(key))
}

// isIn reports whether a path is dir, or leads through it.
func isIn(dir, path string) bool {
	inside, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(inside)
}

// Try returns the pack as it would be with data under a key of its Files, or says what would be wrong.
func (w *Workspace) Try(key string, data []byte) (*pack.Pack, error) {
	edit := change{key: key, file: pack.File{Path: key, Data: data}}
	return w.pack.With(apply(w.pack.Files, []change{edit}))
}
