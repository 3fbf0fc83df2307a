package server

import (
	"context"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/editor"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/workspace"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/play"
)

// play plays a game until the player quits, or leaves for another, whose name it then returns.
func (s *session) play(ctx context.Context, game Game) (next string, err error) {
	leave := s.enterGame(game)
	defer leave()
	lower := raise(s.server.metrics.Playing.WithLabelValues(game.Name))
	defer lower()
	// Nothing but the editors changes the player's mod, and they say when they have, so it is not watched.
	compiling := s.account.Begin(false)
	work := workspace.Over(game.Pack, s.home)
	s.account.Finish(compiling)
	s.unmodded = game.Pack
	loaded := work.Pack()
	settings := s.settings()
	company := s.server.crowd.Join(game.Name, s.player.Name)
	defer company.Leave()
	options := player.Options{
		Company:    company,
		NewGame:    game.New,
		DrawSeed:   player.RandomSeed,
		Language:   s.inLanguage(loaded.Catalog, settings.Language).Language().Tag,
		Home:       s.home.Dir,
		Store:      s.home.Store,
		IsRemote:   true,
		Workspace:  work,
		OtherGames: s.server.otherGames(game),
		Boards:     s.boardsOf(game),
	}
	leaveConsoles := s.connectConsoles(&options, game)
	defer leaveConsoles()
	playing, err := player.New(loaded, options)
	if err != nil {
		return "", err
	}
	if !game.NoEditors {
		editor.Attach((*play.Game)(playing))
	}

	hasReturned := false
	defer func() {
		// After a panic a pack's world may be half way through a tick, and must not replace a good save.
		// What a game in Go has given to Host.Save is sound.
		if hasReturned || game.New != nil {
			s.closeGame(playing)
		}
	}()
	err = s.terminal.show(ctx, playing, shownWith(settings, playing))
	hasReturned = true
	return playing.NextGame(), err
}

// enterGame has the player counted and listed as in a game, until leave is called.
func (s *session) enterGame(game Game) (leave func()) {
	s.log.Info("game", "game", game.Name)
	leaveRoll := s.server.byGame.enter(game.Name)
	if s.lease == nil {
		return leaveRoll
	}
	s.lease.SetGame(game.Pack.ID)
	return func() {
		s.lease.SetGame("")
		leaveRoll()
	}
}

// closeGame saves a game. What could not be stored is printed for the player at the end, work and all.
func (s *session) closeGame(playing *player.Player) {
	s.catalog = s.catalog.In(playing.Catalog().Language().Tag)
	err := playing.Close()
	if err != nil {
		s.log.Warn("not all was saved", "error", store.Headline(err).Error())
		s.lastWords = append(s.lastWords, err.Error())
	}
}

// shownWith returns how a game is shown to a player with some settings.
func shownWith(settings store.Settings, playing *player.Player) halfcell.Options {
	options := halfcell.Options{MaxView: playing.Pack().MaxView, Catalog: playing.Catalog()}
	options.Mode, _ = palettes.Named(settings.Mode) // a name that is not known gives full colour
	if settings.Font == halfcell.LEDFont.String() {
		options.Font = halfcell.LEDFont
	}
	for _, display := range []halfcell.Display{halfcell.TextDisplay, halfcell.KittyDisplay, halfcell.SixelDisplay} {
		if settings.Display == display.String() {
			options.Display = display
		}
	}
	return options
}

// otherGames returns the games that the title menu of one leads to.
func (s *Server) otherGames(playing Game) []player.OtherGame {
	var others []player.OtherGame
	for _, game := range s.config.Games {
		if game.Name != playing.Name {
			load := func() (*pack.Pack, error) { return game.Pack, nil }
			others = append(others, player.OtherGame{Name: game.Name, Load: load})
		}
	}
	return others
}
