package server

import (
	"time"

	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/server/sharing"
)

// How much of their time a session's consoles can save up. The boot menu compiles every program at once.
// What the others save is kept small, as many players may start the same endless loop together.
const (
	systemDepth = 2 * time.Second
	othersDepth = time.Second / 2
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

// connectConsoles gives the consoles of a game the shared programs, and their share of the server's time
// until leave is called.
func (s *session) connectConsoles(options *player.Options, game Game) (leave func()) {
	system := s.server.consoleTime.Join(systemDepth)
	others := s.server.consoleTime.Join(othersDepth)
	options.Shelf = s.shelfIn(game.Pack)
	options.Allowances = console.Allowances{System: system, Others: others}
	return func() {
		system.Relent()
		others.Relent()
	}
}
