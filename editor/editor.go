// Package editor is Halfcell's sprite editor, level editor and tracker, for a program of your own.
// Attach puts them inside a game, and Open runs them by themselves, as "halfcell edit" does.
// A game that is made with package launch has both already.
//
// docs/sprite-editor.md, docs/level-editor.md and docs/tracker.md describe their use.
package editor

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/desk"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim/extend"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

// Attach gives a game the sprite editor on F2, the inspector on F3, the level editor on F4, and the
// tracker on F6 unless the game may be using that key.
// If work on the pack was not saved last time, the game says so when it starts. Call it before
// the game's first tick.
//
// Edits go to the player's own mod, in the Home of the game's play.Options, and the game shows
// them as soon as they are saved. With no Home, they can only be saved as files of their own.
func Attach(game *play.Game) { desk.Attach((*player.Player)(game)) }

// Options says how Open edits. The zero value keeps nothing but the files that the user saves.
type Options struct {
	// Extensions are the program's own controllers and DUHASM instructions, if the pack uses any.
	Extensions world.Extensions
	// Home is the folder for the player's own mod and for recovery copies of unsaved work.
	Home string

	editingHatch //lint:ignore U1000 package hatch opens it
}

type editingHatch = hatch.To[hatch.Editing]

// Editor is a halfcell.Game that edits until the user leaves. Call Close when it has ended.
type Editor struct{ desk *desk.Editor }

// Open returns an editor, in English, for the file or the pack at path.
//
// A pack's folder or zip, or one of its .level files, opens in the level editor. A .sprite or
// .txt file, or another program's art, opens in the sprite editor; a .sprite or .txt that does
// not exist is new. A .song or .effects file opens in the tracker, and may be new too.
// A file is part of the pack whose pack.toml is in the nearest folder above it.
func Open(path string, o Options) (*Editor, error) {
	more := hatch.OfEditor(&o)
	opened, err := desk.Open(desk.Request{
		Path:       path,
		Builtin:    more.Pack,
		Manifest:   more.Manifest,
		Mods:       more.Mods,
		Extensions: extend.Sim(o.Extensions),
		Level:      more.Level,
		Home:       store.DiskHome(o.Home),
		Language:   more.Language,
		Warn:       more.Warn,
	})
	if err != nil {
		return nil, err
	}
	return &Editor{opened}, nil
}

// Tick implements halfcell.Game.
func (e *Editor) Tick(h *halfcell.Host, in input.State) error { return e.desk.Tick(h, in) }

// Draw implements halfcell.Game.
func (e *Editor) Draw(s *halfcell.Scene) { e.desk.Draw(s) }

// Close keeps a copy of any work that has not been saved, which is offered the next time that its
// file is opened. Show its error to the user: it says where work has gone that could not be kept
// there. A second call does nothing.
func (e *Editor) Close() error { return e.desk.Close() }
