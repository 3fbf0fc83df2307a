package database

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// File is one of a player's files.
type File struct {
	Path     string // from the top of the player's store, with slashes
	Size     int
	Modified time.Time
	Data     []byte
	HasData  bool // if not, ReadFile has it
}

// Files lists a player's files in the order of their paths. The smallest come with their contents, as many
// as fit in a number of bytes.
func (db *DB) Files(ctx context.Context, player PlayerID, room int64) ([]File, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT files.path, length(data), modified, total <= $2, CASE WHEN total <= $2 THEN data END
		FROM files JOIN (
			SELECT path, sum(length(data)) OVER (ORDER BY length(data), path) AS total FROM files WHERE player = $1
		) AS totals ON totals.path = files.path
		WHERE player = $1 ORDER BY files.path`, player, room)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(f *File) error {
		return rows.Scan(&f.Path, &f.Size, storedTime{&f.Modified}, &f.HasData, &f.Data)
	})
}

// ReadFile returns the contents of one of a player's files, or ErrNotFound.
func (db *DB) ReadFile(ctx context.Context, player PlayerID, path string) ([]byte, error) {
	var data []byte
	const query = `SELECT data FROM files WHERE player = $1 AND path = $2`
	err := db.reads.QueryRowContext(ctx, query, player, path).Scan(&data)
	return data, found(err)
}

// Change is a file as it is to be.
type Change struct {
	Path      string
	Data      []byte
	IsRemoval bool
}

// Update is what one session has to store. Storing it twice does no harm.
type Update struct {
	Lease
	Changes []Change // at most one for a path
	Game    string   // what the session is playing, for the operator
	IsLast  bool     // the lease is to be freed
}

// Store stores the updates of any number of sessions in one transaction, and reports for each whether it
// is late: a later login has the lease. A late update changes none of the player's files. What it would have
// written goes in a folder named by LateFolder.
func (db *DB) Store(ctx context.Context, updates []Update) (isLate []bool, err error) {
	isLate = make([]bool, len(updates))
	err = db.transact(ctx, func(tx *sql.Tx) error {
		for i, update := range updates {
			err := renewLease(ctx, tx, update)
			isLate[i] = errors.Is(err, ErrNotFound)
			if err == nil || isLate[i] {
				err = storeChanges(ctx, tx, update, isLate[i])
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
	return isLate, err
}

// LateFolder returns the folder of what a session wrote after it had lost its lease.
func LateFolder(lease Lease) string { return fmt.Sprint("late-", lease.Login) }

// renewLease returns ErrNotFound if the lease is lost. If not, nobody can take it before tx ends.
func renewLease(ctx context.Context, tx *sql.Tx, update Update) error {
	statement := `UPDATE leases SET game = $3 WHERE player = $1 AND login = $2`
	if update.IsLast {
		statement = `UPDATE leases SET game = $3, stage = 'free', server = 0 WHERE player = $1 AND login = $2`
	}
	return changedAny(tx.ExecContext(ctx, statement, update.Player, update.Login, update.Game))
}

func storeChanges(ctx context.Context, tx *sql.Tx, update Update, isLate bool) error {
	for _, change := range update.Changes {
		if isLate {
			change.Path = LateFolder(update.Lease) + "/" + change.Path
		}
		err := storeChange(ctx, tx, update.Player, change)
		if err != nil {
			return err
		}
	}
	return nil
}

func storeChange(ctx context.Context, tx *sql.Tx, player PlayerID, change Change) error {
	if change.IsRemoval {
		_, err := tx.ExecContext(ctx, `DELETE FROM files WHERE player = $1 AND path = $2`, player, change.Path)
		return err
	}
	_, err := tx.ExecContext(ctx, `
		INSERT INTO files (player, path, modified, data) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player, path) DO UPDATE SET modified = excluded.modified, data = excluded.data`,
		player, change.Path, time.Now().UnixMilli(), notNull(change.Data))
	return err
}

// notNull returns bytes that are stored as bytes even if there are none: a nil slice would be NULL.
func notNull(data []byte) []byte {
	if data == nil {
		return []byte{}
	}
	return data
}
