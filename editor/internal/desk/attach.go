package desk

import (
	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor/internal/levelview"
	"github.com/halfcell/halfcell/editor/internal/picker"
	"github.com/halfcell/halfcell/input"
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
		game.AddTools(spriteTool(work, &kept{}), inspector.LogTool())
	}
	game.OfferNotice(RecoveryNotice(work, game.Catalog()))
}

// Tools returns the sprite editor, the inspector and the level editor, on F2, F3 and F4, for a
// game of the workspace's pack.
func Tools(work *workspace.Workspace) []player.Tool {
	shared := &kept{}
	editLevel := func(paused *player.Player) halfcell.Game {
		e := shared.newEditor(work, work.PlayerHome(), paused.Catalog())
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
	}
}

func spriteTool(work *workspace.Workspace, shared *kept) player.Tool {
	pickSprite := func(paused *player.Player) halfcell.Game {
		e := shared.newEditor(work, work.PlayerHome(), paused.Catalog())
		e.Push(picker.New(e, paused))
		return e
	}
	return player.Tool{Key: input.KeyF2, Title: "editor.sprites", OnTitle: true, Open: pickSprite}
}
