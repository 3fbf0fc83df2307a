package database

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"slices"
	"strings"
)

// This file copies one database into another, of either kind. It learns the tables from SQLite, so a new
// table needs no code here.

type table struct {
	name      string
	hasSerial bool // its column id is numbered by the database
	columns   []column
}

type column struct {
	name string
	kind string // as the schema declares it
}

// tables describes the tables of a database in SQLite, each after those that it refers to. It leaves out
// those of migrations and of running servers.
func (db *DB) tables(ctx context.Context) ([]table, error) {
	rows, err := db.reads.QueryContext(ctx, `
		SELECT name, sql LIKE '%AUTOINCREMENT%' FROM sqlite_schema
		WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT IN ($1, 'servers')
		ORDER BY rowid`, versionTable)
	if err != nil {
		return nil, err
	}
	tables, err := collect(rows, func(t *table) error { return rows.Scan(&t.name, &t.hasSerial) })
	if err != nil {
		return nil, err
	}
	for i := range tables {
		const query = `SELECT name, type FROM pragma_table_info($1) ORDER BY cid`
		rows, err := db.reads.QueryContext(ctx, query, tables[i].name)
		if err != nil {
			return nil, err
		}
		tables[i].columns, err = collect(rows, func(c *column) error { return rows.Scan(&c.name, &c.kind) })
		if err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// copyDatabase copies tables as they are at one moment, in one transaction.
func copyDatabase(ctx context.Context, from, to *DB, tables []table) error {
	snapshot, err := from.reads.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer snapshot.Rollback()
	return to.transact(ctx, func(tx *sql.Tx) error {
		err := clearUnused(ctx, tx, tables)
		if err != nil {
			return err
		}
		for _, table := range tables {
			err := table.copyRows(ctx, snapshot, tx)
			if err == nil && to.isPostgres && table.hasSerial { // SQLite moves its counter by itself
				const catchUp = `SELECT setval(pg_get_serial_sequence($1, 'id'), max(id)) FROM `
				_, err = tx.ExecContext(ctx, catchUp+quoted(table.name), table.name)
			}
			if err != nil {
				return fmt.Errorf("table %s: %w", table.name, err)
			}
		}
		_, err = tx.ExecContext(ctx, `UPDATE leases SET stage = 'free', server = 0`) // nobody is on the copy
		return err
	})
}

// clearUnused removes what a server stores merely by starting, or returns ErrNotEmpty if there is more.
func clearUnused(ctx context.Context, tx *sql.Tx, tables []table) error {
	var isUsed bool
	err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM bans)`).Scan(&isUsed)
	if err != nil {
		return err
	}
	if isUsed {
		return ErrNotEmpty
	}
	for _, table := range slices.Backward(tables) {
		_, err := tx.ExecContext(ctx, `DELETE FROM `+quoted(table.name))
		if err != nil {
			return err
		}
	}
	return nil
}

func quoted(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// statements returns the SQL that reads the table in the order of its first column, and that which adds a row.
func (t table) statements() (read, add string) {
	var names, places []string
	for i, column := range t.columns {
		names = append(names, quoted(column.name))
		places = append(places, fmt.Sprint("$", i+1))
	}
	list := strings.Join(names, ", ")
	read = fmt.Sprintf(`SELECT %s FROM %s ORDER BY 1`, list, quoted(t.name))
	add = fmt.Sprintf(`INSERT INTO %s (%s) VALUES (%s)`, quoted(t.name), list, strings.Join(places, ", "))
	return read, add
}

func (t table) copyRows(ctx context.Context, from, to *sql.Tx) error {
	read, add := t.statements()
	insert, err := to.PrepareContext(ctx, add)
	if err != nil {
		return err
	}
	defer insert.Close()
	rows, err := from.QueryContext(ctx, read)
	if err != nil {
		return err
	}
	defer rows.Close()
	var row []any // as database/sql takes them
	for _, column := range t.columns {
		row = append(row, column.newCell())
	}
	for rows.Next() {
		err := rows.Scan(row...)
		if err == nil {
			_, err = insert.ExecContext(ctx, row...)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

// cell carries a value from a row of one database to a statement of another.
type cell interface {
	sql.Scanner
	driver.Valuer
}

func (c column) newCell() cell {
	switch c.kind {
	case "BOOLEAN":
		return new(sql.NullBool)
	case "BYTEA":
		return new(bytesCell)
	case "BIGINT", "INTEGER":
		return new(sql.NullInt64)
	default:
		return new(sql.NullString)
	}
}

// bytesCell tells no bytes from NULL.
type bytesCell struct{ sql.Null[[]byte] }

// Value implements driver.Valuer.
func (c *bytesCell) Value() (driver.Value, error) {
	if !c.Valid {
		return nil, nil
	}
	return notNull(c.V), nil
}
