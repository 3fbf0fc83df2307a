// Package scores keeps the leaderboards of a server's games in its database. While that is down, what
// players achieve waits in memory.
package scores

import (
	"context"
	"log/slog"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/server/database"
)

// patience is the longest that a game waits for the database.
const patience = 2 * time.Second

// Store is the part of a database.DB that a Desk uses.
type Store interface {
	RunProgress(ctx context.Context, player database.PlayerID, game string) (boards.Progress, error)
	KeepRun(ctx context.Context, player database.PlayerID, login int64, update boards.Update) error
	Standings(ctx context.Context, player database.PlayerID, table boards.Table) (boards.Standings, error)
	Tape(ctx context.Context, entry int64) ([][]byte, error)
	DailySeed(ctx context.Context, game string, now time.Time, fresh uint32) (boards.Day, error)
}

// Desk serves all the sessions of a server. Close it after they have ended.
type Desk struct {
	store Store
	log   *slog.Logger

	mutex    sync.Mutex
	backlogs map[database.PlayerID][]delayed // the oldest first; a goroutine works on each
	workers  sync.WaitGroup
	closing  chan struct{}
}

// NewDesk returns a Desk that logs what it cannot store.
func NewDesk(store Store, log *slog.Logger) *Desk {
	return &Desk{store: store, log: log, backlogs: map[database.PlayerID][]delayed{}, closing: make(chan struct{})}
}

// For returns the boards as a player sees them, who is 0 for a guest. A later login has a higher number.
func (d *Desk) For(player database.PlayerID, login int64) boards.Keeper {
	return keeper{desk: d, player: player, login: login}
}

// Close makes a last try at what waits, and gives up on it if that fails.
func (d *Desk) Close() {
	close(d.closing)
	d.workers.Wait()
}

// keeper implements boards.Keeper for one session.
type keeper struct {
	desk   *Desk
	player database.PlayerID
	login  int64
}

// deadline does not end with the session, since a game saves after that.
func deadline() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), patience)
}

func (k keeper) Progress(game string) (boards.Progress, error) {
	progress, isDelayed := k.desk.delayedProgress(k.player, game)
	if isDelayed {
		return progress, nil
	}
	ctx, cancel := deadline()
	defer cancel()
	return k.desk.store.RunProgress(ctx, k.player, game)
}

func (k keeper) Keep(update boards.Update) error {
	return k.desk.keep(k.player, delayed{login: k.login, Update: update})
}

func (k keeper) Standings(table boards.Table) (boards.Standings, error) {
	ctx, cancel := deadline()
	defer cancel()
	return k.desk.store.Standings(ctx, k.player, table)
}

func (k keeper) Tape(entry int64) ([][]byte, error) {
	ctx, cancel := deadline()
	defer cancel()
	return k.desk.store.Tape(ctx, entry)
}

func (k keeper) Today(game string) (boards.Day, error) {
	ctx, cancel := deadline()
	defer cancel()
	return k.desk.store.DailySeed(ctx, game, time.Now(), rand.Uint32())
}
