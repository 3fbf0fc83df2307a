//go:build unix

package server_test

import (
	"crypto/ed25519"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/halfcell/halfcell/internal/console/shelf"
	"github.com/halfcell/halfcell/internal/server"
	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
	"github.com/halfcell/halfcell/internal/testkit/ptytest"
	"github.com/halfcell/halfcell/internal/testkit/sshtest"
	gossh "golang.org/x/crypto/ssh"
)

// These tests are the promise that a database of the second release opens whole in every later one.
// Change them to follow the code's names, and never the samples or the values.

const release2 = "../../testdata/release2/"

func TestRelease2SQLite(t *testing.T) {
	t.Parallel()
	source := databasetest.SQLite(t)
	sample := testkit.Must(os.ReadFile(release2 + "server/halfcell.db"))
	testkit.Check(t, os.WriteFile(filepath.Join(source.Dir, database.FileName), sample, 0o600))
	checkRelease2(t, databasetest.Open(t, source))
}

func TestRelease2Postgres(t *testing.T) {
	t.Parallel()
	source := databasetest.Postgres(t)
	databasetest.Exec(t, source, string(testkit.Must(os.ReadFile(release2+"server/postgres.sql"))))
	checkRelease2(t, databasetest.Open(t, source))
}

func TestRelease2Backup(t *testing.T) {
	t.Parallel()
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		backup := filepath.Join(t.TempDir(), "backup.db")
		testkit.Check(t, os.WriteFile(backup, testkit.Must(os.ReadFile(release2+"server/backup.db")), 0o600))
		db := databasetest.Open(t, source)
		testkit.Check(t, db.Restore(t.Context(), backup))
		checkRelease2(t, db)
	})
}

// sampleKey returns the key of a player of the sample, whose seed is their name.
func sampleKey(name string) gossh.Signer {
	seed := make([]byte, ed25519.SeedSize)
	copy(seed, name)
	return testkit.Must(gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed)))
}

func printsAs(t *testing.T, want string, values ...any) {
	t.Helper()
	got := strings.TrimSuffix(fmt.Sprintln(values...), "\n")
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func checkRelease2(t *testing.T, db *database.DB) {
	checkSamplePlayers(t, db)
	checkSampleScores(t, db)
	game := sshtest.Game(t, "sampler", os.DirFS(release2+"sampler"))
	host := sshtest.Start(t, server.Config{Games: []server.Game{game}, Database: db})
	printsAs(t, "SHA256:oMCv08HJjYHUDGe9B8weOqZ0eGmbM4S2uYRIeSAKjS4", gossh.FingerprintSHA256(host.HostKey))

	source, _, _ := host.Command(sampleKey("Bo"), "", "get ada/golf")
	printsAs(t, string(testkit.Must(os.ReadFile(release2+"sampler/programs/golf.duhasm"))), source)

	// Bo's run was left half way. It goes on, and still counts.
	bo := host.Play(sampleKey("Bo"), ptytest.Config{}, "sampler")
	bo.WaitFor("> Continue")
	bo.Send(ptytest.Enter)
	bo.WaitFor("Gems: 1")
	bo.Send("w")
	bo.WaitFor("Quickest: you are number 2 of 2")

	// A newcomer gets a number that is not taken, and watches Ada's run.
	di := host.Join("Di", "sampler")
	di.WaitFor("> Play")
	di.Send(ptytest.Down, ptytest.Down, ptytest.Enter)
	di.WaitFor("1  Ada")
	di.Send(ptytest.Enter)
	di.WaitFor("Gems: 2")
}

func checkSamplePlayers(t *testing.T, db *database.DB) {
	ctx := t.Context()
	var accounts []string
	for _, a := range testkit.Must(db.Accounts(ctx)) {
		hasKey := a.Key == gossh.FingerprintSHA256(sampleKey(a.Name).PublicKey())
		accounts = append(accounts, fmt.Sprint(a.Name, " ", hasKey, a.Bytes, a.IsBanned))
		printsAs(t, "2026-12-30 08:45", a.Joined.UTC().Format("2006-01-02 15:04"))
	}
	printsAs(t, "[Ada true 700 false Bo true 1353 false Cy true 0 true]", accounts)
	ban := testkit.Must(db.Bans(ctx))[0]
	printsAs(t, "Cy shouting", ban.Name, ban.Reason)

	bo := testkit.Must(db.PlayerByKey(ctx, gossh.FingerprintSHA256(sampleKey("Bo").PublicKey())))
	home := testkit.Must(homes.Snapshot(ctx, db, bo.ID))
	printsAs(t, "true", testkit.Must(home.Settings()).NoGhosts)
	const disk = "[data/golf.duhasm/card data/shared/golf-99a563ab2f6e21e96998f9fd/card]"
	printsAs(t, disk, testkit.Must(store.FilesIn(home.Store, home.DiskDir("sampler"))))

	var programs []string
	for _, p := range testkit.Must(db.PublishedPrograms(ctx)) {
		programs = append(programs, fmt.Sprintln(p.Address, p.Title, p.Plays, p.IsHidden))
	}
	printsAs(t, "Ada/rude Rude 0 true\nAda/golf Golf 1 false\n", strings.Join(programs, ""))
}

func checkSampleScores(t *testing.T, db *database.DB) {
	ctx := t.Context()
	var entries []string
	for _, e := range testkit.Must(db.BoardEntries(ctx, "sampler", 10)) {
		entries = append(entries, fmt.Sprintln(e.Edition, e.Board, e.Day, e.Player, e.Shown))
	}
	const want = "da1aea049fe14e64-1 quick  Ada 0:03.68 2 0%\nda1aea049fe14e64-1 today 2026-12-30 Bo 1\n"
	printsAs(t, want, strings.Join(entries, ""))
	noon := time.Date(2026, 12, 30, 12, 0, 0, 0, time.UTC)
	printsAs(t, "{2026-12-30 3644510283}", testkit.Must(db.DailySeed(ctx, "sampler", noon, 1)))

	own := database.ProgramTable{Game: "sampler", Table: shelf.Table{Original: "golf.duhasm", Ranking: shelf.LowestFirst}}
	printsAs(t, "[{Ada 73} {Bo 73}]", testkit.Must(db.ProgramStandings(ctx, own, 0)).Rows)
	shared := shelf.Table{Shared: shelf.Address{Author: "Ada", Name: "golf"}, Ranking: shelf.LowestFirst}
	printsAs(t, "[{Bo 73}]", testkit.Must(db.ProgramStandings(ctx, database.ProgramTable{Table: shared}, 0)).Rows)
}
