// Package database is all the SQL of the server. It keeps players and their things in SQLite or in PostgreSQL.
//
// Each statement is written once, in the part of PostgreSQL's dialect that SQLite reads too. A time is
// stored in milliseconds since 1970. Text must be valid UTF-8 with no NUL, since PostgreSQL takes no other.
package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// Source says where a database is.
type Source struct {
	Dir string // the data folder, which holds the file of SQLite; it is made if need be
	URL string // of a PostgreSQL database, which is then used in place of that file
}

// DB is an open database. It is safe for use from several goroutines, and other programs may have it open too.
type DB struct {
	// SQLite has one writer at a time, so there writes has one connection, and the callers queue for it.
	// In PostgreSQL the two are one pool.
	reads, writes *sql.DB
	isPostgres    bool
}

// ErrNotFound is the error of asking for a thing that the database does not have.
var ErrNotFound = errors.New("not found")

// Open opens a database, and makes its tables or brings them up to date. No error has the password of the URL.
func Open(ctx context.Context, source Source) (*DB, error) {
	if source.URL != "" {
		return openPostgres(ctx, source.URL)
	}
	return openSQLite(ctx, source.Dir)
}

// Close waits for the statements that have started, and closes the database.
func (db *DB) Close() error { return errors.Join(db.reads.Close(), db.writes.Close()) }

// transact runs work in a transaction, which it commits unless work fails. Work must use only tx:
// in SQLite it holds the one connection that writes.
func (db *DB) transact(ctx context.Context, work func(tx *sql.Tx) error) error {
	tx, err := db.writes.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() // which does nothing after a commit
	err = work(tx)
	if err != nil {
		return err
	}
	return tx.Commit()
}

// lockPlayer makes the other transactions that lock a player wait until tx ends, on any server. Call it
// before counting or comparing something of theirs in order to write.
func lockPlayer(ctx context.Context, tx *sql.Tx, player PlayerID) error {
	return changedAny(tx.ExecContext(ctx, `UPDATE players SET joined = joined WHERE id = $1`, player))
}

// changedAny takes the results of a statement, and returns ErrNotFound if it has changed no row.
func changedAny(result sql.Result, err error) error {
	if err != nil {
		return err
	}
	count, err := result.RowsAffected()
	if err == nil && count == 0 {
		return ErrNotFound
	}
	return err
}

// found turns the error of scanning a row that does not exist into ErrNotFound.
func found(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNotFound
	}
	return err
}

// collect makes a value of each row, by having scan fill it in, and closes the rows.
func collect[T any](rows *sql.Rows, scan func(value *T) error) ([]T, error) {
	defer rows.Close()
	var values []T
	for rows.Next() {
		var value T
		err := scan(&value)
		if err != nil {
			return nil, fmt.Errorf("cannot read a row: %w", err)
		}
		values = append(values, value)
	}
	return values, rows.Err()
}
