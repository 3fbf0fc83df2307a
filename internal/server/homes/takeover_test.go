package homes_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

func TestASecondLoginGetsWhatTheFirstSavesAsItLeaves(t *testing.T) {
	takeOver := func(a, b server) {
		first := a.open()
		a.write(first, "save", "level 1")
		second := b.openLater()
		a.awaitEnd(first, homes.ErrTakenOver)
		a.write(first, "save", "level 2")
		testkit.Check(a, first.Close())
		b.holds(second(), map[string]string{"save": "level 2"})
	}
	t.Run("one server", func(t *testing.T) {
		databasetest.Each(t, func(t *testing.T, source database.Source) {
			s := start(t, source, homes.Config{Timing: homes.Timing{Poll: never}})
			takeOver(s, s)
		})
	})
	t.Run("two servers", func(t *testing.T) {
		databasetest.Each(t, func(t *testing.T, source database.Source) {
			takeOver(start(t, source, homes.Config{}), start(t, source, homes.Config{}))
		})
	})
}

func TestLoginsThatRaceEachAddToTheSave(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		const logins = 6
		servers := []server{start(t, source, homes.Config{}), start(t, source, homes.Config{})}
		var group sync.WaitGroup
		for i := range logins {
			group.Go(func() {
				s := servers[i%2]
				home, err := s.keeper.Open(t.Context(), s.ada, homes.Visit{})
				if err == nil {
					save, _ := store.ReadFile(home, "save") // the first finds none
					err = errors.Join(store.WriteFile(home, "save", append(save, 'x')), home.Close())
				}
				if err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		servers[0].holds(servers[0].stored(), map[string]string{"save": strings.Repeat("x", logins)})
	})
}

func TestLateWritesAreSetAside(t *testing.T) {
	cases := map[string]struct{ first, second homes.Timing }{
		"a server that does not answer": {homes.Timing{Poll: never}, homes.Timing{Answer: atOnce}},
		"a session that does not end":   {homes.Timing{}, homes.Timing{Leave: atOnce}},
	}
	for name, timing := range cases {
		t.Run(name, func(t *testing.T) {
			databasetest.Each(t, func(t *testing.T, source database.Source) {
				a := start(t, source, homes.Config{Timing: timing.first})
				b := start(t, source, homes.Config{Timing: timing.second})
				first := a.open()
				a.write(first, "save", "level 1")
				a.write(first, "program", "kept")
				second := b.open()
				b.write(second, "save", "level 9")

				a.write(first, "save", "level 2")
				a.awaitEnd(first, homes.ErrTakenOver)
				testkit.Check(t, errors.Join(first.Remove("program"), first.Close()))
				b.write(second, "more", "") // closing the first has not freed the second's lease
				want := map[string]string{"save": "level 9", "program": "kept", "more": "", "late-1/save": "level 2"}
				b.holds(b.stored(), want)
				if len(testkit.Must(b.db.Online(t.Context()))) != 1 {
					t.Error("the second session is not on")
				}
			})
		})
	}
}

func TestALoginThatGivesUpLeavesTheHomeForTheNext(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s := start(t, source, homes.Config{})
		first := s.open()
		_, err := s.keeper.Open(first.Context(), s.ada, homes.Visit{}) // it hangs up once the first is told
		if !errors.Is(err, context.Canceled) {
			t.Errorf("the login gives %v", err)
		}
		s.write(first, "save", "last")
		testkit.Check(t, first.Close())
		s.holds(s.open(), map[string]string{"save": "last"})
	})
}

func TestABanEndsTheSessionAndKeepsItsFiles(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s, operator := start(t, source, homes.Config{}), databasetest.Open(t, source)
		bobs := testkit.Must(s.keeper.Open(t.Context(), databasetest.Player(t, s.db, "Bob"), homes.Visit{}))
		home := s.open()
		testkit.Check(t, operator.Ban(t.Context(), s.ada.Key, ""))
		s.awaitEnd(home, homes.ErrBanned)
		s.write(home, "save", "last")
		testkit.Check(t, errors.Join(home.Close(), bobs.Context().Err()))
		_, err := s.keeper.Open(t.Context(), s.ada, homes.Visit{})
		if !errors.Is(err, homes.ErrBanned) {
			t.Errorf("logging in gives %v", err)
		}
		testkit.Check(t, operator.Unban(t.Context(), s.ada.Key))
		s.holds(s.open(), map[string]string{"save": "last"})
	})
}

func TestTheOperatorSeesWhoIsOn(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s := start(t, source, homes.Config{Server: "east"})
		check := func(want string) {
			t.Helper()
			got := ""
			for _, on := range testkit.Must(s.db.Online(t.Context())) {
				got += fmt.Sprintf("%s %s %s %s", on.Name, on.Game, on.Server, on.Address)
			}
			if got != want {
				t.Errorf("those on are %q, want %q", got, want)
			}
		}
		home := s.open()
		home.SetGame("wick")
		s.write(home, "save", "")
		check("Ada wick east 192.0.2.1")
		testkit.Check(t, home.Close())
		check("")
		s.open()
		check("Ada  east 192.0.2.1")
		testkit.Check(t, s.keeper.Close(t.Context()))
		check("")
	})
}
