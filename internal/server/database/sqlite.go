package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"github.com/halfcell/halfcell/internal/store"
)

// FileName is the name of the file of SQLite in the data folder.
const FileName = "halfcell.db"

// The options of SQLite's connections. With a write-ahead log nobody who reads waits for one who writes.
// A full sync makes a commit outlast a power cut. A transaction takes its lock at its start, where it can wait.
const (
	readingOptions = "_busy_timeout=10000&_query_only=1"
	writingOptions = "_busy_timeout=10000&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=1&_txlock=immediate"
)

// sqliteReaders is how many statements may read at once.
const sqliteReaders = 4

func openSQLite(ctx context.Context, dir string) (*DB, error) {
	if dir == "" {
		return nil, errors.New("the database needs a data folder or a URL")
	}
	err := os.MkdirAll(dir, 0o700)
	if err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	unlock := store.Disk{}.Lock(dir) // against another program that is making the tables
	defer unlock()
	file := filepath.Join(dir, FileName)
	err = createPrivate(file)
	if err != nil && !errors.Is(err, os.ErrExist) {
		return nil, fmt.Errorf("cannot make the database: %w", err)
	}
	db, err := connectSQLite(file, writingOptions)
	if err != nil {
		return nil, err
	}
	err = db.migrate(ctx)
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return db, nil
}

// createPrivate makes a new, empty file that only its owner can read, as a database has the host key.
// SQLite gives its other files the same permissions.
func createPrivate(name string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// connectSQLite returns the pools of a file that exists. They connect when they are first used.
func connectSQLite(file, writerOptions string) (*DB, error) {
	absolute, err := filepath.Abs(file)
	if err != nil {
		return nil, err
	}
	fromTop := "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/") // on Windows it starts with a drive
	address := url.URL{Scheme: "file", Path: fromTop, RawQuery: "mode=rw"}
	writes, err := sql.Open("sqlite", address.String()+"&"+writerOptions)
	if err != nil {
		return nil, err
	}
	reads, err := sql.Open("sqlite", address.String()+"&"+readingOptions)
	if err != nil {
		return nil, errors.Join(err, writes.Close())
	}
	writes.SetMaxOpenConns(1)
	reads.SetMaxOpenConns(sqliteReaders)
	reads.SetMaxIdleConns(sqliteReaders)
	return &DB{reads: reads, writes: writes}, nil
}
