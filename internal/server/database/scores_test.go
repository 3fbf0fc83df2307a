package database_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

var fastest = boards.Table{Game: "race", Edition: "1", Board: "fast"}

// finishedRun returns the update of a whole run, whose one piece is its name.
func finishedRun(run string, table boards.Table, keys boards.Keys) boards.Update {
	return boards.Update{
		Game:     table.Game,
		Progress: boards.Progress{Run: run, Pieces: 1, Off: boards.Finished},
		Pieces:   [][]byte{[]byte(run)},
		Results:  []boards.Result{{Table: table, Keys: keys}},
	}
}

func standingsOf(t *testing.T, db *database.DB, player database.Player, table boards.Table) boards.Standings {
	t.Helper()
	standings, err := db.Standings(t.Context(), player.ID, table)
	testkit.Check(t, err)
	return standings
}

func wantTape(t *testing.T, db *database.DB, player database.Player, table boards.Table, want string) {
	t.Helper()
	own, _ := standingsOf(t, db, player, table).Own()
	tape, err := db.Tape(t.Context(), own.ID)
	got := fmt.Sprintf("%s", tape)
	if got != want {
		t.Errorf("the tape is %s (%v), not %s", got, err, want)
	}
}

// wantRunsStored fails unless just the named runs have pieces.
func wantRunsStored(t *testing.T, source database.Source, runs ...string) {
	t.Helper()
	databasetest.Exec(t, source, fmt.Sprintf(`
		CREATE TABLE wanted (strays BIGINT CHECK (strays = 0), runs BIGINT CHECK (runs = %d));
		INSERT INTO wanted SELECT count(*) FILTER (WHERE run NOT IN ('%s')), count(DISTINCT run) FROM run_pieces;
		DROP TABLE wanted`, len(runs), strings.Join(runs, "', '")))
}

func TestStandingsAreEachPlayersBestInOrder(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		servers := []*database.DB{databasetest.Open(t, source), databasetest.Open(t, source)}
		random := rand.New(rand.NewPCG(1, 2))
		values := []int64{math.MinInt64, -1, 0, 1, math.MaxInt64}
		compare := func(a, b boards.Keys) int { return slices.Compare(a[:], b[:]) }
		var players []database.Player
		best := map[string]boards.Keys{}
		for i := range boards.Shown + 5 {
			player := databasetest.Player(t, servers[0], fmt.Sprint("p", i))
			players = append(players, player)
			var tried []boards.Keys
			for try := range 2 {
				keys := boards.Keys{values[random.IntN(5)], values[random.IntN(5)], values[random.IntN(5)]}
				tried = append(tried, keys)
				update := finishedRun(fmt.Sprint(try), fastest, keys)
				testkit.Check(t, servers[try].KeepRun(t.Context(), player.ID, 1, update))
			}
			best[player.Name] = slices.MinFunc(tried, compare)
		}
		slices.SortStableFunc(players, func(a, b database.Player) int { return compare(best[a.Name], best[b.Name]) })

		last := players[len(players)-1]
		standings := standingsOf(t, servers[1], last, fastest)
		if len(standings.Entries) != boards.Shown+1 || standings.Count != len(players) {
			t.Fatalf("%d entries of %d are listed", len(standings.Entries), standings.Count)
		}
		for _, entry := range standings.Entries {
			want := players[entry.Rank-1]
			if entry.Name != want.Name || entry.Keys != best[want.Name] || entry.IsOwn != (want == last) {
				t.Errorf("%+v should be %s with %v", entry, want.Name, best[want.Name])
			}
		}
	})
}

func TestOnlyTheTapesOfEntriesAndOfTheLatestRunAreKept(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db := databasetest.Open(t, source)
		ada := databasetest.Player(t, db, "Ada")
		keep := func(update boards.Update) { testkit.Check(t, db.KeepRun(t.Context(), ada.ID, 1, update)) }
		begin := func(run string) boards.Update {
			update := finishedRun(run, fastest, boards.Keys{})
			update.Progress.Off, update.Results = "", nil
			return update
		}
		keep(finishedRun("good", fastest, boards.Keys{5}))
		keep(finishedRun("equal", fastest, boards.Keys{5}))
		keep(begin("given up"))
		keep(begin("best"))
		wantRunsStored(t, source, "good", "best")
		wantTape(t, db, ada, fastest, "[good]")

		ending := finishedRun("best", fastest, boards.Keys{4})
		ending.Progress.Pieces, ending.Pieces = 2, [][]byte{[]byte("end")}
		keep(ending)
		keep(ending)
		wantRunsStored(t, source, "best")
		wantTape(t, db, ada, fastest, "[best end]")
	})
}

func TestAnEarlierLoginCannotWriteOverALaterOnesRun(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		a, b := databasetest.Open(t, source), databasetest.Open(t, source)
		ada := databasetest.Player(t, a, "Ada")
		later := finishedRun("later", fastest, boards.Keys{9})
		testkit.Check(t, b.KeepRun(t.Context(), ada.ID, 2, later))
		testkit.Check(t, a.KeepRun(t.Context(), ada.ID, 1, finishedRun("earlier", fastest, boards.Keys{1})))
		progress, err := a.RunProgress(t.Context(), ada.ID, "race")
		if progress != later.Progress {
			t.Errorf("the progress is %+v (%v)", progress, err)
		}
		wantTape(t, a, ada, fastest, "[later]")
	})
}

func TestABannedPlayerLeavesTheBoards(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db := databasetest.Open(t, source)
		ada := databasetest.Player(t, db, "Ada")
		testkit.Check(t, db.KeepRun(t.Context(), ada.ID, 1, finishedRun("run", fastest, boards.Keys{})))
		entry := standingsOf(t, db, database.Player{}, fastest).Entries[0]
		testkit.Check(t, db.Ban(t.Context(), ada.Key, ""))
		_, err := db.Tape(t.Context(), entry.ID)
		if err != boards.ErrGone || standingsOf(t, db, ada, fastest).Count != 0 {
			t.Errorf("the entry is still there, and its tape gives %v", err)
		}
	})
}

func TestServersShareTheSeedOfTheDayAndForgetOldDays(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		a, b := databasetest.Open(t, source), databasetest.Open(t, source)
		wantDay := func(db *database.DB, now time.Time, fresh uint32, want boards.Day) {
			t.Helper()
			day, err := db.DailySeed(t.Context(), "race", now, fresh)
			if day != want {
				t.Errorf("at %v the day is %v (%v), not %v", now, day, err, want)
			}
		}
		noon := time.Date(2031, 5, 1, 12, 0, 0, 0, time.UTC)
		first := boards.Day{Date: "2031-05-01", Seed: math.MaxUint32}
		wantDay(a, noon, math.MaxUint32, first)
		wantDay(b, noon.In(time.FixedZone("east", 14*60*60)), 2, first)

		ada := databasetest.Player(t, a, "Ada")
		daily := boards.Table{Game: "race", Edition: "1", Board: "daily", Date: first.Date}
		testkit.Check(t, a.KeepRun(t.Context(), ada.ID, 1, finishedRun("daily", daily, boards.Keys{})))
		testkit.Check(t, a.KeepRun(t.Context(), ada.ID, 1, finishedRun("plain", fastest, boards.Keys{})))
		wantDay(b, noon.AddDate(0, 0, database.DaysKept), 3, boards.Day{Date: "2031-05-08", Seed: 3})
		wantRunsStored(t, source, "daily", "plain")
		wantDay(b, noon.AddDate(0, 0, database.DaysKept+1), 4, boards.Day{Date: "2031-05-09", Seed: 4})
		wantRunsStored(t, source, "plain")
	})
}
