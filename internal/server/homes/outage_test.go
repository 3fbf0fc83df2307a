package homes_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// playThrough changes files while the database is out, and checks that they are stored once it is back.
func playThrough(s server, beginOutage func() (end func())) {
	home := s.open()
	expect := s.listen(home)
	s.write(home, "save", "level 1")
	s.write(home, "old", "")
	endOutage := beginOutage()
	large := strings.Repeat("l", 300_000)
	s.write(home, "large", large)
	expect(homes.Delayed)
	s.write(home, "save", "level 2")
	testkit.Check(s, errors.Join(home.Rename("save", "previous"), home.Remove("old")))
	s.write(home, "save", "level 3")
	want := map[string]string{"large": large, "previous": "level 2", "save": "level 3"}
	s.holds(home, want)
	if s.keeper.Delayed() != 1 {
		s.Error("the keeper does not count the home as delayed")
	}
	endOutage()
	expect(homes.CaughtUp)
	s.holds(s.stored(), want)
}

func TestTheGameGoesOnWhileTheDatabaseFails(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		playThrough(start(t, source, homes.Config{}), func() func() { return databasetest.Break(t, source) })
	})
}

func TestTheGameGoesOnWhileTheNetworkIsDown(t *testing.T) {
	cable := databasetest.NewCable(t, databasetest.Postgres(t))
	playThrough(start(t, cable.Source, homes.Config{}), func() func() {
		cable.Cut()
		return cable.Mend
	})
}

func TestAStalledDatabaseTakesEveryonesWritesInOneCommit(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		var commits atomic.Int64
		count := func(time.Duration, error) { commits.Add(1) }
		s := start(t, source, homes.Config{Committed: count, Timing: homes.Timing{Write: often}})
		var open []*homes.Home
		var players []database.Player
		for i := range 20 {
			players = append(players, databasetest.Player(t, s.db, fmt.Sprint("P", i)))
			open = append(open, testkit.Must(s.keeper.Open(t.Context(), players[i], homes.Visit{})))
		}
		resume := databasetest.Stall(t, source)
		for _, home := range open {
			expect := s.listen(home)
			for turn := range 50 {
				s.write(home, "save", fmt.Sprint("turn ", turn))
			}
			expect(homes.Delayed)
		}
		for _, home := range open {
			go home.Close()
			receive(t, home.Context().Done())
		}
		resume()
		testkit.Check(t, s.keeper.Close(t.Context()))
		for _, s.ada = range players {
			s.holds(s.stored(), map[string]string{"save": "turn 49"})
		}
		if commits.Load() > 2 { // the one that stalled, and the rest
			t.Errorf("1,000 writes took %d commits", commits.Load())
		}
	})
}

func TestWritesOutliveASessionThatEndsInAnOutage(t *testing.T) {
	source := databasetest.Postgres(t)
	cable := databasetest.NewCable(t, source)
	a := start(t, cable.Source, homes.Config{Timing: homes.Timing{Close: atOnce}})
	b := start(t, source, homes.Config{})
	first := a.open()
	cable.Cut()
	a.write(first, "save", "level 2")
	err := first.Close()
	if !errors.Is(err, homes.ErrUnavailable) {
		t.Errorf("closing gives %v", err)
	}
	second := b.openLater()
	cable.Mend()
	b.holds(second(), map[string]string{"save": "level 2"})
}

func TestAServerThatWasCutOffLearnsOfATakeover(t *testing.T) {
	source := databasetest.Postgres(t)
	cable := databasetest.NewCable(t, source)
	a := start(t, cable.Source, homes.Config{})
	b := start(t, source, homes.Config{Timing: homes.Timing{Answer: atOnce}})
	idle := a.open()
	cable.Cut()
	b.open()
	cable.Mend()
	a.awaitEnd(idle, homes.ErrTakenOver)
}

func TestStoppingInAnOutageSaysWhatIsLost(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		s := start(t, source, homes.Config{})
		home := s.open()
		testkit.Must(s.keeper.Open(t.Context(), databasetest.Player(t, s.db, "Idle"), homes.Visit{}))
		databasetest.Break(t, source)
		s.write(home, "save", "level 2")
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		err := s.keeper.Close(ended)
		if !errors.Is(err, homes.ErrUnavailable) || !strings.HasSuffix(err.Error(), "lost: 1") {
			t.Errorf("closing gives %v", err)
		}
	})
}

func TestWritesThatComeWhileACommitIsGatheredAreAllStored(t *testing.T) {
	s := start(t, databasetest.SQLite(t), homes.Config{Timing: homes.Timing{Write: atOnce}})
	const players, turns = 16, 3000
	var all []database.Player
	var group sync.WaitGroup
	for i := range players {
		all = append(all, databasetest.Player(t, s.db, fmt.Sprint("P", i)))
		home := testkit.Must(s.keeper.Open(t.Context(), all[i], homes.Visit{}))
		group.Go(func() {
			for turn := range turns {
				err := store.WriteFile(home, "save", fmt.Append(nil, turn+1))
				if err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	testkit.Check(t, s.keeper.Close(t.Context()))
	for _, s.ada = range all {
		s.holds(s.stored(), map[string]string{"save": fmt.Sprint(turns)})
	}
}
