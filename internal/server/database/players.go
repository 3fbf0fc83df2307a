package database

import (
	"context"
	"errors"
	"time"
)

// PlayerID is a player's number. No player has 0.
type PlayerID int64

// Player is a public key that has picked a name.
type Player struct {
	ID   PlayerID
	Key  string // the key's fingerprint, as ssh-keygen -l prints it: "SHA256:..."
	Name string
}

// ErrNameTaken is the error of picking a name that looks like another player's.
var ErrNameTaken = errors.New("the name is taken")

// PlayerByKey returns the player who has a key, banned or not, or ErrNotFound.
func (db *DB) PlayerByKey(ctx context.Context, key string) (Player, error) {
	return db.player(ctx, `SELECT id, fingerprint, name FROM players WHERE fingerprint = $1`, key)
}

// PlayerByLikeness returns the player whose name has a likeness, banned or not, or ErrNotFound.
func (db *DB) PlayerByLikeness(ctx context.Context, likeness string) (Player, error) {
	return db.player(ctx, `SELECT id, fingerprint, name FROM players WHERE likeness = $1`, likeness)
}

func (db *DB) player(ctx context.Context, query, wanted string) (Player, error) {
	var player Player
	err := db.reads.QueryRowContext(ctx, query, wanted).Scan(&player.ID, &player.Key, &player.Name)
	return player, found(err)
}

// AddPlayer gives a key a name, unless another player's name has the same likeness: that is the form which
// all names that look alike share. If the key has picked a name meanwhile, it returns that player.
func (db *DB) AddPlayer(ctx context.Context, key, name, likeness string) (Player, error) {
	_, err := db.writes.ExecContext(ctx, `
		INSERT INTO players (fingerprint, name, likeness, joined) VALUES ($1, $2, $3, $4)
		ON CONFLICT DO NOTHING`, key, name, likeness, time.Now().UnixMilli())
	if err != nil {
		return Player{}, err
	}
	player, err := db.PlayerByKey(ctx, key)
	if errors.Is(err, ErrNotFound) {
		return Player{}, ErrNameTaken
	}
	return player, err
}

// HostKey returns the private key that all servers on the database show. The first to ask gives it: that is fresh.
func (db *DB) HostKey(ctx context.Context, fresh []byte) ([]byte, error) {
	_, err := db.writes.ExecContext(ctx, `INSERT INTO host_key VALUES (1, $1) ON CONFLICT DO NOTHING`, fresh)
	if err != nil {
		return nil, err
	}
	var key []byte
	err = db.reads.QueryRowContext(ctx, `SELECT private_key FROM host_key`).Scan(&key)
	return key, err
}
