package database

import (
	"context"
	"database/sql"
	"fmt"
	"strings"

	"github.com/halfcell/halfcell/internal/console/shelf"
)

// This file reads the shared programs. None is found that is hidden, or whose author is banned.

// ProgramID is a shared program's number. No program has 0.
type ProgramID int64

// The most that a search looks for.
const (
	maxSearchWords  = 8
	maxSearchLength = 200 // in bytes
)

// Programs returns the programs that a query finds. The viewer is whose they are for shelf.Own.
func (db *DB) Programs(ctx context.Context, query shelf.Query, viewer PlayerID) (shelf.Page, error) {
	var page shelf.Page
	condition, values := conditionOf(query, viewer)
	counting := `SELECT COUNT(*) FROM listed_programs p WHERE ` + condition
	err := db.reads.QueryRowContext(ctx, counting, values...).Scan(&page.Total)
	if err != nil {
		return shelf.Page{}, err
	}
	order := `p.id DESC`
	if query.Order == shelf.MostPlayed {
		order = `p.plays DESC, p.id DESC`
	}
	listing := fmt.Sprintf(listingsQuery, condition, order, query.Count, query.Skip)
	rows, err := db.reads.QueryContext(ctx, listing, values...)
	if err != nil {
		return shelf.Page{}, err
	}
	page.Listings, err = collect(rows, func(l *shelf.Listing) error {
		return rows.Scan(&l.Author, &l.Name, &l.Title, &l.About, &l.Players, storedTime{&l.Updated},
			&l.Origin.Author, &l.Origin.Name, &l.Best.Player, &l.Best.Points)
	})
	return page, err
}

// listingsQuery takes a condition, an order, a count and how many to skip. It chooses the page first,
// so that the best score is looked up only for that. A program's latest score says which ranking it now has.
const listingsQuery = `
	SELECT p.author_name, p.name, p.title, p.about, p.plays, p.updated_at,
		COALESCE(origin.author_name, ''), COALESCE(origin.name, ''),
		COALESCE(leader.name, ''), COALESCE(CASE WHEN best.lowest_first THEN ~best.merit ELSE best.merit END, 0)
	FROM (
		SELECT id, author_name, name, title, about, plays, updated_at, origin FROM listed_programs p
		WHERE %[1]s ORDER BY %[2]s LIMIT %[3]d OFFSET %[4]d
	) p
	LEFT JOIN listed_programs origin ON origin.id = p.origin
	LEFT JOIN program_scores best ON best.program = p.id AND best.original = '' AND (best.lowest_first, best.player) = (
		SELECT s.lowest_first, s.player FROM program_scores s JOIN listed_players ON listed_players.id = s.player
		WHERE s.program = p.id AND s.original = '' AND s.lowest_first = (
			SELECT lowest_first FROM program_scores WHERE program = p.id ORDER BY made DESC LIMIT 1
		)
		ORDER BY s.merit DESC, s.made, s.player LIMIT 1
	)
	LEFT JOIN players leader ON leader.id = best.player
	ORDER BY %[2]s`

// conditionOf returns the SQL that tests a program p for a query, and the values of its placeholders.
func conditionOf(query shelf.Query, viewer PlayerID) (condition string, values []any) {
	condition = `TRUE`
	if query.Order == shelf.Own {
		condition = fmt.Sprintf(`p.author = %d`, viewer)
	}
	literally := strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`)
	words := strings.Fields(searchable(query.Search[:min(len(query.Search), maxSearchLength)]))
	for _, word := range words[:min(len(words), maxSearchWords)] {
		values = append(values, "%"+literally.Replace(word)+"%")
		condition += fmt.Sprintf(` AND p.words LIKE $%d ESCAPE '!'`, len(values))
	}
	return condition, values
}

// searchable returns text in lower case, as any database can take it.
func searchable(text string) string {
	return strings.ToLower(strings.ReplaceAll(text, "\x00", "?")) // which also replaces what is not UTF-8
}

// queryer is a database or a transaction.
type queryer interface {
	QueryRowContext(ctx context.Context, query string, values ...any) *sql.Row
}

// programAt returns the number of the program with an address, in which case does not count, or ErrNotFound.
func programAt(ctx context.Context, from queryer, address shelf.Address) (id ProgramID, err error) {
	err = from.QueryRowContext(ctx, `
		SELECT id FROM listed_programs WHERE address = $1 ORDER BY author_name = $2 DESC, id LIMIT 1`,
		searchable(address.String()), address.Author).Scan(&id)
	return id, found(err)
}

// Program returns the program with an address, in which case does not count, or ErrNotFound.
func (db *DB) Program(ctx context.Context, address shelf.Address) (shelf.Program, error) {
	id, err := programAt(ctx, db.reads, address)
	if err != nil {
		return shelf.Program{}, err
	}
	var program shelf.Program
	err = db.reads.QueryRowContext(ctx, `SELECT author_name, name, source FROM listed_programs WHERE id = $1`, id).
		Scan(&program.Author, &program.Name, &program.Source)
	return program, found(err)
}

// CountPlay adds a player to those who have run a program, unless they have before or it is their own.
func (db *DB) CountPlay(ctx context.Context, address shelf.Address, player PlayerID) error {
	id, err := programAt(ctx, db.reads, address)
	if err != nil {
		return err
	}
	return db.transact(ctx, func(tx *sql.Tx) error {
		result, err := tx.ExecContext(ctx, `
			INSERT INTO plays (program, player) SELECT id, $2 FROM programs WHERE id = $1 AND author <> $2
			ON CONFLICT DO NOTHING`, id, player)
		if err != nil {
			return err
		}
		added, err := result.RowsAffected()
		if err != nil || added == 0 {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE programs SET plays = plays + 1 WHERE id = $1`, id)
		return err
	})
}
