package database_test

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/databasetest"
)

func TestServersThatStartAtOnceAgreeOnOneHostKey(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		keys := make([]string, 4)
		var group sync.WaitGroup
		for i := range keys {
			group.Go(func() {
				db, err := database.Open(t.Context(), source)
				if err != nil {
					t.Error(err)
					return
				}
				defer db.Close()
				key, err := db.HostKey(t.Context(), fmt.Append(nil, "key\x00", i))
				if err != nil {
					t.Error(err)
				}
				keys[i] = string(key)
			})
		}
		group.Wait()
		for _, key := range keys {
			if key != keys[0] || !strings.HasPrefix(key, "key\x00") {
				t.Fatalf("the keys are %q", keys)
			}
		}
	})
}

func TestANewerDatabaseIsRefused(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		databasetest.Open(t, source).Close()
		databasetest.Exec(t, source, `INSERT INTO halfcell_migrations (version_id, is_applied) VALUES (99, TRUE)`)
		_, err := database.Open(t.Context(), source)
		if err == nil || !strings.Contains(err.Error(), "version 99") {
			t.Errorf("opening it gives %v", err)
		}
	})
}

func TestTheDataFolderIsPrivateWhateverItsName(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has neither such names nor such permissions")
	}
	dir := filepath.Join(t.TempDir(), "new", "50% of a #1 name?")
	databasetest.Player(t, databasetest.Open(t, database.Source{Dir: dir}), "Ada")
	for _, name := range []string{".", database.FileName, database.FileName + "-wal"} {
		info, err := os.Stat(filepath.Join(dir, name))
		testkit.Check(t, err)
		if info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has the mode %v", name, info.Mode())
		}
	}
}

func TestAFileThatIsNoDatabaseIsNamedAndLeftAlone(t *testing.T) {
	source := databasetest.SQLite(t)
	file := filepath.Join(source.Dir, database.FileName)
	text := strings.Repeat("someone's notes\n", 100)
	testkit.Check(t, os.WriteFile(file, []byte(text), 0o600))
	_, err := database.Open(t.Context(), source)
	if err == nil || !strings.HasPrefix(err.Error(), file) || string(testkit.Must(os.ReadFile(file))) != text {
		t.Errorf("opening it gives %v", err)
	}
}

func TestNoErrorHasThePassword(t *testing.T) {
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	go func() { // a server that hangs up
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			conn.Close()
		}
	}()
	for _, form := range []string{
		"postgres://ada:hunter2@HOST/game",
		"postgres://ada:a@hunter2@HOST/game",
		"postgres://ada@HOST/game?password=hunter2",
		"postgres://ada:hunter2@HOST/game?sslmode=perhaps",
		"postgres://ada@HOST/game?password=hunter2&connect_timeout=soon",
		"postgres://ada:%hunter2@HOST/game",
		"postgres://HOST/hunter2@HOST/game",
		"postgres://HOST?hunter2@HOST/game",
		"postgres://HOST#hunter2@HOST/game",
		"postgres:ada:hunter2@HOST/game",
		"mysql://ada:hunter2@HOST/game",
		"host=HOST password=hunter2",
	} {
		source := database.Source{URL: strings.ReplaceAll(form, "HOST", listener.Addr().String())}
		_, err := database.Open(t.Context(), source)
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gives %v", form, err)
		}
	}
}

func TestAKeyHasOneNameAndANameOneKey(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db, ctx := databasetest.Open(t, source), t.Context()
		_, err := db.PlayerByKey(ctx, "first")
		if !errors.Is(err, database.ErrNotFound) {
			t.Errorf("a new key gives %v", err)
		}
		ada := testkit.Must(db.AddPlayer(ctx, "first", "Ада'; --", "ada"))
		_, err = db.AddPlayer(ctx, "second", "ADA", "ada")
		if !errors.Is(err, database.ErrNameTaken) {
			t.Errorf("a name that looks the same gives %v", err)
		}
		again := testkit.Must(db.AddPlayer(ctx, "first", "Eve", "eve"))
		byName := testkit.Must(databasetest.Open(t, source).PlayerByLikeness(ctx, "ada"))
		if ada.ID == 0 || ada.Key != "first" || again != ada || byName != ada {
			t.Errorf("the player is %v, then %v, and by name %v", ada, again, byName)
		}
	})
}

func TestBansComeAndGo(t *testing.T) {
	databasetest.Each(t, func(t *testing.T, source database.Source) {
		db, ctx := databasetest.Open(t, source), t.Context()
		ada := databasetest.Player(t, db, "Ada")
		testkit.Check(t, db.Ban(ctx, ada.Key, "rude"))
		testkit.Check(t, db.Ban(ctx, ada.Key, "very rude"))
		testkit.Check(t, db.Ban(ctx, "SHA256:stranger", ""))
		bans := testkit.Must(db.Bans(ctx))
		if len(bans) != 2 || bans[0].Name != "Ada" || bans[0].Reason != "very rude" || bans[1].Name != "" {
			t.Errorf("the bans are %v", bans)
		}
		testkit.Check(t, db.Unban(ctx, ada.Key))
		if testkit.Must(db.IsBanned(ctx, ada.Key)) || !testkit.Must(db.IsBanned(ctx, "SHA256:stranger")) {
			t.Error("the wrong ban was lifted")
		}
		err := db.Unban(ctx, ada.Key)
		if !errors.Is(err, database.ErrNotFound) {
			t.Errorf("lifting it again gives %v", err)
		}
	})
}
