package database

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/halfcell/halfcell/internal/console/shelf"
)

// ProgramTable is the score table of a console program.
type ProgramTable struct {
	shelf.Table
	Game string // whose program it is, if it is an original
}

// keyOf returns the columns by which a table's rows are found, or ErrNotFound if its program has gone.
func (db *DB) keyOf(ctx context.Context, table ProgramTable) (program ProgramID, original string, err error) {
	if table.Original != "" {
		return 0, table.Game + "/" + table.Original, nil
	}
	program, err = programAt(ctx, db.reads, table.Shared)
	return program, "", err
}

// ScoreProgram enters points in a table, unless the player has as many there already.
func (db *DB) ScoreProgram(ctx context.Context, table ProgramTable, by PlayerID, points int64, at time.Time) error {
	program, original, err := db.keyOf(ctx, table)
	if err != nil {
		return err
	}
	_, err = db.writes.ExecContext(ctx, `
		INSERT INTO program_scores (program, original, player, points, made) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (program, original, player) DO UPDATE SET points = $4, made = $5
		WHERE program_scores.points < $4`, program, original, by, points, at.UnixMilli())
	return err
}

// ProgramStandings returns a table as a player sees it. Banned players are left out.
func (db *DB) ProgramStandings(ctx context.Context, table ProgramTable, viewer PlayerID) (shelf.Standings, error) {
	program, original, err := db.keyOf(ctx, table)
	if err != nil {
		return shelf.Standings{}, err
	}
	rows, err := db.reads.QueryContext(ctx, `
		SELECT p.name, s.points FROM program_scores s JOIN listed_players p ON p.id = s.player
		WHERE s.program = $1 AND s.original = $2 ORDER BY s.points DESC, s.made, s.player LIMIT $3`,
		program, original, shelf.TableRows)
	if err != nil {
		return shelf.Standings{}, err
	}
	var standings shelf.Standings
	standings.Rows, err = collect(rows, func(row *shelf.Row) error { return rows.Scan(&row.Player, &row.Points) })
	if err != nil {
		return shelf.Standings{}, err
	}
	err = db.reads.QueryRowContext(ctx, `
		SELECT 1 + (
			SELECT COUNT(*) FROM program_scores s JOIN listed_players p ON p.id = s.player
			WHERE s.program = $1 AND s.original = $2
			AND (s.points > own.points OR s.points = own.points AND (s.made, s.player) < (own.made, own.player))
		) FROM program_scores own WHERE own.program = $1 AND own.original = $2 AND own.player = $3`,
		program, original, viewer).Scan(&standings.Rank)
	if errors.Is(err, sql.ErrNoRows) {
		return standings, nil
	}
	return standings, err
}
