// Package server hosts games over SSH. docs/ssh.md describes it for players, and docs/server.md for
// operators. Its files follow a player's way in:
//
//	connection.go  a TCP connection, and the channels that are opened on it
//	doors.go       the limits on who gets in
//	login.go       who the player is: the key that signed, or a guest
//	session.go     one channel, from its start to its exit code
//	commands.go    a session that runs a command
//	visit.go       a session that plays: the name, the home and the lobby
//	terminal.go    its terminal
//	attendant.go   each tick of a screen on that
//	play.go        one game of it
//	consoles.go    what that game's consoles are connected to
//	load.go        how many frames it has, and when newcomers are too many
//	ending.go      why a session ends, and what the player is told
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/server/allowance"
	"github.com/halfcell/halfcell/internal/server/capacity"
	"github.com/halfcell/halfcell/internal/server/crowd"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/server/metrics"
	"github.com/halfcell/halfcell/internal/server/scores"
	"github.com/halfcell/halfcell/internal/server/warden"
)

// shutdownTime is how long the sessions have to save when the server stops, and then the homes to be stored.
const shutdownTime = 10 * time.Second

// Game is a game that is served.
type Game struct {
	Name      string         // stands for it in "ssh -t host NAME"
	Pack      *pack.Pack     // shared by all its players; the paths of its Files are shown to them
	New       player.NewGame // nil unless the game is written in Go
	NoEditors bool
}

// Config says what a server serves, and how.
type Config struct {
	Games    []Game // at least one
	Database *database.DB
	Limits   Limits
	Log      *slog.Logger // may be nil
	Metrics  net.Listener // for Prometheus, or nil; Serve closes it
	// Governor shares out the frames. If it is nil, one is made from Limits.
	Governor *capacity.Governor
	// StuckTime is how long a session has to end once it is told to, before its client is let go. Zero is 30 s.
	StuckTime time.Duration
}

// Server serves games.
type Server struct {
	config  Config
	hostKey gossh.Signer
	doors   *doors
	warden  *warden.Warden
	homes   *homes.Keeper
	metrics *metrics.Metrics
	scores  *scores.Desk
	byKey   roll         // the sessions that have a player's home open
	byGame  roll         // those that are in a game
	visits  atomic.Int64 // so far; it numbers the sessions in the log

	scratch     sync.Pool // for backend.Platform
	consoleTime *allowance.Pool
	governor    *capacity.Governor
	crowd       *crowd.Crowd
}

// New prepares a server, and makes its host key if the database has none.
func New(ctx context.Context, config Config) (*Server, error) {
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.StuckTime = cmp.Or(config.StuckTime, 30*time.Second)
	err := checkGames(config.Games)
	if err != nil {
		return nil, err
	}
	s := &Server{config: config, doors: newDoors(config.Limits)}
	s.metrics = metrics.New()
	s.consoleTime = allowance.NewPool(config.Limits.Consoles, time.Now)
	s.governor = newGovernor(config)
	s.crowd = crowd.New()
	s.config.Games = slices.Clone(config.Games)
	for i, game := range config.Games {
		s.config.Games[i].Pack = game.Pack.Shared()
	}
	s.warden = warden.New(warden.Limits{Share: config.Limits.TickShare, Memory: config.Limits.Memory})
	s.hostKey, err = loadHostKey(ctx, config.Database)
	if err != nil {
		return nil, fmt.Errorf("no host key: %w", err)
	}
	return s, nil
}

// checkGames refuses games that players, or their saves, could not tell apart.
func checkGames(games []Game) error {
	if len(games) == 0 {
		return errors.New("there is no game to serve")
	}
	for i, game := range games {
		for _, earlier := range games[:i] {
			if earlier.Pack.ID == game.Pack.ID || strings.EqualFold(earlier.Name, game.Name) {
				return fmt.Errorf("two games have the id %q, which keys the players' saves", game.Pack.ID)
			}
		}
	}
	return nil
}

// HostKey returns the key by which clients know the server.
func (s *Server) HostKey() gossh.PublicKey { return s.hostKey.PublicKey() }

// Serve serves the clients of a listener until ctx ends or the listener fails. It then ends every
// session, and returns when they have saved. Call it once.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	machine, _ := os.Hostname() // only for the operator's lists
	name := machine + " " + listener.Addr().String()
	keeping := homes.Config{Server: name, Quota: s.config.Limits.Storage, Log: s.config.Log}
	keeping.Committed = s.metrics.Committed
	s.homes = homes.NewKeeper(s.config.Database, keeping)
	s.scores = scores.NewDesk(s.config.Database, s.config.Log)
	defer s.scores.Close()

	sessions, endSessions := context.WithCancelCause(context.WithoutCancel(ctx))
	connections, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	var monitoring sync.WaitGroup
	defer monitoring.Wait() // so that the caller can close the metrics' listener
	defer hangUp()
	monitoring.Go(func() { s.serveMetrics(connections) })
	front := &ssh.Server{
		Version:              "Halfcell",
		HostSigners:          []ssh.Signer{s.hostKey},
		ServerConfigCallback: loginConfig,
		// Without one of its own handlers, gliderlabs/ssh would let everyone in with no login.
		KeyboardInteractiveHandler: admitGuest,
		ConnCallback: func(about ssh.Context, conn net.Conn) net.Conn {
			return s.connect(connections, about, conn)
		},
		ChannelHandlers: map[string]ssh.ChannelHandler{
			"session": func(_ *ssh.Server, _ *gossh.ServerConn, asked gossh.NewChannel, about ssh.Context) {
				connectionOf(about).openChannel(sessions, asked)
			},
		},
	}
	stopWatching := context.AfterFunc(ctx, func() { _ = listener.Close() })
	defer stopWatching()
	s.config.Log.Info("listening", "address", listener.Addr().String(), "host_key", fingerprint(s.HostKey()))
	err := front.Serve(listener)
	if ctx.Err() != nil {
		err = nil
	}
	s.config.Log.Info("stopping")
	endSessions(errStopping)
	return errors.Join(err, s.drain(context.WithoutCancel(ctx)))
}

// drain waits for the sessions, which have been told to end, and then for their files to be stored.
func (s *Server) drain(ctx context.Context) error {
	var stuck error
	select {
	case <-s.doors.shut():
	case <-time.After(shutdownTime):
		stuck = errors.New("a session did not end in time, and keeps only what it had saved before")
	}
	storing, cancel := context.WithTimeout(ctx, shutdownTime)
	defer cancel()
	return errors.Join(stuck, s.homes.Close(storing))
}

// findGame returns the index of the game with a name, in any case, or -1.
func (s *Server) findGame(name string) int {
	for index, game := range s.config.Games {
		if strings.EqualFold(game.Name, name) {
			return index
		}
	}
	return -1
}
