package database

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// A player has one session at a time, on any server. Its lease goes through these stages:
//
//	held      the session is playing
//	wanted    a later login has asked for it
//	leaving   the session's server has heard, and is ending the session
//	free      the session has ended, and all that it wrote is stored

// Lease is the right of one session to write a player's files.
type Lease struct {
	Player PlayerID
	Login  int64 // counts the player's logins from 1
}

// Server is one run of the server's program.
type Server struct {
	ID   int64  // above 0, and no other run's
	Name string // for the operator
}

// Claim is a login's request for a player's lease.
type Claim struct {
	Player  PlayerID
	Server  Server
	Address string // the client's
	// Overrides is the login whose lease is to be taken although it is not free, or 0.
	Overrides int64
}

// ClaimResult is the lease as a claim has left it.
type ClaimResult struct {
	Lease
	IsGranted bool // if not, the lease is the earlier session's, which has been asked to end
	IsLeaving bool // that session's server has answered
}

// Claim takes a player's lease if it is free, and otherwise asks for it.
func (db *DB) Claim(ctx context.Context, claim Claim) (ClaimResult, error) {
	result := ClaimResult{Lease: Lease{Player: claim.Player}}
	err := db.transact(ctx, func(tx *sql.Tx) error {
		now := time.Now().UnixMilli()
		err := tx.QueryRowContext(ctx, `
			INSERT INTO leases (player, login, server, stage, address, game, since)
			VALUES ($1, 1, $2, 'held', $3, '', $4)
			ON CONFLICT (player) DO UPDATE
			SET login = leases.login + 1, server = $2, stage = 'held', address = $3, game = '', since = $4
			WHERE leases.stage = 'free' OR leases.login = $5
			RETURNING login`, claim.Player, claim.Server.ID, claim.Address, now, claim.Overrides).Scan(&result.Login)
		if errors.Is(err, sql.ErrNoRows) {
			return askForLease(ctx, tx, &result)
		}
		if err != nil {
			return err
		}
		result.IsGranted = true
		_, err = tx.ExecContext(ctx, noteServer, claim.Server.ID, claim.Server.Name, now)
		return err
	})
	return result, err
}

func askForLease(ctx context.Context, tx *sql.Tx, result *ClaimResult) error {
	const ask = `UPDATE leases SET stage = 'wanted' WHERE player = $1 AND stage = 'held'`
	_, err := tx.ExecContext(ctx, ask, result.Player)
	if err != nil {
		return err
	}
	const query = `SELECT login, stage = 'leaving' FROM leases WHERE player = $1`
	return tx.QueryRowContext(ctx, query, result.Player).Scan(&result.Login, &result.IsLeaving)
}

const noteServer = `
	INSERT INTO servers (id, name, seen) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET seen = excluded.seen`

// HeartbeatEvery is how often a server that has players calls Heartbeat. After a few are missed, its
// players are no longer listed as on.
const HeartbeatEvery = 10 * time.Second

// Heartbeat notes that a server is running.
func (db *DB) Heartbeat(ctx context.Context, server Server) error {
	_, err := db.writes.ExecContext(ctx, noteServer, server.ID, server.Name, time.Now().UnixMilli())
	return err
}

// Recall is a lease whose session must end.
type Recall struct {
	Lease
	IsBanned bool // if not, a later login wants the lease
}

// Recalls returns the leases of a server's sessions that are wanted, or whose players are banned.
func (db *DB) Recalls(ctx context.Context, server Server) ([]Recall, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT player, login, FALSE FROM leases WHERE server = $1 AND stage = 'wanted'
		UNION ALL
		SELECT player, login, TRUE FROM leases WHERE server = $1 AND stage = 'held' AND player IN (
			SELECT id FROM players WHERE fingerprint IN (SELECT fingerprint FROM bans))`, server.ID)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(r *Recall) error { return rows.Scan(&r.Player, &r.Login, &r.IsBanned) })
}

// AnswerRecall notes that a lease's session is ending, so that a later login waits for it.
func (db *DB) AnswerRecall(ctx context.Context, lease Lease) error {
	const statement = `UPDATE leases SET stage = 'leaving' WHERE player = $1 AND login = $2 AND stage <> 'free'`
	_, err := db.writes.ExecContext(ctx, statement, lease.Player, lease.Login)
	return err
}

// LeasesOf returns the leases that a server's sessions have.
func (db *DB) LeasesOf(ctx context.Context, server Server) ([]Lease, error) {
	rows, err := db.reads.QueryContext(ctx, `SELECT player, login FROM leases WHERE server = $1`, server.ID)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(l *Lease) error { return rows.Scan(&l.Player, &l.Login) })
}
