package database_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

func logIn(t *testing.T, db *database.DB, player database.Player) database.Lease {
	t.Helper()
	claim := database.Claim{Player: player.ID, Server: database.Server{ID: 1}}
	result := testkit.Must(db.Claim(t.Context(), claim))
	if !result.IsGranted {
		t.Fatalf("the lease of %s is not free", player.Name)
	}
	return result.Lease
}

func TestABackupOfEitherKindRestoresIntoEither(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db, ctx := databasetest.Open(t, source), t.Context()
		testkit.Must(db.HostKey(ctx, []byte("the host key")))
		testkit.Check(t, db.Ban(ctx, databasetest.Player(t, db, "Eve").Key, "rude"))
		ada := databasetest.Player(t, db, "Ада")
		changes := []database.Change{{Path: "empty"}, {Path: "1", Data: []byte("2")}, {Path: "b", Data: []byte{0, 255}}}
		testkit.Must(db.Store(ctx, []database.Update{{Lease: logIn(t, db, ada), Changes: changes}}))
		dir := t.TempDir()
		file := filepath.Join(dir, "backup.db")
		testkit.Check(t, db.Backup(ctx, file))
		written := testkit.Must(os.ReadFile(file))

		databasetest.Each(t, func(t *testing.T, target database.Source) {
			restored := databasetest.Open(t, target)
			testkit.Must(restored.HostKey(ctx, []byte("of a server that was tried out")))
			testkit.Check(t, restored.Restore(ctx, file))
			describe := func(db *database.DB) string {
				key := testkit.Must(db.HostKey(ctx, []byte("unused")))
				files := testkit.Must(db.Files(ctx, ada.ID, math.MaxInt64))
				return fmt.Sprint(string(key), files, testkit.Must(db.Accounts(ctx)), testkit.Must(db.Bans(ctx)))
			}
			if describe(restored) != describe(db) {
				t.Errorf("the copy has\n%s\nwant\n%s", describe(restored), describe(db))
			}
			if databasetest.Player(t, restored, "Bob").ID <= ada.ID || logIn(t, restored, ada).Login != 2 {
				t.Error("players or logins are not numbered on from those of the backup")
			}
			err := restored.Restore(ctx, file)
			if !errors.Is(err, database.ErrNotEmpty) || len(testkit.Must(restored.Accounts(ctx))) != 3 {
				t.Errorf("restoring over players gives %v", err)
			}
		})
		err := db.Backup(ctx, file)
		if err == nil || !bytes.Equal(testkit.Must(os.ReadFile(file)), written) || len(testkit.Must(os.ReadDir(dir))) != 1 {
			t.Errorf("the backup has been changed, or is not one file; writing over it gives %v", err)
		}
	})
}

func TestABackupIsOfOneMoment(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db := databasetest.Open(t, source)
		ada := databasetest.Player(t, db, "Ada")
		lease := logIn(t, db, ada)
		// Each commit puts its number in two tables: as the game of the lease, and in a file.
		commit := func(number int) {
			changes := []database.Change{{Path: "save", Data: fmt.Append(nil, number)}}
			update := database.Update{Lease: lease, Game: fmt.Sprint(number), Changes: changes}
			testkit.Must(db.Store(t.Context(), []database.Update{update}))
		}
		commit(0)
		playing, stop := context.WithCancel(t.Context())
		var player sync.WaitGroup
		defer player.Wait()
		defer stop()
		player.Go(func() {
			for number := 1; playing.Err() == nil; number++ {
				commit(number)
			}
		})
		operator := databasetest.Open(t, source)
		for range 5 {
			backup := databasetest.SQLite(t) // under this name a backup is a data folder's database
			testkit.Check(t, operator.Backup(t.Context(), filepath.Join(backup.Dir, database.FileName)))
			databasetest.Exec(t, backup, `
				CREATE TABLE same (game TEXT, save TEXT, CHECK (game = save));
				INSERT INTO same VALUES ((SELECT game FROM leases), coalesce((SELECT CAST(data AS TEXT) FROM files), ''))`)
		}
	})
}

func TestABadBackupRestoresNothing(t *testing.T) {
	db, ctx, dir := databasetest.Open(t, databasetest.SQLite(t)), t.Context(), t.TempDir()
	databasetest.Player(t, db, "Ada")
	newer := databasetest.SQLite(t)
	file := filepath.Join(newer.Dir, database.FileName)
	testkit.Check(t, db.Backup(ctx, file))
	whole := testkit.Must(os.ReadFile(file))
	databasetest.Exec(t, newer, `INSERT INTO halfcell_migrations (version_id, is_applied) VALUES (99, TRUE)`)
	bad := []string{file, filepath.Join(dir, "absent")}
	for name, data := range map[string][]byte{"empty": nil, "text": []byte("notes"), "cut": whole[:len(whole)/2]} {
		bad = append(bad, filepath.Join(dir, name))
		testkit.Check(t, os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	target := databasetest.Open(t, databasetest.SQLite(t))
	key := testkit.Must(target.HostKey(ctx, []byte("kept")))
	for _, name := range bad {
		err := target.Restore(ctx, name)
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("restoring %s gives %v", name, err)
		}
	}
	if !bytes.Equal(testkit.Must(target.HostKey(ctx, []byte("new"))), key) {
		t.Error("the host key is lost")
	}
}
