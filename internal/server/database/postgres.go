package database

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

const (
	postgresConnections = 10               // the most that one server opens
	connectWait         = 10 * time.Second // unless the URL has a connect_timeout
	// The database ends a transaction of a server that has fallen silent, since it holds locks that others need.
	silentTransactionLimit = "10s"
)

// errBadURL does not quote the URL, where the password may be in any part if the URL is malformed.
var errBadURL = errors.New("the database's URL is not like postgres://USER:PASSWORD@HOST:PORT/NAME; " +
	"in a password, write @ / ? # and % as %40 %2F %3F %23 and %25")

func openPostgres(ctx context.Context, address string) (*DB, error) {
	config, err := parseURL(address)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, connectWait)
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "halfcell-server")
	config.RuntimeParams["idle_in_transaction_session_timeout"] = silentTransactionLimit
	pool := stdlib.OpenDB(*config)
	pool.SetMaxOpenConns(postgresConnections)
	pool.SetMaxIdleConns(postgresConnections)
	db := &DB{reads: pool, writes: pool, isPostgres: true}
	err = db.transact(ctx, func(tx *sql.Tx) error { return db.migrateAlone(ctx, tx) })
	if err != nil {
		db.Close()
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	return db, nil
}

// migrateAlone migrates while tx holds a lock, for which another server that starts at the same time waits.
func (db *DB) migrateAlone(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `SET LOCAL idle_in_transaction_session_timeout = 0`)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock(hashtext(concat('halfcell ', current_schema())))`)
	if err != nil {
		return err
	}
	return db.migrate(ctx)
}

func parseURL(address string) (*pgx.ConnConfig, error) {
	parts, err := url.Parse(address)
	if err != nil || parts.Scheme != "postgres" && parts.Scheme != "postgresql" {
		return nil, errBadURL
	}
	// A bare / or @ in a password ends it early, and errors would tell the rest as the name of a host or a database.
	afterHost := parts.Opaque + parts.EscapedPath() + parts.RawQuery + parts.Fragment
	hasStrayPassword := strings.Contains(afterHost, "@") || strings.Count(address, "@") > 1
	if hasStrayPassword {
		return nil, errBadURL
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		cause := cmp.Or(errors.Unwrap(err), errBadURL) // the error itself quotes the URL
		return nil, fmt.Errorf("the database's URL cannot be used: %w", cause)
	}
	return config, nil
}
