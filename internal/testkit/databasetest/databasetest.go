// Package databasetest gives tests empty databases of the server, in SQLite and in a real PostgreSQL.
//
// HALFCELL_TEST_POSTGRES is the URL of a database in which each test may make a schema of its own. Without
// it the tests on PostgreSQL are skipped, aloud, unless HALFCELL_NEED_POSTGRES is set.
package databasetest

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/server/database"
	"github.com/halfcell/halfcell/internal/testkit"
)

// Each runs a test on an empty database of each kind.
func Each(t *testing.T, test func(t *testing.T, source database.Source)) {
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns an empty data folder.
func SQLite(t testing.TB) database.Source { return database.Source{Dir: t.TempDir()} }

// Postgres returns an empty schema, which is dropped with the test. With no PostgreSQL it ends the test.
func Postgres(t testing.TB) database.Source {
	t.Helper()
	address := os.Getenv("HALFCELL_TEST_POSTGRES")
	if address == "" {
		const reason = "there is no PostgreSQL: give its URL in HALFCELL_TEST_POSTGRES"
		if os.Getenv("HALFCELL_NEED_POSTGRES") != "" {
			t.Fatal(reason)
		}
		fmt.Printf("%s is skipped, since %s\n", t.Name(), reason)
		t.Skip(reason)
	}
	schema := "test_" + strings.ToLower(rand.Text())
	whole := database.Source{URL: address}
	Exec(t, whole, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Exec(t, whole, "DROP SCHEMA "+schema+" CASCADE") })

	parts, err := url.Parse(address)
	testkit.Check(t, err)
	query := parts.Query()
	query.Set("search_path", schema)
	parts.RawQuery = query.Encode()
	return database.Source{Dir: t.TempDir(), URL: parts.String()}
}

// Open opens a database until the test ends. Open it twice to stand for two servers.
func Open(t testing.TB, source database.Source) *database.DB {
	t.Helper()
	db, err := database.Open(t.Context(), source)
	testkit.Check(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// Player adds a player, whose key is "SHA256:" and their name.
func Player(t testing.TB, db *database.DB, name string) database.Player {
	t.Helper()
	player, err := db.AddPlayer(t.Context(), "SHA256:"+name, name, strings.ToLower(name))
	testkit.Check(t, err)
	return player
}

// Exec runs SQL behind the server's back, to damage a database or to age it.
func Exec(t testing.TB, source database.Source, statements string) {
	t.Helper()
	db := connect(t, source)
	defer db.Close()
	_, err := db.Exec(statements)
	testkit.Check(t, err)
}

func connect(t testing.TB, source database.Source) *sql.DB {
	t.Helper()
	driver, address := "pgx", source.URL
	if address == "" {
		driver, address = "sqlite", source.Dir+"/"+database.FileName+"?_busy_timeout=10000"
	}
	db, err := sql.Open(driver, address)
	testkit.Check(t, err)
	return db
}
