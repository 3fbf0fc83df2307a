// Package desk runs the editors as one halfcell.Game. It holds the screens that are open, one over
// another, and chooses the editor that suits a file.
package desk

import (
	"errors"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/editor/internal/songview"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/editor/internal/studio"
	"github.com/halfcell/halfcell/editor/internal/tools"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
)

// Editor is a halfcell.Game that ends when its last screen does. It implements workbench.Desk.
// Open a screen before its first tick, and call Close when it has ended.
type Editor struct {
	outdated string // a notice of the game's that the first tick takes away, or ""

	studio  *studio.Studio
	screens []workbench.Screen // the topmost last
	kept    *kept
	game    *player.Player       // that the editors have been opened from, or nil
	owned   *workspace.Workspace // that Close closes; nil if it is a game's, or there is none
}

// kept is what lasts from one visit to a game's editors to the next.
type kept struct {
	clip   tools.Clip
	memory studio.Memory
}

// New returns an editor with nothing open. The workspace may be nil.
func New(work *workspace.Workspace, home store.Home, catalog *i18n.Catalog) *Editor {
	return new(kept).newEditor(work, home, catalog)
}

func (k *kept) newEditor(work *workspace.Workspace, home store.Home, catalog *i18n.Catalog) *Editor {
	return &Editor{studio: &studio.Studio{Work: work, Home: home, Catalog: catalog, Memory: &k.memory}, kept: k}
}

// Studio implements workbench.Desk.
func (e *Editor) Studio() *studio.Studio { return e.studio }

// Clip implements workbench.Desk.
func (e *Editor) Clip() *tools.Clip { return &e.kept.clip }

// Push implements workbench.Desk.
func (e *Editor) Push(s workbench.Screen) { e.screens = append(e.screens, s) }

// Replace implements workbench.Desk.
func (e *Editor) Replace(old, next workbench.Screen) { e.screens[slices.Index(e.screens, old)] = next }

// Top returns the screen that shows, or nil if none is open.
func (e *Editor) Top() workbench.Screen {
	if len(e.screens) == 0 {
		return nil
	}
	return e.screens[len(e.screens)-1]
}

// Tick implements halfcell.Game. An editor gets the events one at a time, since each may open or
// close a screen. A trial is a game, and gets all that are left in one tick.
func (e *Editor) Tick(h *halfcell.Host, in input.State) error {
	e.studio.Update(h)
	if e.outdated != "" {
		hatch.OfHost(h).Outdated, e.outdated = e.outdated, ""
	}
	waiting := in.Events
	for {
		top := e.Top()
		count := len(waiting)
		if _, ok := top.(*levelview.Trial); !ok {
			count = min(count, 1)
			rest(h, top)
		}
		in.Events = waiting[:count]
		waiting = waiting[count:]
		err := top.Tick(h, in)
		if err == halfcell.Quit {
			e.close(h, top)
		} else if err != nil {
			return err
		}
		if len(e.screens) == 0 {
			e.studio.Display.RestoreMode()
			return halfcell.Quit
		}
		tracker, isTracker := top.(*songview.Tracker)
		if isTracker && tracker.StepAside() || len(waiting) == 0 {
			return nil
		}
	}
}

// rest stops the game's music, and lets the loop doze unless a preview is playing. The tracker sees
// to the music itself.
func rest(h *halfcell.Host, top workbench.Screen) {
	if tracker, ok := top.(*songview.Tracker); ok {
		if !tracker.IsPlaying() {
			h.AllowDoze()
		}
		return
	}
	h.SetMusic(nil)
	sprite, isSprite := top.(*spriteview.SpriteEditor)
	if !isSprite || !sprite.Animates() && !sprite.Dialogs.IsBusy() {
		h.AllowDoze()
	}
}

// close takes away a screen that has ended.
func (e *Editor) close(h *halfcell.Host, ended workbench.Screen) {
	e.screens = slices.DeleteFunc(e.screens, func(s workbench.Screen) bool { return s == ended })
	err := ended.Close()
	if err != nil {
		h.Notify(err.Error())
	}
}

// Draw implements halfcell.Game.
func (e *Editor) Draw(s *halfcell.Scene) {
	e.studio.Display.Resize(s.Size())
	if len(e.screens) > 0 {
		e.Top().Draw(s)
		e.keepNoticesOffBars()
	}
}

// keepNoticesOffBars has the engine's notices lie over the work, and not over what the editor says.
func (e *Editor) keepNoticesOffBars() {
	const barRows = 4
	host := e.studio.Display.Host()
	_, isTrial := e.Top().(*levelview.Trial)
	if host != nil && !isTrial {
		hatch.OfHost(host).FooterRows = barRows
	}
}

// Keep implements player.Keeper.
func (e *Editor) Keep() {
	for _, s := range e.screens {
		keeper, hasWork := s.(player.Keeper)
		if hasWork {
			keeper.Keep()
		}
	}
}

// Close keeps a copy of any work that has not been saved, for the next time that its file is opened.
func (e *Editor) Close() error {
	var errs []error
	for _, s := range e.screens {
		errs = append(errs, s.Close())
	}
	e.screens = nil
	if e.owned != nil {
		e.owned.Close()
		e.owned = nil
	}
	return errors.Join(errs...)
}
