package desk

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/editor/internal/picker"
	"github.com/halfcell/halfcell/editor/internal/songview"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/wording"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
)

// Attach gives a game the editors and the inspector, and has it tell of any work that was not
// saved last time.
func Attach(game *player.Player) {
	work := game.Workspace()
	switch {
	case game.Pack().HasFirstLevel():
		game.AddTools(Tools(work)...)
	case game.Pack().Go: // which has no world to inspect, and no hero for the level editor to follow
		shared := &kept{}
		game.AddTools(spriteTool(work, shared), inspector.LogTool(), trackerTool(work, shared))
	case game.Pack().IsOnlyAProgram():
		game.AddTools(player.DebuggerTool())
	}
	game.OfferNotice(RecoveryNotice(work, game.Catalog()))
}

// Tools returns the sprite editor, the inspector, the level editor and the tracker, on F2, F3, F4 and
// F6, for a game of the workspace's pack.
func Tools(work *workspace.Workspace) []player.Tool {
	shared := &kept{}
	editLevel := func(paused *player.Player) halfcell.Game {
		e := shared.inGame(work, paused)
		ed := levelview.Open(e, paused.World().LevelName())
		ed.LookAtHero(paused.World())
		ed.OfferLeftovers()
		e.Push(ed)
		return e
	}
	return []player.Tool{
		spriteTool(work, shared),
		inspector.Tool(),
		{Key: input.KeyF4, Title: "editor.levels", Open: editLevel},
		trackerTool(work, shared),
	}
}

func spriteTool(work *workspace.Workspace, shared *kept) player.Tool {
	pickSprite := func(paused *player.Player) halfcell.Game {
		e := shared.inGame(work, paused)
		e.Push(picker.New(e, paused))
		return e
	}
	return player.Tool{Key: input.KeyF2, Title: "editor.sprites", OnTitle: true, Open: pickSprite}
}

func trackerTool(work *workspace.Workspace, shared *kept) player.Tool {
	track := func(paused *player.Player) halfcell.Game {
		e := shared.inGame(work, paused)
		tracker, err := songview.OpenInGame(e, paused)
		if err != nil {
			return refusal{wording.Error(err, paused.Catalog().Language().Tag)}
		}
		e.Push(tracker)
		return e
	}
	return player.Tool{Key: songview.Key, Title: "editor.tracker.title", OnTitle: true, SharesKey: true, Open: track}
}

// inGame returns an editor with nothing open, over a paused game.
func (k *kept) inGame(work *workspace.Workspace, paused *player.Player) *Editor {
	e := k.newEditor(work, work.PlayerHome(), paused.Catalog())
	e.game = paused
	e.outdated = RecoveryNotice(work, paused.Catalog()) // it says to press F2, which here would leave
	return e
}

// refusal is a halfcell.Game that says why an editor cannot open, and ends.
type refusal struct{ why error }

func (r refusal) Tick(h *halfcell.Host, _ input.State) error {
	h.Notify(r.why.Error())
	return halfcell.Quit
}

func (refusal) Draw(*halfcell.Scene) {}
