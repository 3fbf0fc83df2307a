package scores_test

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/scores"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

// flakyStore is a database whose writes fail until it is up.
type flakyStore struct {
	*database.DB
	isUp atomic.Bool
}

func (s *flakyStore) KeepRun(ctx context.Context, player database.PlayerID, login int64, update boards.Update) error {
	if !s.isUp.Load() {
		return errors.New("down")
	}
	return s.DB.KeepRun(ctx, player, login, update)
}

var table = boards.Table{Game: "race", Board: "fast"}

// piece returns the update that adds a run's piece with a number, from 1.
func piece(run string, number int) boards.Update {
	data := fmt.Append(nil, run, number)
	return boards.Update{Game: "race", Progress: boards.Progress{Run: run, Pieces: number}, Pieces: [][]byte{data}}
}

func TestWhatIsAchievedWhileTheDatabaseIsDownIsStoredOnceItIsUp(t *testing.T) {
	store := &flakyStore{DB: databasetest.Open(t, databasetest.SQLite(t))}
	ada := databasetest.Player(t, store.DB, "Ada").ID
	desk := scores.NewDesk(store, slog.New(slog.DiscardHandler))
	scoring := piece("a", 3)
	scoring.Results = []boards.Result{{Table: table}}
	updates := []boards.Update{piece("a", 1), piece("a", 2), scoring, piece("a", 4)}
	for i := range 100 {
		updates = append(updates, piece(fmt.Sprint("given up ", i), 1))
	}
	last := piece("b", 1)
	for _, update := range append(updates, last) {
		if desk.For(ada, 1).Keep(update) == nil {
			t.Fatal("an update is said to be stored")
		}
	}
	keeper := desk.For(ada, 2)
	waiting, err := keeper.Progress("race")
	testkit.Check(t, err)

	store.isUp.Store(true)
	desk.Close()
	stored, err := keeper.Progress("race")
	if waiting != last.Progress || stored != last.Progress {
		t.Errorf("the progress was %+v, and is %+v (%v)", waiting, stored, err)
	}
	standings, err := keeper.Standings(table)
	testkit.Check(t, err)
	own, _ := standings.Own()
	tape, err := keeper.Tape(own.ID)
	if fmt.Sprintf("%s", tape) != "[a1 a2 a3 a4]" {
		t.Errorf("the tape is %s (%v)", tape, err)
	}
}

func TestWhatCannotBeStoredInTheEndIsLogged(t *testing.T) {
	var log strings.Builder
	desk := scores.NewDesk(&flakyStore{}, slog.New(slog.NewTextHandler(&log, nil)))
	_ = desk.For(1, 1).Keep(piece("a", 1))
	desk.Close()
	if !strings.Contains(log.String(), "a run is lost") {
		t.Errorf("the log is %q", log.String())
	}
}

func TestAGameDoesNotWaitForeverOnADatabaseThatHangs(t *testing.T) {
	t.Parallel()
	source := databasetest.SQLite(t)
	db := databasetest.Open(t, source)
	desk := scores.NewDesk(db, slog.New(slog.DiscardHandler))
	keeper := desk.For(databasetest.Player(t, db, "Ada").ID, 1)
	resume := databasetest.Stall(t, source)
	update := piece("a", 1)
	if keeper.Keep(update) == nil {
		t.Error("an update is said to be stored")
	}
	resume()
	desk.Close()
	stored, err := keeper.Progress("race")
	if stored != update.Progress {
		t.Errorf("the progress is %+v (%v)", stored, err)
	}
}
