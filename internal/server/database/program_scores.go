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

// ScoreProgram enters points in a table, unless the player's own there are as good.
func (db *DB) ScoreProgram(ctx context.Context, table ProgramTable, by PlayerID, points int64, at time.Time) error {
	program, original, err := db.keyOf(ctx, table)
	if err != nil {
		return err
	}
	_, err = db.writes.ExecContext(ctx, `
		INSERT INTO program_scores (program, original, lowest_first, player, merit, made)
		VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (program, original, lowest_first, player) DO UPDATE SET merit = $5, made = $6
		WHERE program_scores.merit < $5`,
		program, original, table.Ranking, by, table.Ranking.Merit(points), at.UnixMilli())
	return err
}

// ProgramStandings returns a table as a player sees it. Banned players are left out.
func (db *DB) ProgramStandings(ctx context.Context, table ProgramTable, viewer PlayerID) (shelf.Standings, error) {
	program, original, err := db.keyOf(ctx, table)
	if err != nil {
		return shelf.Standings{}, err
	}
	rows, err := db.reads.QueryContext(ctx, `
		SELECT p.name, s.merit FROM program_scores s JOIN listed_players p ON p.id = s.player
		WHERE s.program = $1 AND s.original = $2 AND s.lowest_first = $3
		ORDER BY s.merit DESC, s.made, s.player LIMIT $4`,
		program, original, table.Ranking, shelf.TableRows)
	if err != nil {
		return shelf.Standings{}, err
	}
	var standings shelf.Standings
	standings.Rows, err = collect(rows, func(row *shelf.Row) error {
		var merit int64
		err := rows.Scan(&row.Player, &merit)
		row.Points = table.Ranking.Merit(merit)
		return err
	})
	if err != nil {
		return shelf.Standings{}, err
	}
	err = db.reads.QueryRowContext(ctx, `
		SELECT 1 + (
			SELECT COUNT(*) FROM program_scores s JOIN listed_players p ON p.id = s.player
			WHERE s.program = $1 AND s.original = $2 AND s.lowest_first = $3
			AND (s.merit > own.merit OR s.merit = own.merit AND (s.made, s.player) < (own.made, own.player))
		) FROM program_scores own
		WHERE own.program = $1 AND own.original = $2 AND own.lowest_first = $3 AND own.player = $4`,
		program, original, table.Ranking, viewer).Scan(&standings.Rank)
	if errors.Is(err, sql.ErrNoRows) {
		return standings, nil
	}
	return standings, err
}
