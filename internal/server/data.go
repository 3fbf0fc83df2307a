package server

import (
	"context"
	"errors"

	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/server/remote"
	"github.com/halfcell/halfcell/internal/store"
)

// files returns the player's files for a command, or nil if the session has no player.
func (s *session) files(ctx context.Context) *remote.Files {
	if s.player.Name == "" {
		return nil
	}
	files := &remote.Files{Quota: s.server.homes.Quota()}
	for _, game := range s.server.config.Games {
		files.PackIDs = append(files.PackIDs, game.Pack.ID)
	}
	files.Read = func() (store.Home, error) {
		copied, err := homes.Snapshot(ctx, s.server.config.Database, s.player.ID)
		if err != nil {
			return copied, s.inWords(s.withoutDatabase(ctx, err))
		}
		return copied, nil
	}
	files.Change = func(edit func(store.Home) error) error { return s.changeFiles(ctx, edit) }
	return files
}

func (s *session) changeFiles(ctx context.Context, edit func(store.Home) error) (err error) {
	home, err := s.server.homes.Open(ctx, s.player, homes.Visit{Address: s.connection.RemoteAddr().String()})
	if err != nil {
		return s.inWords(s.withoutDatabase(ctx, err))
	}
	defer func() {
		if home.Close() != nil {
			err = errors.Join(err, errors.New(s.catalog.Text("storage.waiting")))
		}
	}()
	return edit(home.Home())
}

// inWords returns an error that says what the player may be told of a reason for a session to end.
func (s *session) inWords(reason error) error {
	return errors.New(s.catalog.Text("ending." + string(endingOf(reason))))
}
