package database

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
)

// schema has a folder for each migration, whose files are run in the order of their names. A migration that
// has been released never changes: add the next folder, and raise Version.
//
//go:embed schema
var schema embed.FS

// Version is the number of the last migration.
const Version = 1

// versionTable is where goose notes the migrations that it has run.
const versionTable = "halfcell_migrations"

// forSQLite rewrites the one thing in the schema that the two dialects say differently.
var forSQLite = strings.NewReplacer("BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")

// migrate runs the migrations that the database has not had, each in a transaction.
func (db *DB) migrate(ctx context.Context) error {
	provider, err := db.migrations()
	if err != nil {
		return err
	}
	version, err := provider.GetDBVersion(ctx)
	if err != nil {
		return err
	}
	if version > Version {
		const problem = "the database is of version %d, and this program knows only %d: use a newer halfcell-server"
		return fmt.Errorf(problem, version, Version)
	}
	_, err = provider.Up(ctx)
	return err
}

func (db *DB) migrations() (*goose.Provider, error) {
	var migrations []*goose.Migration
	for version := int64(1); version <= Version; version++ {
		up := func(ctx context.Context, tx *sql.Tx) error { return db.runMigration(ctx, tx, version) }
		migrations = append(migrations, goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil))
	}
	dialect := goose.DialectSQLite3
	if db.isPostgres {
		dialect = goose.DialectPostgres
	}
	return goose.NewProvider(dialect, db.writes, nil,
		goose.WithGoMigrations(migrations...), goose.WithTableName(versionTable), goose.WithDisableGlobalRegistry(true))
}

func (db *DB) runMigration(ctx context.Context, tx *sql.Tx, version int64) error {
	files, err := fs.Glob(schema, fmt.Sprintf("schema/%d/*.sql", version))
	if err != nil {
		return err
	}
	for _, file := range files {
		text, err := schema.ReadFile(file)
		if err != nil {
			return err
		}
		statements := string(text)
		if !db.isPostgres {
			statements = forSQLite.Replace(statements)
		}
		_, err = tx.ExecContext(ctx, statements)
		if err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}
