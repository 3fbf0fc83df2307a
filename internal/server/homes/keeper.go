// Package homes keeps each player's files in the database, for one session of theirs at a time.
//
// A session opens its player's Home, which takes over from any earlier session on any server. The Home is a
// store.Store whose writes return once the database has them. If the database is slow or down they return at
// once, and wait in memory until it is back. A Keeper stores the writes of all its homes together, so that
// one commit serves many players.
package homes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/halfcell/halfcell/internal/server/database"
)

// DefaultQuota is the Quota of a Config that has none.
const DefaultQuota = 4 << 20

// Config is how a Keeper behaves. The zero value works.
type Config struct {
	Server string // the name by which the operator knows this server
	Quota  int64  // bytes of files that a player may have
	Log    *slog.Logger
	// Committed is told of each try at storing writes, on the Keeper's own goroutine.
	Committed func(took time.Duration, err error)
	Timing    Timing
}

// Timing is how long a Keeper waits for things. A field that is 0 has its default.
type Timing struct {
	Write  time.Duration // for the database to take a write, before the game goes on without it
	Retry  time.Duration // before trying again what the database has failed to store
	Poll   time.Duration // between two looks for bans, and for logins on other servers
	Answer time.Duration // for the server of an earlier session to answer, before it is taken for dead
	Leave  time.Duration // for an earlier session to end, if its server has answered
	Close  time.Duration // for the database to take a session's last writes, before Close returns without it
}

func (t Timing) withDefaults() Timing {
	return Timing{
		Write:  cmp.Or(t.Write, 500*time.Millisecond),
		Retry:  cmp.Or(t.Retry, 500*time.Millisecond),
		Poll:   cmp.Or(t.Poll, 500*time.Millisecond),
		Answer: cmp.Or(t.Answer, 3*time.Second),
		Leave:  cmp.Or(t.Leave, 20*time.Second),
		Close:  cmp.Or(t.Close, 3*time.Second),
	}
}

// statementWait is how long the database may take over anything before it is asked afresh.
const statementWait = 10 * time.Second

// Keeper has the open homes of one server.
type Keeper struct {
	db     *database.DB
	config Config
	server database.Server

	stop    context.CancelFunc
	workers sync.WaitGroup
	toStore signal // the queue has a home
	toPoll  signal // a login on this server wants a lease
	hasLeft signal // a home has left homes
	wasSlow bool   // the last commit was; only storeWrites uses this

	mutex sync.Mutex
	homes map[database.Lease]*Home // those that are open, or closed with writes that still wait
	queue []*Home                  // those that have something to store, each once, the longest waiting first
}

// signal wakes one goroutine. Several that are sent while it is busy count as one.
type signal chan struct{}

func (s signal) send() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// NewKeeper returns a Keeper that runs until it is closed.
func NewKeeper(db *database.DB, config Config) *Keeper {
	config.Quota = cmp.Or(config.Quota, DefaultQuota)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	config.Timing = config.Timing.withDefaults()
	ctx, stop := context.WithCancel(context.Background())
	k := &Keeper{
		db:      db,
		config:  config,
		server:  database.Server{ID: 1 + rand.Int64N(math.MaxInt64), Name: config.Server},
		stop:    stop,
		toStore: make(signal, 1),
		toPoll:  make(signal, 1),
		hasLeft: make(signal, 1),
		homes:   map[database.Lease]*Home{},
	}
	k.workers.Go(func() { k.storeWrites(ctx) })
	k.workers.Go(func() { k.watchLeases(ctx) })
	return k
}

// Close closes any home that is still open, and waits until every write is stored or ctx ends. The error
// says how many players' writes are lost.
func (k *Keeper) Close(ctx context.Context) error {
	for _, home := range k.all() {
		home.beginClosing()
	}
	for len(k.all()) > 0 && ctx.Err() == nil {
		select {
		case <-k.hasLeft:
		case <-ctx.Done():
		}
	}
	k.stop()
	k.workers.Wait()
	lost := 0
	for _, home := range k.all() {
		if home.hasWaitingWrites() {
			k.config.Log.Error("writes are lost", "player", home.player.Name)
			lost++
		}
	}
	if lost > 0 {
		return fmt.Errorf("%w: players whose last writes are lost: %d", ErrUnavailable, lost)
	}
	return nil
}

// ErrUnavailable is the error of what cannot be done without the database. It tells a player nothing of the
// server's; the cause is in the log.
var ErrUnavailable = errors.New("the server's database does not answer")

// Quota returns the bytes of files that a player may have.
func (k *Keeper) Quota() int64 { return k.config.Quota }

// Delayed returns the number of players whose writes wait for a database that is slow or down.
func (k *Keeper) Delayed() int {
	count := 0
	for _, home := range k.all() {
		if home.IsDelayed() {
			count++
		}
	}
	return count
}

func (k *Keeper) all() []*Home {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return slices.Collect(maps.Values(k.homes))
}

// find returns the home that has a lease, or nil.
func (k *Keeper) find(lease database.Lease) *Home {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.homes[lease]
}

func (k *Keeper) add(home *Home) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.homes[home.lease] = home
}

func (k *Keeper) remove(home *Home) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	delete(k.homes, home.lease)
	k.hasLeft.send()
}

func (k *Keeper) isEmpty() bool {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return len(k.homes) == 0
}

// pause waits for a time, and returns the error of ctx if that ends first.
func pause(ctx context.Context, wait time.Duration) error {
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
