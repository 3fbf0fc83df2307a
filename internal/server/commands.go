package server

import (
	"context"
	"strings"

	"github.com/halfcell/halfcell/internal/format/syntax"
)

// runCommand carries out "ssh host WORD...", where that is no game's name, and returns the exit code.
func (s *session) runCommand(_ context.Context, args []string) int {
	const notFound = 127 // as a shell has it
	var games []string
	for _, game := range s.server.config.Games {
		games = append(games, game.Name)
	}
	text := s.catalog.Format("server.no_command", "command", args[0], "games", strings.Join(games, ", "))
	s.channel.Say(syntax.Printable(text))
	return notFound
}
