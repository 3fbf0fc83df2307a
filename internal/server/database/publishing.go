package database

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"math"
	"time"

	"github.com/halfcell/halfcell/internal/console/shelf"
)

// Publication is a program that a player is publishing.
type Publication struct {
	Author  PlayerID
	Listing shelf.Listing // its Address, Title, About, Origin and Updated
	Source  []byte

	MostPrograms int // that the author may have, hidden ones included
	MostAnHour   int // times that the author may publish
}

// Publish adds a program, or replaces the author's own of that name, which keeps its plays and its scores.
// The same source again changes nothing. The error is a shelf.Refusal if a limit or the operator forbids it.
func (db *DB) Publish(ctx context.Context, p Publication) error {
	return db.transact(ctx, func(tx *sql.Tx) error {
		id, oldSource, err := lockOwnProgram(ctx, tx, p.Author, p.Listing.Address)
		switch {
		case errors.Is(err, ErrNotFound):
			err = checkRoom(ctx, tx, p)
		case err == nil && bytes.Equal(oldSource, p.Source):
			return nil
		}
		if err != nil {
			return err
		}
		err = countPublishing(ctx, tx, p)
		if err != nil {
			return err
		}
		return storeProgram(ctx, tx, p, id)
	})
}

// lockOwnProgram locks an author, and returns a program of theirs that they are about to change.
// The error is ErrNotFound if there is none, and a refusal if it is hidden.
func lockOwnProgram(ctx context.Context, tx *sql.Tx, author PlayerID, at shelf.Address) (ProgramID, []byte, error) {
	err := lockPlayer(ctx, tx, author)
	if err != nil {
		return 0, nil, err
	}
	var id ProgramID
	var source []byte
	var isHidden bool
	err = tx.QueryRowContext(ctx, `SELECT id, source, hidden FROM programs WHERE author = $1 AND name = $2`,
		author, at.Name).Scan(&id, &source, &isHidden)
	if isHidden {
		return 0, nil, shelf.Refuse("hidden", "address", at.String())
	}
	return id, source, found(err)
}

// checkRoom returns a refusal unless the author may have one more program.
func checkRoom(ctx context.Context, tx *sql.Tx, p Publication) error {
	var count int
	err := tx.QueryRowContext(ctx, `SELECT COUNT(*) FROM programs WHERE author = $1`, p.Author).Scan(&count)
	if err == nil && count >= p.MostPrograms {
		return shelf.Refuse("many", "most", shelf.Number(p.MostPrograms))
	}
	return err
}

// countPublishing records that the author publishes, or returns a refusal if they have done so too often.
func countPublishing(ctx context.Context, tx *sql.Tx, p Publication) error {
	now := p.Listing.Updated
	hourAgo := now.Add(-time.Hour).UnixMilli()
	_, err := tx.ExecContext(ctx, `DELETE FROM publishings WHERE player = $1 AND made <= $2`, p.Author, hourAgo)
	if err != nil {
		return err
	}
	var count int
	var earliest int64
	err = tx.QueryRowContext(ctx, `SELECT COUNT(*), COALESCE(MIN(made), $2) FROM publishings WHERE player = $1`,
		p.Author, now.UnixMilli()).Scan(&count, &earliest)
	if err != nil {
		return err
	}
	if count >= p.MostAnHour {
		wait := time.Duration(earliest-hourAgo) * time.Millisecond
		minutes := int(math.Ceil(wait.Minutes()))
		return shelf.Refuse("often", "most", shelf.Number(p.MostAnHour), "minutes", shelf.Number(minutes))
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO publishings (player, made) VALUES ($1, $2)`, p.Author, now.UnixMilli())
	return err
}

// storeProgram writes a program's row. The number is 0 unless it has one already.
func storeProgram(ctx context.Context, tx *sql.Tx, p Publication, id ProgramID) error {
	l := p.Listing
	origin, err := programAt(ctx, tx, l.Origin)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if origin == id {
		origin = 0
	}
	address := searchable(l.Address.String())
	words := searchable(address + " " + l.Title + " " + l.About)
	_, err = tx.ExecContext(ctx, `
		INSERT INTO programs
			(author, name, address, title, about, words, origin, plays, hidden, published_at, updated_at, source)
		VALUES ($1, $2, $3, $4, $5, $6, $7, 0, FALSE, $8, $8, $9)
		ON CONFLICT (author, name) DO UPDATE
		SET title = $4, about = $5, words = $6, origin = $7, updated_at = $8, source = $9`,
		p.Author, l.Name, address, l.Title, l.About, words, origin, l.Updated.UnixMilli(), p.Source)
	return err
}

// Withdraw removes one of an author's programs, with its plays and its scores. The error is ErrNotFound
// if there is none, and a shelf.Refusal if it is hidden: otherwise it could come back by being published again.
func (db *DB) Withdraw(ctx context.Context, author PlayerID, address shelf.Address) error {
	return db.transact(ctx, func(tx *sql.Tx) error {
		id, _, err := lockOwnProgram(ctx, tx, author, address)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM program_scores WHERE program = $1`, id)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `DELETE FROM programs WHERE id = $1`, id)
		return err
	})
}
