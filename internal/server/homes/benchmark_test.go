package homes_test

import (
	"crypto/rand"
	"fmt"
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

// BenchmarkSaves has some players each write a save of 8 KiB, about the size of Wick's, at the same moment.
func BenchmarkSaves(b *testing.B) {
	for _, players := range []int{1, 100} {
		b.Run(fmt.Sprint("sqlite/", players), func(b *testing.B) { saveAtOnce(b, databasetest.SQLite(b), players) })
		b.Run(fmt.Sprint("postgres/", players), func(b *testing.B) { saveAtOnce(b, databasetest.Postgres(b), players) })
	}
}

func saveAtOnce(b *testing.B, source database.Source, players int) {
	db := databasetest.Open(b, source)
	var commits atomic.Int64
	count := func(time.Duration, error) { commits.Add(1) }
	keeper := homes.NewKeeper(db, homes.Config{Committed: count, Timing: homes.Timing{Write: never}})
	defer keeper.Close(b.Context())
	var open []*homes.Home
	for i := range players {
		player := databasetest.Player(b, db, fmt.Sprint("P", i))
		open = append(open, testkit.Must(keeper.Open(b.Context(), player, homes.Visit{})))
	}
	save := make([]byte, 8<<10)
	for b.Loop() {
		rand.Read(save)
		var group sync.WaitGroup
		for _, home := range open {
			group.Go(func() {
				err := store.WriteFile(home, home.Home().SaveFile("game"), save)
				if err != nil {
					b.Error(err)
				}
			})
		}
		group.Wait()
	}
	b.ReportMetric(float64(commits.Load())/float64(b.N), "commits/op")
}
