package server

import (
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/server/sharing"
)

// shelfIn returns the shared programs as the player reaches them from a game. The pack is nil for a command.
func (s *session) shelfIn(served *pack.Pack) *sharing.Shelf {
	config := sharing.Config{
		Database: s.server.config.Database,
		Limits:   s.server.config.Limits.Sharing,
		Player:   s.player,
		Log:      s.log,
	}
	if served != nil {
		config.Game = served.ID
		config.Originals = served.Files.Programs()
	}
	return sharing.New(config)
}

// connectConsoles gives the consoles of a game the shared programs, and their share of the server's time.
func (s *session) connectConsoles(options *player.Options, game Game) {
	options.Shelf = s.shelfIn(game.Pack)
	options.Allowances.System = s.server.consoleTime.Join()
	options.Allowances.Others = s.server.consoleTime.Join()
}
