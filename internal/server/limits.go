package server

import (
	"time"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/server/allowance"
	"github.com/halfcell/halfcell/internal/server/homes"
	"github.com/halfcell/halfcell/internal/server/sharing"
)

// Limits bound what players can take of a server. docs/server.md lists them with their flags.
type Limits struct {
	Sessions   int // at once; 0 is any number
	PerAddress int // sessions at once from one address; 0 is any number
	LoginRate  int // logins in a minute from one address; 0 is any number

	Idle      time.Duration // with no key pressed, after which a session ends; 0 is for ever
	Handshake time.Duration // for a client to log in and start a session

	Window grid.Point // the cells of a client's window that are used
	Pixels grid.Point // the largest picture of a pixel display

	FPS       int           // the most frames a second, from 1 to 60
	RestAfter time.Duration // with no key pressed, after which a game waits for the next; 0 is for ever

	Storage   int64 // bytes of one player's files
	Memory    int64 // bytes that all the players' editors and mods may hold; 0 is any
	TickShare int   // percent of a core that one session's ticks may take; 0 is any

	Sharing  sharing.Limits
	Consoles allowance.Limits
}

// DefaultLimits returns the limits of a server that is given none.
func DefaultLimits() Limits {
	return Limits{
		Sessions:   2500,
		PerAddress: 20,
		LoginRate:  60,
		Idle:       30 * time.Minute,
		Handshake:  time.Minute,
		Window:     grid.Pt(240, 80),
		Pixels:     grid.Pt(1920, 1200),
		FPS:        30,
		RestAfter:  time.Minute,
		Storage:    homes.DefaultQuota,
		Sharing:    sharing.DefaultLimits(),
		Consoles:   allowance.DefaultLimits(),
		Memory:     512 << 20,
		TickShare:  25,
	}
}
