package homes

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/store"
)

// Dir is the player's folder within their store. What the editors write outside it is kept too.
const Dir = "home"

// Home is a player's files, open for one session. It implements store.Store. Below, a path is a file's name
// from the top of the store, with slashes.
type Home struct {
	store.Memory // has every name, and the contents of the smallest files and of those that wait

	keeper *Keeper
	player database.Player
	lease  database.Lease
	ctx    context.Context
	end    context.CancelCauseFunc
	closed chan struct{} // is closed when the last commit has succeeded

	mutex    sync.Mutex
	files    map[string]entry // by path
	charged  int64            // the sum of the files' charges
	folders  int              // how many times MakeDir has made any
	game     string
	listener func(News)

	next      *batch // what the next commit is to store
	current   *batch // what is being committed, or nil
	isQueued  bool   // the home is in the keeper's queue
	isDelayed bool   // writes do not wait for the database
	isClosed  bool
}

// batch is the changes that go to the database together.
type batch struct {
	changes map[string]database.Change // by path
	tried   chan struct{}              // is closed when the commit has succeeded or failed
}

func newBatch() *batch {
	return &batch{changes: map[string]database.Change{}, tried: make(chan struct{})}
}

// News is something that a Home has to tell its player.
type News int

// The kinds of News.
const (
	Delayed  News = iota // the database is slow or down, and writes now wait in memory
	CaughtUp             // all that waited is stored
	Full                 // a write has been refused, for the quota
)

func newHome(keeper *Keeper, player database.Player, lease database.Lease) *Home {
	h := &Home{keeper: keeper, player: player, lease: lease, files: map[string]entry{}, next: newBatch()}
	h.ctx, h.end = context.WithCancelCause(context.Background())
	h.closed = make(chan struct{})
	return h
}

// Home returns the player's folder.
func (h *Home) Home() store.Home { return store.NewHome(h, Dir) }

// Login returns the number of the session. Each later one of the player's has a higher number, on any server.
func (h *Home) Login() int64 { return h.lease.Login }

// Context ends when the session must, with the cause ErrTakenOver or ErrBanned. The session should then
// save and call Close. It also ends after Close.
func (h *Home) Context() context.Context { return h.ctx }

// Listen has the home tell its News to a function, on any goroutine. That must not wait, nor use the home.
func (h *Home) Listen(listener func(News)) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.listener = listener
}

// tell is called with the mutex held.
func (h *Home) tell(news News) {
	if h.listener != nil {
		h.listener(news)
	}
}

// SetGame says what the player is playing, for the operator. It does not wait for the database.
func (h *Home) SetGame(game string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.game != game && !h.isClosed {
		h.game = game
		h.enqueue()
	}
}

// IsDelayed reports whether writes are returning before the database has them.
func (h *Home) IsDelayed() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.isDelayed
}

// Close refuses further writes, and lets the player's next session have the home. It returns ErrUnavailable
// if some writes are not stored yet. The Keeper then goes on trying.
func (h *Home) Close() error {
	h.beginClosing()
	select {
	case <-h.closed:
	case <-time.After(h.keeper.config.Timing.Close):
	}
	if h.hasWaitingWrites() {
		return ErrUnavailable
	}
	return nil
}

func (h *Home) beginClosing() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !h.isClosed {
		h.isClosed = true
		h.listener = nil
		h.end(nil)
		h.enqueue()
	}
}

func (h *Home) hasWaitingWrites() bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return len(h.next.changes) > 0 || h.current != nil && len(h.current.changes) > 0
}

// enqueue has the next batch committed. The caller holds the mutex.
func (h *Home) enqueue() {
	if !h.isQueued {
		h.isQueued = true
		h.keeper.enqueue(h)
	}
}

// await waits for the commit of a batch, but not for long.
func (h *Home) await(b *batch) {
	if h.IsDelayed() {
		return
	}
	select {
	case <-b.tried:
	case <-time.After(h.keeper.config.Timing.Write):
		h.mutex.Lock()
		defer h.mutex.Unlock()
		isStillWaiting := b == h.next || b == h.current
		if isStillWaiting {
			h.setDelayed(true)
		}
	}
}

// setDelayed is called with the mutex held.
func (h *Home) setDelayed(isDelayed bool) {
	if isDelayed == h.isDelayed {
		return
	}
	h.isDelayed = isDelayed
	if isDelayed {
		h.tell(Delayed)
	} else {
		h.tell(CaughtUp)
	}
}

// beginCommit returns what there is to store. One of the next two methods must follow.
func (h *Home) beginCommit() database.Update {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.current, h.next = h.next, newBatch()
	h.isQueued = false
	changes := slices.Collect(maps.Values(h.current.changes))
	return database.Update{Lease: h.lease, Changes: changes, Game: h.game, IsLast: h.isClosed}
}

// commitFailed puts the changes back, under any newer ones.
func (h *Home) commitFailed() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	maps.Copy(h.current.changes, h.next.changes)
	h.next.changes = h.current.changes
	if len(h.next.changes) > 0 {
		h.setDelayed(true)
	}
	close(h.current.tried)
	h.current = nil
	h.enqueue()
}

// commitDone follows a commit that has succeeded. A delayed home goes on committing, if need be with no
// changes, until one is quick and leaves nothing: so a slow database does not stop the game at every write.
func (h *Home) commitDone(isLast, wasQuick bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	close(h.current.tried)
	h.current = nil
	h.trim()
	switch {
	case isLast:
		h.keeper.remove(h)
		close(h.closed)
	case wasQuick && len(h.next.changes) == 0:
		h.setDelayed(false)
	case h.isDelayed:
		h.enqueue()
	}
}
