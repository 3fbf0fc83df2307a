package server

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"github.com/halfcell/halfcell/internal/server/homes"
)

// ending is a reason for a session to end, other than that the player is done. Its value is what the
// log calls it, and the key of what the player is told, under "ending" in the catalogue.
type ending string

func (e ending) Error() string { return string(e) }

const (
	errGone        ending = "gone"
	errStopping    ending = "stopping"
	errIdle        ending = "idle"
	errTakenOver   ending = "taken_over"
	errBanned      ending = "banned"
	errFull        ending = "full"
	errBusy        ending = "busy"
	errAddressFull ending = "address_full"
	errTooOften    ending = "too_often"
	errNoDatabase  ending = "no_database"
	errMemory      ending = "memory"
	errNoTerminal  ending = "no_terminal"
	errFault       ending = "fault" // only the log has its cause, which may name the server's files
)

// endingOf returns what a player may be told of an error.
func endingOf(err error) ending {
	known, isKnown := errors.AsType[ending](err)
	switch {
	case isKnown:
		return known
	case errors.Is(err, homes.ErrTakenOver):
		return errTakenOver
	case errors.Is(err, homes.ErrBanned):
		return errBanned
	}
	return errFault
}

// exitCode returns the code with which the client ends. It is 0 if all went as it should.
func (e ending) exitCode() int {
	if e == errStopping || e == errIdle || e == errTakenOver {
		return 0
	}
	return 1
}

// contain stops a panic, logs it, and calls then. Defer it on each goroutine that works for a client.
func (s *Server) contain(log *slog.Logger, then func()) {
	value := recover()
	if value != nil {
		log.Error("panic", "value", fmt.Sprint(value), "stack", string(debug.Stack()))
		s.metrics.Panics.Inc()
		then()
	}
}
