package database

import (
	"context"
	"time"
)

// This file has what the operator is told of players.

// Presence is a player who is on.
type Presence struct {
	Name    string
	Game    string // "" in the lobby
	Server  string
	Address string
	Since   time.Time
}

// Online returns the players who are on any server, by name. It has no guests. Those of a server that has
// died stay until it has missed three heartbeats.
func (db *DB) Online(ctx context.Context) ([]Presence, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT players.name, game, servers.name, address, since
		FROM leases JOIN servers ON servers.id = leases.server JOIN players ON players.id = leases.player
		WHERE seen > $1 ORDER BY likeness`, time.Now().Add(-3*HeartbeatEvery).UnixMilli())
	if err != nil {
		return nil, err
	}
	return collect(rows, func(p *Presence) error {
		return rows.Scan(&p.Name, &p.Game, &p.Server, &p.Address, storedTime{&p.Since})
	})
}

// Account is a player, with what they have used.
type Account struct {
	Player
	Joined    time.Time
	LastLogin time.Time // zero if there has been none
	Bytes     int64     // in their files
	IsBanned  bool
}

// Accounts returns every player, by name.
func (db *DB) Accounts(ctx context.Context) ([]Account, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT id, fingerprint, name, joined, leases.since,
			(SELECT coalesce(sum(length(data)), 0) FROM files WHERE files.player = players.id),
			fingerprint IN (SELECT fingerprint FROM bans)
		FROM players LEFT JOIN leases ON leases.player = players.id ORDER BY likeness`)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(a *Account) error {
		return rows.Scan(&a.ID, &a.Key, &a.Name, storedTime{&a.Joined}, storedTime{&a.LastLogin}, &a.Bytes, &a.IsBanned)
	})
}

// Ping checks that the database answers.
func (db *DB) Ping(ctx context.Context) error {
	var count int
	return db.reads.QueryRowContext(ctx, `SELECT count(*) FROM host_key`).Scan(&count)
}
