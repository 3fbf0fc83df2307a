// Package editor holds the sprite editor and the level editor, which are ordinary games:
// thin views over the documents in spritedoc and leveldoc, on one shared workbench.
// docs/sprite-editor.md and docs/level-editor.md describe them.
package editor

import (
	"errors"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/home"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/palettes"
)

// Editor is a halfcell.Game that edits until the user leaves. Call Close when it has ended.
type Editor struct {
	work    *workspace.Workspace // nil for a file that is in no pack
	home    home.Dir             // "" if nothing is to be stored
	catalog *i18n.Catalog

	host    *halfcell.Host // nil until the first tick
	view    grid.Point
	mode    palettes.Mode // that it was opened in
	screens []screen      // the topmost last
	clip    clip          // shared by all of them
}

// screen is a halfcell.Game that ends by returning halfcell.Quit.
type screen interface {
	halfcell.Game
	// Close keeps any work that has not been saved.
	Close() error
}

// New returns an editor with nothing open. work may be nil.
func New(work *workspace.Workspace, dir home.Dir, catalog *i18n.Catalog) *Editor {
	return &Editor{work: work, home: dir, catalog: catalog, view: grid.Pt(80, 24)}
}

// Tools returns the sprite editor, the inspector and the level editor, on F2, F3 and F4, for a
// game of the workspace's pack.
func Tools(work *workspace.Workspace) []player.Tool {
	sprites := player.Tool{Key: input.KeyF2, Title: "editor.sprites", OnTitle: true, Open: func(g *player.Game) halfcell.Game {
		e := New(work, work.Home(), g.Catalog())
		e.push(newPicker(e, g))
		return e
	}}
	levels := player.Tool{Key: input.KeyF4, Title: "editor.levels", Open: func(g *player.Game) halfcell.Game {
		e, w := New(work, work.Home(), g.Catalog()), g.World()
		l := newLevelEditor(e, w.LevelName())
		l.look(grid.Pt(w.Hero().Pos.X.Floor(), w.Hero().Pos.Y.Ceil()-1))
		l.offerLeftovers()
		e.push(l)
		return e
	}}
	return []player.Tool{sprites, inspector.Tool(), levels}
}

func (e *Editor) push(s screen) { e.screens = append(e.screens, s) }

// replace puts a screen in place of another, which has nothing left to keep.
func (e *Editor) replace(old, s screen) { e.screens[slices.Index(e.screens, old)] = s }

// text returns one of the editors' strings.
func (e *Editor) text(key string, pairs ...string) string {
	return e.catalog.Format("editor."+key, pairs...)
}

// Tick implements halfcell.Game.
func (e *Editor) Tick(h *halfcell.Host, in input.State) error {
	if e.host == nil {
		e.host, e.mode = h, h.Mode()
	}
	e.view = h.Size()
	for events := in.Events; ; events = events[1:] {
		// One event at a time, since each may open or close a screen.
		top := e.screens[len(e.screens)-1]
		if _, playing := top.(*trial); playing {
			in.Events, events = events, nil
		} else {
			h.SetMusic(nil)
			if ed, ok := top.(*spriteEditor); !ok || !ed.animates() {
				h.AllowDoze()
			}
			in.Events = events[:min(len(events), 1)]
		}
		if err := top.Tick(h, in); err == halfcell.Quit {
			e.screens = slices.DeleteFunc(e.screens, func(s screen) bool { return s == top })
			if err := top.Close(); err != nil {
				h.Notify(err.Error())
			}
		} else if err != nil {
			return err
		}
		if len(e.screens) == 0 {
			h.SetMode(e.mode)
			return halfcell.Quit
		} else if len(events) <= 1 {
			return nil
		}
	}
}

// Draw implements halfcell.Game.
func (e *Editor) Draw(s *halfcell.Scene) {
	if e.view = s.Size(); len(e.screens) > 0 {
		e.screens[len(e.screens)-1].Draw(s)
	}
}

// Close keeps a copy of any work that has not been saved, for the next time that its file is opened.
func (e *Editor) Close() error {
	var errs []error
	for _, s := range e.screens {
		errs = append(errs, s.Close())
	}
	e.screens = nil
	return errors.Join(errs...)
}

// nextMode shows the whole screen in the next colour mode, until the editor is left.
func (e *Editor) nextMode() {
	modes := palettes.Builtin()
	e.host.SetMode(modes[(slices.Index(modes, e.host.Mode())+1)%len(modes)])
}
