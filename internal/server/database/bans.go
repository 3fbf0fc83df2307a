package database

import (
	"context"
	"time"
)

// Ban is a key that may not log in.
type Ban struct {
	Key    string
	Name   string // of the key's player, or "" if it has none
	Reason string // the operator's own note
	Since  time.Time
}

// Ban bans a key, or changes the reason if it is banned already. Nothing of its player's is removed.
func (db *DB) Ban(ctx context.Context, key, reason string) error {
	_, err := db.writes.ExecContext(ctx, `
		INSERT INTO bans (fingerprint, reason, since) VALUES ($1, $2, $3)
		ON CONFLICT (fingerprint) DO UPDATE SET reason = excluded.reason`, key, reason, time.Now().UnixMilli())
	return err
}

// Unban lifts the ban on a key. It returns ErrNotFound if there is none.
func (db *DB) Unban(ctx context.Context, key string) error {
	return changedAny(db.writes.ExecContext(ctx, `DELETE FROM bans WHERE fingerprint = $1`, key))
}

// IsBanned reports whether a key is banned.
func (db *DB) IsBanned(ctx context.Context, key string) (bool, error) {
	var isBanned bool
	const query = `SELECT EXISTS (SELECT 1 FROM bans WHERE fingerprint = $1)`
	err := db.reads.QueryRowContext(ctx, query, key).Scan(&isBanned)
	return isBanned, err
}

// Bans returns every ban, the oldest first.
func (db *DB) Bans(ctx context.Context) ([]Ban, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT bans.fingerprint, coalesce(players.name, ''), reason, since
		FROM bans LEFT JOIN players ON players.fingerprint = bans.fingerprint
		ORDER BY since, bans.fingerprint`)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(b *Ban) error { return rows.Scan(&b.Key, &b.Name, &b.Reason, storedTime{&b.Since}) })
}
