package server

import (
	"context"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/halfcell/halfcell/internal/server/homes"
)

// This file has what a player is told when their files, or the database, are in trouble.

// loginWait is how long the database has to say who a key is.
const loginWait = 10 * time.Second

// withoutDatabase returns the ending of a login that the database has failed, and logs the cause. It leaves
// an error that is already an ending as it is.
func (s *session) withoutDatabase(ctx context.Context, err error) error {
	if ctx.Err() != nil || endingOf(err) != errFault {
		return reasonOr(ctx, err)
	}
	s.log.Error("the database has failed a login", "error", err.Error())
	return errNoDatabase
}

// passOn has a home's news shown at the next tick, where the player's language is known. Any goroutine may call it.
func (t *terminal) passOn(news homes.News) {
	select {
	case t.news <- news:
		t.Wake()
	default: // the screen has no room for more
	}
}

// newsText returns a home's news in the player's words.
func (s *session) newsText(news homes.News) string {
	switch news {
	case homes.Delayed:
		return s.catalog.Text("storage.delayed")
	case homes.CaughtUp:
		return s.catalog.Text("storage.caught_up")
	default:
		return s.catalog.Format("storage.full", "size", humanize.IBytes(uint64(s.server.homes.Quota())))
	}
}
