package database

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"github.com/halfcell/halfcell/internal/player/boards"
)

// This file keeps the leaderboards, and the runs that are on their way to them.

// DaysKept is how many days before today a daily board is kept for.
const DaysKept = 7

// RunProgress returns what was last kept of a player's run of a game, or the zero Progress.
func (db *DB) RunProgress(ctx context.Context, player PlayerID, game string) (progress boards.Progress, err error) {
	var text string
	const query = `SELECT progress FROM runs WHERE player = $1 AND game = $2`
	err = db.reads.QueryRowContext(ctx, query, player, game).Scan(&text)
	if errors.Is(err, sql.ErrNoRows) {
		return progress, nil
	}
	if err != nil {
		return progress, err
	}
	err = json.Unmarshal([]byte(text), &progress)
	return progress, err
}

// KeepRun stores an update whole, unless a later login of the player's has stored one. Doing it twice does no harm.
func (db *DB) KeepRun(ctx context.Context, player PlayerID, login int64, update boards.Update) error {
	return db.transact(ctx, func(tx *sql.Tx) error {
		err := keepProgress(ctx, tx, player, login, update)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		err = keepPieces(ctx, tx, player, update)
		if err != nil {
			return err
		}
		err = keepResults(ctx, tx, player, update)
		isFirst := update.Progress.Pieces == len(update.Pieces)
		if err == nil && (isFirst || update.Results != nil || update.Progress.Off != "") {
			_, err = tx.ExecContext(ctx, sweepTapes+` AND player = $1`, player)
		}
		return err
	})
}

// sweepTapes removes the tapes that no entry has, and that no run can add to.
const sweepTapes = `
	DELETE FROM run_pieces
	WHERE NOT EXISTS (SELECT 1 FROM scores WHERE scores.player = run_pieces.player AND scores.run = run_pieces.run)
	AND NOT EXISTS (SELECT 1 FROM runs WHERE runs.player = run_pieces.player AND runs.run = run_pieces.run)`

// keepProgress returns ErrNotFound if a later login has written the row.
func keepProgress(ctx context.Context, tx *sql.Tx, player PlayerID, login int64, update boards.Update) error {
	progress, _ := json.Marshal(update.Progress) // strings and numbers cannot fail
	run := update.Progress.Run
	if update.Progress.Off != "" {
		run = ""
	}
	return changedAny(tx.ExecContext(ctx, `
		INSERT INTO runs (player, game, login, run, progress) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (player, game) DO UPDATE
		SET login = excluded.login, run = excluded.run, progress = excluded.progress
		WHERE runs.login <= excluded.login`, player, update.Game, login, run, string(progress)))
}

func keepPieces(ctx context.Context, tx *sql.Tx, player PlayerID, update boards.Update) error {
	first := update.Progress.Pieces - len(update.Pieces)
	for i, piece := range update.Pieces {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO run_pieces (player, run, number, data) VALUES ($1, $2, $3, $4)
			ON CONFLICT (player, run, number) DO UPDATE SET data = excluded.data`,
			player, update.Progress.Run, first+i, piece)
		if err != nil {
			return err
		}
	}
	return nil
}

func keepResults(ctx context.Context, tx *sql.Tx, player PlayerID, update boards.Update) error {
	for _, result := range update.Results {
		table, keys := result.Table, result.Keys
		_, err := tx.ExecContext(ctx, `
			INSERT INTO scores (game, edition, board, day, player, key1, key2, key3, shown, run, pieces, made)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
			ON CONFLICT (game, edition, board, day, player) DO UPDATE
			SET key1 = excluded.key1, key2 = excluded.key2, key3 = excluded.key3, shown = excluded.shown,
				run = excluded.run, pieces = excluded.pieces, made = excluded.made
			WHERE (excluded.key1, excluded.key2, excluded.key3) < (scores.key1, scores.key2, scores.key3)`,
			table.Game, table.Edition, table.Board, table.Date, player, keys[0], keys[1], keys[2], result.Shown,
			update.Progress.Run, update.Progress.Pieces, time.Now().UnixMilli())
		if err != nil {
			return err
		}
	}
	return nil
}

// Standings returns the first boards.Shown entries of a table, and then a player's own if that is lower.
func (db *DB) Standings(ctx context.Context, player PlayerID, table boards.Table) (boards.Standings, error) {
	var standings boards.Standings
	rows, err := db.reads.QueryContext(ctx, `
		SELECT id, place, name, key1, key2, key3, player = $5, total FROM (
			SELECT scores.id, name, key1, key2, key3, player, count(*) OVER () AS total,
				row_number() OVER (ORDER BY key1, key2, key3, made, scores.id) AS place
			FROM scores JOIN listed_players ON listed_players.id = player
			WHERE game = $1 AND edition = $2 AND board = $3 AND day = $4
		) AS ranked
		WHERE place <= $6 OR player = $5
		ORDER BY place`, table.Game, table.Edition, table.Board, table.Date, player, boards.Shown)
	if err != nil {
		return standings, err
	}
	standings.Entries, err = collect(rows, func(e *boards.Entry) error {
		return rows.Scan(&e.ID, &e.Rank, &e.Name, &e.Keys[0], &e.Keys[1], &e.Keys[2], &e.IsOwn, &standings.Count)
	})
	return standings, err
}

// Tape returns the pieces of an entry's run, or boards.ErrGone.
func (db *DB) Tape(ctx context.Context, entry int64) ([][]byte, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT data FROM scores
		JOIN listed_players ON listed_players.id = scores.player
		JOIN run_pieces ON run_pieces.player = scores.player AND run_pieces.run = scores.run AND number < pieces
		WHERE scores.id = $1
		ORDER BY number`, entry)
	if err != nil {
		return nil, err
	}
	pieces, err := collect(rows, func(piece *[]byte) error { return rows.Scan(piece) })
	if err == nil && pieces == nil {
		return nil, boards.ErrGone
	}
	return pieces, err
}

// DailySeed returns a game's seed for the day, in UTC, that a time is in. The first to ask sets it to
// fresh, and removes the game's daily boards that are past DaysKept.
func (db *DB) DailySeed(ctx context.Context, game string, now time.Time, fresh uint32) (boards.Day, error) {
	day := boards.Day{Date: now.UTC().Format(time.DateOnly)}
	const query = `SELECT seed FROM daily_seeds WHERE game = $1 AND day = $2`
	err := db.reads.QueryRowContext(ctx, query, game, day.Date).Scan(&day.Seed)
	if !errors.Is(err, sql.ErrNoRows) {
		return day, err
	}
	err = db.transact(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `
			INSERT INTO daily_seeds (game, day, seed) VALUES ($1, $2, $3)
			ON CONFLICT (game, day) DO UPDATE SET seed = daily_seeds.seed
			RETURNING seed`, game, day.Date, int64(fresh)).Scan(&day.Seed)
		if err != nil {
			return err
		}
		return forgetDaysBefore(ctx, tx, game, now.UTC().AddDate(0, 0, -DaysKept).Format(time.DateOnly))
	})
	return day, err
}

func forgetDaysBefore(ctx context.Context, tx *sql.Tx, game, date string) error {
	for _, table := range []string{"scores", "daily_seeds"} {
		_, err := tx.ExecContext(ctx, `DELETE FROM `+table+` WHERE game = $1 AND day <> '' AND day < $2`, game, date)
		if err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, sweepTapes)
	return err
}
