package server

import (
	"context"
	"errors"
	"strconv"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/lobby"
	"github.com/halfcell/halfcell/internal/server/names"
	"github.com/halfcell/halfcell/palettes"
)

// visit has the player play, from the game with an index or, if that is -1, from the lobby. It returns
// nil if the player has chosen to leave. All is saved before the terminal is restored, since that waits
// for the client.
func (s *session) visit(ctx context.Context, game int) error {
	s.account = s.server.warden.Open(func() { s.end(errMemory) })
	defer s.account.Close()
	err := s.openTerminal()
	if err != nil {
		return err
	}
	defer s.terminal.restore()
	if s.isGuest() {
		s.lastWords = append(s.lastWords, s.catalog.Text("server.guest_farewell"))
	} else if s.player.Name == "" {
		err = s.askName(ctx)
	}
	if err == nil {
		err = s.atHome(ctx, func(ctx context.Context) error { return s.playGames(ctx, game) })
	}
	if errors.Is(err, errInterrupted) {
		return nil
	}
	return err
}

// askName has a player whose key is new pick a name.
func (s *session) askName(ctx context.Context) error {
	suggestion, _ := names.Clean(s.connection.user) // there is none if it would be refused
	screen := lobby.NewNaming(s.catalog, suggestion, func(typed string) string { return s.takeName(ctx, typed) })
	err := s.terminal.show(ctx, screen, s.lobbyOptions())
	if err == nil && s.player.Name == "" {
		return errInterrupted
	}
	return err
}

// takeName gives the player a name, or returns why it cannot.
func (s *session) takeName(ctx context.Context, typed string) (refusal string) {
	name, err := names.Clean(typed)
	if errors.Is(err, names.ErrLength) {
		least, most := strconv.Itoa(names.MinWidth), strconv.Itoa(names.MaxWidth)
		return s.catalog.Format("lobby.name_length", "min", least, "max", most)
	}
	if errors.Is(err, names.ErrMixed) {
		return s.catalog.Text("lobby.name_mixed")
	}
	if err != nil {
		return s.catalog.Text("lobby.name_characters")
	}
	named, err := s.server.config.Database.AddPlayer(ctx, s.player.Key, name, names.Likeness(name))
	if errors.Is(err, database.ErrNameTaken) {
		return s.catalog.Text("lobby.name_taken")
	}
	if err != nil {
		s.log.Error("cannot add a player", "error", err.Error())
		return s.catalog.Text("lobby.name_failed")
	}
	s.player = named
	s.log.Info("new player", "name", named.Name)
	return ""
}

// playGames plays one game after another. A player who has come through the lobby goes back to it.
func (s *session) playGames(ctx context.Context, game int) (err error) {
	games := s.server.config.Games
	hasLobby := game < 0 && len(games) > 1
	game = max(game, 0)
	if !hasLobby && s.isGuest() {
		s.terminal.notify(s.catalog.Text("server.guest"))
	}
	for next := ""; ; {
		if hasLobby && next == "" {
			game, err = s.chooseGame(ctx, game)
		}
		if err == nil {
			next, err = s.play(ctx, games[game])
		}
		if err != nil || next == "" && !hasLobby {
			return err
		}
		if next != "" {
			game = s.server.findGame(next)
		}
	}
}

// chooseGame shows the lobby with one game selected, and returns the index of the one that is chosen.
func (s *session) chooseGame(ctx context.Context, selected int) (int, error) {
	options := s.lobbyOptions()
	var games []lobby.Game
	for _, game := range s.server.config.Games {
		name, about := game.Pack.Describe(s.catalog.Language().Tag)
		games = append(games, lobby.Game{Name: name, About: about, Players: s.server.byGame.count(game.Name)})
	}
	greeting := s.catalog.Format("lobby.welcome", "name", s.player.Name)
	if s.isGuest() {
		greeting = s.catalog.Text("server.guest")
	}
	screen := lobby.New(s.catalog, greeting, games, selected)
	err := s.terminal.show(ctx, screen, options)
	chosen, isChosen := screen.Chosen()
	if err == nil && !isChosen {
		err = errInterrupted
	}
	return chosen, err
}

// lobbyOptions returns how the server's own screens are shown. They take up the player's language and
// colour mode, which may have changed in a game.
func (s *session) lobbyOptions() halfcell.Options {
	settings := s.settings()
	s.catalog = s.inLanguage(i18n.Engine(), settings.Language)
	mode, _ := palettes.Named(settings.Mode) // a name that is not known gives full colour
	return halfcell.Options{Mode: mode, Display: halfcell.TextDisplay, Catalog: s.catalog}
}
