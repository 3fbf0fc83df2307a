// Package workspace is a pack as it lies on disk: its own files, the mods over them, where
// an edit of each goes, and what has changed since it was read. docs/mods.md describes it.
package workspace

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/sim"
)

// Config says where a pack comes from.
type Config struct {
	Path       string // a folder or a zip; "" is Builtin
	Builtin    fs.FS
	Extensions sim.Extensions
	Mods       []string // folders and zips, each over the one before
	Home       home.Dir // holds the player's own mod, which lies over them all; "" is none
}

// Workspace is an open pack. It is not safe for use from several goroutines.
type Workspace struct {
	config   Config
	isFolder bool
	ownMod   string     // the folder of the player's mod, which need not exist, or ""
	own      pack.Files // of a folder pack, as last read
	pack     *pack.Pack
	skipped  error // what was wrong with the mods' files when the pack was opened
	problem  error // what is wrong with the files now, unless it is the same
	watch    watch
}

// Open reads a pack and its mods. A broken file in a mod is left out, and Skipped says why.
func Open(config Config) (*Workspace, error) {
	w := &Workspace{config: config}
	if info, err := os.Stat(config.Path); err == nil {
		w.isFolder = info.IsDir()
	}
	files, err := w.readPack()
	if err != nil {
		return nil, err
	}
	if w.pack, err = pack.Load(files, config.Extensions); err != nil {
		return nil, err
	}
	if w.isFolder {
		w.own = files
	}
	if config.Home != "" {
		w.ownMod = config.Home.Mod(w.pack.ID)
	}
	mods, unread, err := w.readMods()
	if err != nil {
		return nil, err
	}
	w.pack, err = overlay(w.pack, mods)
	w.skipped = errors.Join(unread, err)
	return w, nil
}

func (w *Workspace) readPack() (pack.Files, error) {
	if w.config.Path == "" {
		return pack.Read(w.config.Builtin, "")
	}
	return pack.Open(w.config.Path)
}

// readMods returns the mods' files, the lowest first. A mod that was asked for by name must
// be readable; the player's own is only reported in unread.
func (w *Workspace) readMods() (changes []change, unread, err error) {
	for i, path := range append(slices.Clone(w.config.Mods), w.ownMod) {
		isOwn := i == len(w.config.Mods)
		if _, err := os.Stat(path); isOwn && err != nil {
			break
		}
		files, err := pack.Open(path)
		switch {
		case err != nil && isOwn:
			unread = err
		case err != nil:
			return nil, nil, err
		case len(files) == 0 && !isOwn:
			return nil, nil, errors.New(path + ": this is not a mod: it has none of a pack's folders, such as sprites")
		}
		changes = append(changes, modChanges(files, i)...)
	}
	return changes, unread, nil
}

// Pack returns the last good build of the pack.
func (w *Workspace) Pack() *pack.Pack { return w.pack }

// Skipped says which files of the mods were left out when the pack was opened, or is nil.
func (w *Workspace) Skipped() error { return w.skipped }

// Home returns the player's folder, or "".
func (w *Workspace) Home() home.Dir { return w.config.Home }

// Reload reads everything again. A file that breaks the pack keeps its last good version,
// and the error says why.
func (w *Workspace) Reload() error {
	files, err := w.readPack()
	if err != nil {
		return err
	}
	mods, unread, err := w.readMods()
	if err != nil {
		return err
	}
	w.pack, err = overlay(w.pack, difference(w.pack.Files, apply(files, mods)))
	if w.isFolder {
		saved := difference(w.own, files)
		w.own = files
		for _, file := range w.hidden(saved) {
			err = errors.Join(err, syntax.Span{File: file.Path}.OldErrorf("your mod hides this file; to see it again: halfcell %s", w.RevertCommand(file)))
		}
	}
	return errors.Join(unread, err)
}

// IsFolder reports whether the pack is a folder, which is edited in place.
func (w *Workspace) IsFolder() bool { return w.isFolder }

// Hidden returns the files of a folder pack that the player's own mod replaces. That happens
// to an author who has edited something while playing the game's zip.
func (w *Workspace) Hidden() []sim.File { return w.hidden(difference(nil, w.own)) }

func (w *Workspace) hidden(among []change) (files []sim.File) {
	if len(among) == 0 || w.ownMod == "" || isIn(w.ownMod, w.config.Path) {
		return nil
	}
	modded := map[string]bool{}
	for key, file := range w.pack.Files {
		modded[identity(key)] = isIn(w.ownMod, file.Path)
	}
	for _, c := range among {
		if !c.gone && modded[identity(c.key)] {
			files = append(files, c.file)
		}
	}
	return files
}

// RevertCommand returns the arguments that take the mod's version of a hidden file away.
func (w *Workspace) RevertCommand(file sim.File) string {
	name := strings.TrimSuffix(filepath.Base(file.Path), filepath.Ext(file.Path))
	return syntax.Printable("mod revert --pack " + syntax.Argument(w.config.Path) + " " + syntax.Argument(name))
}

// Destination returns the file that an edit of a key in the pack's Files is written to: the
// one in a folder pack, unless a mod hides that, and otherwise one in the player's mod.
// It is "" if there is no player's folder to hold a mod.
func (w *Workspace) Destination(key string) string {
	file, exists := w.pack.Files[key]
	switch {
	case exists && (w.ownMod != "" && isIn(w.ownMod, file.Path) || w.isFolder && isIn(w.config.Path, file.Path)):
		return file.Path
	case !exists && w.isFolder:
		return filepath.Join(filepath.Dir(w.pack.Files["pack.toml"].Path), filepath.FromSlash(key))
	case w.ownMod == "":
		return ""
	}
	return filepath.Join(w.ownMod, filepath.FromSlash(key))
}

func isIn(dir, path string) bool {
	inside, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(inside)
}

// Try returns the pack as it would be with data under a key of its Files, or says what would be wrong.
func (w *Workspace) Try(key string, data []byte) (*pack.Pack, error) {
	return w.pack.With(apply(w.pack.Files, []change{{key: key, file: sim.File{Path: key, Data: data}}}))
}
