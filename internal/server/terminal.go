package server

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/server/capacity"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/term"
)

// errInterrupted says that the player has pressed Ctrl+C, which leaves the server and not just a game.
var errInterrupted = errors.New("interrupted")

// terminal is a client's terminal. It is taken over once, for the lobby and all the games of a session.
type terminal struct {
	*term.Session
	session *session
	notices chan string     // wait for the next tick
	news    chan homes.News // likewise
	seat    *capacity.Seat

	// These are of the screen that is showing.
	ctx       context.Context
	attendant *attendant
}

func (s *session) openTerminal() error {
	if !s.channel.HasTerminal() || s.channel.Getenv("TERM") == "dumb" {
		return errNoTerminal
	}
	opened, err := term.Open(term.Config{
		Link:      s.channel,
		Getenv:    s.channel.Getenv,
		IsThrifty: true,
		MaxPixels: s.server.config.Limits.Pixels,
	})
	if err != nil {
		return err
	}
	const maxNotices = 4
	s.terminal = &terminal{Session: opened, session: s, notices: make(chan string, maxNotices)}
	s.terminal.news = make(chan homes.News, maxNotices)
	s.terminal.seat = s.server.governor.Sit()
	return nil
}

// AwaitReady implements backend.Screen. While a costly game is held, its last frame stays.
func (t *terminal) AwaitReady(until time.Duration) bool {
	return !t.attendant.isFrozen() && t.Session.AwaitReady(until)
}

// Input implements backend.Controls. Only the player's own keys and mouse keep a session from being idle.
func (t *terminal) Input(at time.Duration, keys backend.KeyMap) input.State {
	in := t.Session.Input(at, keys)
	if len(in.Events) > 0 {
		t.session.stayAwake()
	}
	return in
}

// Close implements backend.Backend. It keeps the terminal for the next screen.
func (t *terminal) Close() {}

// restore gives the terminal back.
func (t *terminal) restore() {
	t.seat.Leave()
	t.Session.Close()
}

// Wake has the screen tick, even if it is resting. Any goroutine may call it.
func (t *terminal) Wake() {
	t.seat.Rouse()
	t.Session.Wake()
}

// notify shows a line over whatever is on the screen. Any goroutine may call it.
func (t *terminal) notify(text string) {
	select {
	case t.notices <- text:
		t.Wake()
	default: // the screen has no room for more
	}
}

// show runs a screen, and returns nil if that has ended by itself. There is no sound, and no picture is saved.
func (t *terminal) show(ctx context.Context, screen halfcell.Game, options halfcell.Options) error {
	open := func(*slog.Logger) (backend.Backend, error) { return t, nil }
	t.ctx = ctx
	t.attendant = &attendant{Game: screen, terminal: t}
	platform := backend.Platform{Open: open, Ration: t.seat, Scratch: &t.session.server.scratch}
	err := halfcell.Run(backend.WithPlatform(ctx, platform), t.attendant, options)
	switch {
	case err != nil || ctx.Err() != nil:
		return reasonOr(ctx, err)
	case t.Session.Poll() != nil:
		return errGone
	case !t.attendant.hasQuit:
		return errInterrupted
	}
	return nil
}
