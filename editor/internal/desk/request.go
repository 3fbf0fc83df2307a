package desk

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
)

// Request says what to open by itself, outside any game. The fields that editor.Options has too
// are explained there.
type Request struct {
	Path       string // a file, or a pack's folder or zip; "" is Builtin
	Builtin    fs.FS
	Manifest   []byte // if set, it stands in for a pack.toml that the assets of a game in Go lack
	Mods       []string
	Extensions sim.Extensions
	Level      string
	Home       store.Home // its Store holds Path and Mods too
	Language   func(offered *i18n.Catalog) (*i18n.Catalog, error)
	Warn       func(error)
}

// Open returns an editor that has what is asked for open. Closing it closes the pack too.
func Open(r Request) (*Editor, error) {
	e := New(nil, r.Home, i18n.Engine())
	err := e.open(r)
	if err != nil {
		_ = e.Close() // no screen is open, so no work can be lost
		return nil, err
	}
	return e, nil
}

func (e *Editor) open(r Request) error {
	isPack := r.Path == "" || store.IsDir(r.Home.Store, r.Path) || files.Ext(r.Path) == ".zip"
	work, err := openWorkspace(r, isPack)
	if err != nil {
		return err
	}
	if work != nil {
		e.owned = work
		e.studio.Work = work
		e.studio.Catalog = work.Pack().Catalog
		problems := errors.Join(work.Skipped(), work.Watch())
		if problems != nil && r.Warn != nil {
			r.Warn(problems)
		}
	}
	if r.Language != nil {
		e.studio.Catalog, err = r.Language(e.studio.Catalog)
		if err != nil {
			return err
		}
	}
	if isPack {
		return e.OpenLevel(r.Level)
	}
	return e.OpenFile(r.Path)
}

// openWorkspace opens the pack that is asked for, or that the file is in. It returns nil for art
// that is in no pack, or in a broken one, since that can be edited on its own.
func openWorkspace(r Request, isPack bool) (*workspace.Workspace, error) {
	config := workspace.Config{
		Path:       r.Path,
		Builtin:    r.Builtin,
		Manifest:   r.Manifest,
		Extensions: r.Extensions,
		Mods:       r.Mods,
		Home:       r.Home.Dir,
		Store:      r.Home.Store,
	}
	if r.Path == "" && r.Builtin == nil {
		return nil, errors.New("there is nothing to edit: give a path or a pack")
	}
	if isPack {
		return workspace.Open(config)
	}
	config.Path = enclosingPack(r.Home.Store, r.Path)
	isLevel := files.Ext(r.Path) == ".level"
	if isLevel && config.Path == "" && r.Manifest != nil {
		config.Path = enclosingAssets(r.Home.Store, r.Path)
	}
	switch {
	case isLevel && config.Path == "":
		return nil, errors.New(r.Path + ": a level is edited in its pack, and no folder above this one has a pack.toml")
	case isLevel:
		return workspace.Open(config)
	case config.Path == "":
		return nil, nil
	}
	work, err := workspace.Open(config)
	if err != nil {
		return nil, nil
	}
	return work, nil
}

// enclosingPack returns the folder of the pack that a file is in, or "".
func enclosingPack(in store.Store, file string) string {
	for dir := filepath.Dir(file); ; dir = filepath.Join(dir, "..") {
		_, err := in.Stat(filepath.Join(dir, pack.ManifestFile))
		if err == nil {
			return dir
		}
		absolute, err := in.Abs(dir)
		if err != nil || absolute == filepath.Dir(absolute) {
			return ""
		}
	}
}

// enclosingAssets returns the folder in whose folder "levels" a file is, or "". That marks the top of
// assets that have no pack.toml.
func enclosingAssets(in store.Store, level string) string {
	for dir := filepath.Dir(level); ; dir = filepath.Join(dir, "..") {
		absolute, err := in.Abs(dir)
		if err != nil || absolute == filepath.Dir(absolute) {
			return ""
		}
		if strings.EqualFold(filepath.Base(absolute), "levels") {
			return filepath.Join(dir, "..")
		}
	}
}
