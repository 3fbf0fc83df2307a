package server

import "github.com/halfcell/halfcell/internal/player/boards"

// boardsOf returns the leaderboards of a game, as the session's player has them.
func (s *session) boardsOf(game Game) *boards.Config {
	if s.isGuest() {
		return &boards.Config{Pack: game.Pack, Keeper: s.server.scores.For(0, 0), IsGuest: true}
	}
	return &boards.Config{Pack: game.Pack, Keeper: s.server.scores.For(s.player.ID, s.lease.Login())}
}
