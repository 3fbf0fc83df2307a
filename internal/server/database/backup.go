package database

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// A backup is a file of SQLite with the server's own tables, whichever kind of database it was made from.

// Backup writes a new file that has the whole database as it is at one moment, host key included. Servers
// may go on using the database meanwhile. If it fails there is no such file.
func (db *DB) Backup(ctx context.Context, file string) error {
	_, err := os.Lstat(file)
	if err == nil {
		return fmt.Errorf("%s exists: give the backup a new name", file)
	}
	dir, err := os.MkdirTemp(filepath.Dir(file), ".halfcell-backup-")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	defer os.RemoveAll(dir)
	draft := filepath.Join(dir, FileName)
	err = db.copyToFile(ctx, draft)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	return os.Rename(draft, file)
}

func (db *DB) copyToFile(ctx context.Context, file string) error {
	err := createPrivate(file)
	if err != nil {
		return err
	}
	backup, err := connectSQLite(file, "_foreign_keys=1") // with no write-ahead log, so that it is one file
	if err != nil {
		return err
	}
	defer backup.Close()
	err = backup.migrate(ctx)
	if err != nil {
		return err
	}
	tables, err := backup.tables(ctx)
	if err != nil {
		return err
	}
	return copyDatabase(ctx, db, backup, tables)
}

// ErrNotEmpty is the error of restoring a backup where it would replace something.
var ErrNotEmpty = errors.New("the database already has players or bans: restore into a new data folder or database")

// Restore fills a database that has no players or bans from a backup, which may be of an earlier version
// and is left as it is. It does all or nothing.
func (db *DB) Restore(ctx context.Context, file string) error {
	dir, err := os.MkdirTemp("", "halfcell-restore-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	err = copyBackup(ctx, file, filepath.Join(dir, FileName))
	if err != nil {
		return err
	}
	backup, err := openSQLite(ctx, dir) // which brings the copy up to date
	if err != nil {
		return fmt.Errorf("%s: %w", file, errors.Unwrap(err))
	}
	defer backup.Close()
	tables, err := backup.tables(ctx)
	if err != nil {
		return err
	}
	return copyDatabase(ctx, backup, db, tables)
}

func copyBackup(ctx context.Context, from, to string) error {
	_, err := os.Stat(from)
	if err != nil {
		return err
	}
	backup, err := connectSQLite(from, "_busy_timeout=10000")
	if err != nil {
		return err
	}
	defer backup.Close()
	var migrations int
	err = backup.writes.QueryRowContext(ctx, `SELECT count(*) FROM `+versionTable).Scan(&migrations)
	if err == nil {
		_, err = backup.writes.ExecContext(ctx, `VACUUM INTO $1`, to)
	}
	if err != nil {
		return fmt.Errorf("%s is not a whole backup of a server: %w", from, err)
	}
	return nil
}
