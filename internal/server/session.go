package server

import (
	"context"
	"errors"
	"log/slog"
	"strings"
	"sync"
	"time"

	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/server/channel"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/server/remote"
	"github.com/halfcell/halfcell/internal/server/warden"
	"github.com/halfcell/halfcell/internal/store"
)

// farewellTime is how long a client has to take a session's last bytes, before its connection is closed.
const farewellTime = 3 * time.Second

// session is one channel of a client, which either plays or runs a command.
type session struct {
	server     *Server
	connection *connection
	channel    *channel.Channel
	log        *slog.Logger
	catalog    *i18n.Catalog           // the engine's strings in the player's language
	end        context.CancelCauseFunc // ends it for a reason; any goroutine may call it
	idle       *time.Timer             // ends it; nil if there is no limit
	finished   sync.Once

	player database.Player // has no Name until one is picked, and no Key for a guest

	// These are for a session that plays.
	terminal  *terminal
	account   *warden.Account
	unmodded  *pack.Pack // of the game that is being played
	home      store.Home
	lease     *homes.Home // of the home; nil for a guest
	lastWords []string    // printed once the terminal has been restored
}

func newSession(c *connection, line *channel.Channel, end context.CancelCauseFunc) *session {
	s := &session{server: c.server, connection: c, channel: line, end: end, player: database.Player{Key: c.key}}
	number := c.server.visits.Add(1)
	s.log = c.server.config.Log.With("session", number, "address", c.RemoteAddr().String(), "key", c.key)
	s.catalog = s.inLanguage(i18n.Engine(), "")
	return s
}

func (s *session) isGuest() bool { return s.player.Key == "" }

// inLanguage returns a catalogue in the language that was chosen or, failing that, in that of the client's locale.
func (s *session) inLanguage(catalog *i18n.Catalog, chosen string) *i18n.Catalog {
	found, err := catalog.Choose(chosen, s.channel.Getenv)
	if err != nil {
		found, _ = catalog.Choose("", s.channel.Getenv) // a locale is never refused
	}
	return found
}

// run carries the session through, and closes its channel. ctx ends with the reason for it to stop.
func (s *session) run(ctx context.Context) {
	command := strings.TrimSpace(s.channel.Command())
	game := s.server.findGame(command)
	plays := command == "" || game >= 0 && !remote.IsCommand(command) // the lobby leads to a game called "list"
	isTakingOver := plays && s.server.byKey.count(s.player.Key) == 1
	if plays && !isTakingOver && s.server.governor.IsFull() {
		s.finish(0, errBusy)
		return
	}
	leave, err := s.server.doors.admit(s.connection.origin, time.Now(), isTakingOver)
	if err != nil {
		s.finish(0, err)
		return
	}
	defer leave()
	uncount := s.count(plays)
	defer uncount()
	defer s.server.contain(s.log, func() { s.finish(0, errFault) })
	stopWatching := s.watchForStuck(ctx)
	defer stopWatching()
	limit := s.server.config.Limits.Idle
	if limit > 0 {
		s.idle = time.AfterFunc(limit, func() { s.end(errIdle) })
		defer s.idle.Stop()
	}
	err = s.identify(ctx)
	switch {
	case err != nil:
		s.finish(0, s.withoutDatabase(ctx, err))
	case plays:
		s.log.Info("login", "name", s.player.Name, "term", s.channel.Getenv("TERM"))
		s.finish(0, s.visit(ctx, game))
	default:
		s.log.Info("command", "name", s.player.Name, "command", command)
		s.command(ctx, command)
	}
}

// watchForStuck lets the client go if the session does not end when it is told to, as a game in Go will
// not from inside an endless loop. Nothing can stop that goroutine, so the operator is told.
func (s *session) watchForStuck(ctx context.Context) (stop func()) {
	ended := make(chan struct{})
	log := s.log
	context.AfterFunc(ctx, func() {
		select {
		case <-ended:
		case <-time.After(s.server.config.StuckTime):
			log.Error("the session is stuck, and runs on until the server stops")
			s.connection.hangUp()
		}
	})
	return func() { close(ended) }
}

// reasonOr returns why ctx has ended or, if it has not, err.
func reasonOr(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// identify finds the player whose key has signed, unless the key is new or there is none.
func (s *session) identify(ctx context.Context) error {
	if s.isGuest() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, loginWait)
	defer cancel()
	db := s.server.config.Database
	isBanned, err := db.IsBanned(ctx, s.player.Key)
	if err != nil {
		return err
	}
	if isBanned {
		return errBanned
	}
	known, err := db.PlayerByKey(ctx, s.player.Key)
	if err == nil {
		s.player = known
	}
	if errors.Is(err, database.ErrNotFound) {
		return nil
	}
	return err
}

// command runs a command. One that waits for the client is woken by the closing of its channel.
func (s *session) command(ctx context.Context, line string) {
	stopWatching := context.AfterFunc(ctx, func() {
		defer s.server.contain(s.log, s.connection.hangUp)
		s.finish(1, context.Cause(ctx))
	})
	defer stopWatching()
	s.finish(s.runCommand(ctx, strings.Fields(line)), nil)
}

// stayAwake starts the idle time again.
func (s *session) stayAwake() {
	if s.idle != nil {
		s.idle.Reset(s.server.config.Limits.Idle)
	}
}

// finish tells the player why the session has ended, if there is a reason, and closes the channel.
// Only the first call does anything.
func (s *session) finish(code int, reason error) {
	s.finished.Do(func() {
		s.countEnding(reason)
		words := s.lastWords
		known := endingOf(reason)
		switch {
		case reason == nil:
			s.log.Info("logout", "code", code)
		case known == errFault:
			s.log.Error("logout", "reason", string(known), "error", reason.Error())
		default:
			s.log.Info("logout", "reason", string(known))
		}
		if reason != nil {
			words = append(words, s.catalog.Text("ending."+string(known)))
			code = max(code, known.exitCode())
		}
		impatience := time.AfterFunc(farewellTime, s.connection.hangUp)
		defer impatience.Stop()
		for _, text := range words {
			s.channel.Say(syntax.Printable(text))
		}
		s.channel.Exit(code)
		s.channel.AwaitClose()
	})
}
