package database

import (
	"context"
	"database/sql"
	"time"

	"github.com/halfcell/halfcell/internal/console/shelf"
)

// This file has what the operator sees of programs and boards, and can do about them. Unlike a player,
// the operator sees what is hidden.

// PublishedProgram is a shared program, whether or not players can see it.
type PublishedProgram struct {
	shelf.Address
	Title    string
	Plays    int
	Updated  time.Time
	IsHidden bool
	IsBanned bool // its author is
}

// PublishedPrograms returns every shared program, the latest changed first.
func (db *DB) PublishedPrograms(ctx context.Context) ([]PublishedProgram, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT players.name, programs.name, title, plays, updated_at, hidden,
			fingerprint IN (SELECT fingerprint FROM bans)
		FROM programs JOIN players ON players.id = author ORDER BY updated_at DESC, programs.id DESC`)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(p *PublishedProgram) error {
		return rows.Scan(&p.Author, &p.Name, &p.Title, &p.Plays, storedTime{&p.Updated}, &p.IsHidden, &p.IsBanned)
	})
}

// SetHidden hides a shared program from every player, or shows it again. It returns ErrNotFound if there is none.
func (db *DB) SetHidden(ctx context.Context, at shelf.Address, isHidden bool) error {
	const statement = `UPDATE programs SET hidden = $2 WHERE address = $1`
	return changedAny(db.writes.ExecContext(ctx, statement, searchable(at.String()), isHidden))
}

// BoardEntry is a player's best result on a leaderboard.
type BoardEntry struct {
	ID      int64
	Game    string // the id of its pack
	Edition string
	Board   string
	Day     string // "" unless the board is daily
	Rank    int
	Player  string
	Shown   string // the result, in words
	Made    time.Time
}

// BoardEntries returns the entries down to a rank on each board of a game, or of all games if that is "".
// The ranks are those that players see, so it has none of a banned player's.
func (db *DB) BoardEntries(ctx context.Context, game string, lowestRank int) ([]BoardEntry, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT id, game, edition, board, day, place, name, shown, made FROM (
			SELECT scores.id, game, edition, board, day, name, shown, made,
				row_number() OVER (PARTITION BY game, edition, board, day
					ORDER BY key1, key2, key3, made, scores.id) AS place,
				max(made) OVER (PARTITION BY game, edition) AS last_played
			FROM scores JOIN listed_players ON listed_players.id = player WHERE game = $1 OR $1 = ''
		) AS ranked
		WHERE place <= $2 ORDER BY game, last_played DESC, edition, board, day DESC, place`, game, lowestRank)
	if err != nil {
		return nil, err
	}
	return collect(rows, func(e *BoardEntry) error {
		made := storedTime{&e.Made}
		return rows.Scan(&e.ID, &e.Game, &e.Edition, &e.Board, &e.Day, &e.Rank, &e.Player, &e.Shown, made)
	})
}

// Strike removes an entry from its leaderboard. It returns ErrNotFound if there is none.
func (db *DB) Strike(ctx context.Context, entry int64) error {
	return changedAny(db.writes.ExecContext(ctx, `DELETE FROM scores WHERE id = $1`, entry))
}

// StrikePlayer removes a player from every leaderboard, and from the score table of every console
// program. It returns how many entries they had.
func (db *DB) StrikePlayer(ctx context.Context, player PlayerID) (struck int64, err error) {
	err = db.transact(ctx, func(tx *sql.Tx) error {
		for _, table := range []string{"scores", "program_scores"} {
			result, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE player = $1`, player)
			if err != nil {
				return err
			}
			count, _ := result.RowsAffected() // both drivers know it
			struck += count
		}
		return nil
	})
	return struck, err
}
