package desk

import (
	"path"
	"strings"

	"github.com/halfcell/halfcell/editor/internal/dialog"
	"github.com/halfcell/halfcell/editor/internal/files"
	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/editor/internal/songdoc"
	"github.com/halfcell/halfcell/editor/internal/songview"
	"github.com/halfcell/halfcell/editor/internal/spriteview"
	"github.com/halfcell/halfcell/editor/internal/workbench"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack/workspace"
)

// firstLeftover returns the key of a file of the pack whose work was not saved last time, or "".
func firstLeftover(work *workspace.Workspace) string {
	keys := files.NewShelf(work.PlayerHome()).Leftovers(work)
	if len(keys) == 0 {
		return ""
	}
	return keys[0]
}

// RecoveryNotice tells the player of work on the pack that was not saved last time, or is "".
func RecoveryNotice(work *workspace.Workspace, catalog *i18n.Catalog) string {
	key := firstLeftover(work)
	if key == "" {
		return ""
	}
	return catalog.Format("editor.leftover", "file", path.Base(key))
}

// LeftoverQuestion implements workbench.Desk.
func (e *Editor) LeftoverQuestion(open func(workbench.Screen)) dialog.Dialog {
	s := e.studio
	key := firstLeftover(s.Work)
	if key == "" {
		return nil
	}
	restore := func() {
		if songdoc.Handles(key) {
			e.restoreSound(key, open)
			return
		}
		screen, bench := e.screenForKey(key)
		bench.Dialogs.CloseAll() // it would ask the same again
		bench.File.Backup.Recover()
		sprite, isSprite := screen.(*spriteview.SpriteEditor)
		if isSprite {
			sprite.ExitKey = input.KeyF2 // as for a sprite that is picked
		}
		open(screen)
	}
	discard := func() { files.NewShelf(s.Home).Discard(s.Work.Destination(key)) }
	return dialog.NewQuestion(path.Base(key), s.Text("ask.recover"),
		dialog.Answer(s, "restore", restore),
		dialog.Answer(s, "later", nil),
		dialog.Answer(s, "discard", discard))
}

// restoreSound passes to open the tracker for a key of the pack, with the work that was not saved.
func (e *Editor) restoreSound(key string, open func(workbench.Screen)) {
	tracker, err := songview.OpenKey(e, e.game, key)
	if err != nil {
		e.studio.Display.Host().Notify(err.Error())
		return
	}
	tracker.Dialogs.CloseAll() // it would ask the same again
	tracker.File.Backup.Recover()
	open(tracker)
}

// screenForKey returns the editor for a sprite or a level of the pack, and its bench. One that the
// pack lacks starts blank.
func (e *Editor) screenForKey(key string) (workbench.Screen, *workbench.Bench) {
	name := strings.ToLower(files.WithExt(path.Base(key), ""))
	if path.Ext(key) == ".level" {
		ed := levelview.OpenKey(e, name, key)
		return ed, ed.Bench
	}
	if _, ok := e.studio.Pack().Files[key]; ok {
		ed := spriteview.OpenSprite(e, name)
		return ed, ed.Bench
	}
	ed := spriteview.OpenBlank(e, grid.Pt(1, 1), files.PackTarget(e.studio.Work, key))
	return ed, ed.Bench
}
