package server

import (
	"context"

	"github.com/halfcell/halfcell/internal/server/remote"
)

// runCommand carries out "ssh host WORD...", where that is no game's name, and returns the exit code.
func (s *session) runCommand(ctx context.Context, args []string) int {
	var games []string
	for _, game := range s.server.config.Games {
		games = append(games, game.Name)
	}
	return remote.Run(remote.Request{
		Args:        args,
		Stdin:       s.channel.Input(),
		Stdout:      s.channel.ForLines(s.channel),
		Stderr:      s.channel.ForLines(s.channel.Stderr()),
		HasTerminal: s.channel.HasTerminal(),
		Catalog:     s.catalog,
		Games:       games,
		IsNameless:  !s.isGuest() && s.player.Name == "",
		Files:       s.files(ctx),
		Shelf:       s.shelfIn(nil),
		ProgramSize: s.server.config.Limits.Sharing.ProgramSize,
	})
}
