package homes_test

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// never is a wait that no test sees the end of, and atOnce one that is always over.
const (
	never  = time.Hour
	atOnce = time.Nanosecond
	often  = 5 * time.Millisecond
)

// server is a keeper with connections of its own, on a database that has the player Ada.
type server struct {
	*testing.T
	db     *database.DB
	keeper *homes.Keeper
	ada    database.Player
}

// start returns a server that gives up no wait, unless its config says so.
func start(t *testing.T, source database.Source, config homes.Config) server {
	t.Helper()
	given := config.Timing
	config.Timing = homes.Timing{
		Write: cmp.Or(given.Write, never), Retry: often, Poll: cmp.Or(given.Poll, often),
		Answer: cmp.Or(given.Answer, never), Leave: cmp.Or(given.Leave, never), Close: cmp.Or(given.Close, never),
	}
	db := databasetest.Open(t, source)
	s := server{T: t, db: db, keeper: homes.NewKeeper(db, config), ada: databasetest.Player(t, db, "Ada")}
	t.Cleanup(func() { s.keeper.Close(t.Context()) }) // which has ended, so this does not wait
	return s
}

func (s server) open() *homes.Home {
	s.Helper()
	home, err := s.keeper.Open(s.Context(), s.ada, homes.Visit{Address: "192.0.2.1"})
	testkit.Check(s, err)
	return home
}

// openLater begins a login that may have to wait, and returns the function that waits for it.
func (s server) openLater() func() *homes.Home {
	var home *homes.Home
	done := make(chan error, 1)
	go func() {
		var err error
		home, err = s.keeper.Open(s.Context(), s.ada, homes.Visit{})
		done <- err
	}()
	return func() *homes.Home {
		s.Helper()
		testkit.Check(s, receive(s.T, done))
		return home
	}
}

func (s server) write(files store.Store, name, text string) {
	s.Helper()
	testkit.Check(s, store.WriteFile(files, name, []byte(text)))
}

// holds checks all the files of a store.
func (s server) holds(files store.Store, want map[string]string) {
	s.Helper()
	got := contents(files)
	if !maps.Equal(got, want) {
		s.Fatalf("the files are %.40q, want %.40q", got, want)
	}
}

// stored returns what would be left of Ada's files if every server died now.
func (s server) stored() store.Store {
	return testkit.Must(homes.Snapshot(s.Context(), s.db, s.ada.ID)).Store
}

func contents(files store.Store) map[string]string {
	all := map[string]string{}
	for _, name := range testkit.Must(store.FilesIn(files, ".")) {
		all[name] = string(testkit.Must(store.ReadFile(files, name)))
	}
	return all
}

func receive[T any](t *testing.T, from <-chan T) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(time.Minute):
		t.Fatal("nothing has come")
		panic("unreachable")
	}
}

func (s server) awaitEnd(home *homes.Home, want error) {
	s.Helper()
	receive(s.T, home.Context().Done())
	cause := context.Cause(home.Context())
	if !errors.Is(cause, want) {
		s.Fatalf("the session ends with %v, want %v", cause, want)
	}
}

// listen returns a function that waits for a home's next news, and checks it.
func (s server) listen(home *homes.Home) (expect func(homes.News)) {
	heard := make(chan homes.News, 100)
	home.Listen(func(news homes.News) { heard <- news })
	return func(want homes.News) {
		s.Helper()
		got := receive(s.T, heard)
		if got != want {
			s.Fatalf("the news is %d, want %d", got, want)
		}
	}
}
