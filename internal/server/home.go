package server

import (
	"context"

	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
)

// atHome calls play with the player's files open, once any earlier session of theirs has saved and let
// go of them. The context that play is given also ends when a later one asks for them.
func (s *session) atHome(ctx context.Context, play func(context.Context) error) error {
	if s.isGuest() {
		s.home = store.NewHome(&guestFiles{quota: s.server.config.Limits.Storage}, homes.Dir)
		return play(ctx)
	}
	lease, err := s.server.homes.Open(ctx, s.player, homes.Visit{Address: s.connection.RemoteAddr().String()})
	if err != nil {
		return s.withoutDatabase(ctx, err)
	}
	lease.Listen(s.terminal.passOn)
	s.lease = lease
	s.home = lease.Home()
	defer s.closeHome()
	leave := s.server.byKey.enter(s.player.Key)
	defer leave()
	stopWatching := context.AfterFunc(lease.Context(), func() { s.end(context.Cause(lease.Context())) })
	defer stopWatching()
	return play(ctx)
}

func (s *session) closeHome() {
	err := s.lease.Close()
	if err != nil {
		s.log.Warn("a player has left with writes that still wait")
		s.lastWords = append(s.lastWords, s.catalog.Text("storage.waiting"))
	}
}

// settings returns the player's settings, or the defaults. The game tells the player if they cannot be read.
func (s *session) settings() store.Settings {
	if !s.home.IsSet() {
		return store.Settings{}
	}
	settings, _ := s.home.Settings()
	return settings
}
