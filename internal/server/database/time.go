package database

import (
	"database/sql"
	"time"
)

// storedTime is what to give Scan for a column of times.
type storedTime struct{ into *time.Time }

// Scan implements sql.Scanner.
func (s storedTime) Scan(column any) error {
	var milliseconds sql.NullInt64
	err := milliseconds.Scan(column)
	if milliseconds.Valid {
		*s.into = time.UnixMilli(milliseconds.Int64).UTC()
	}
	return err
}
