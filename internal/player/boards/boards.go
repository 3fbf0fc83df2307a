// Package boards follows a run on its way to a server's leaderboards. docs/boards.md describes them.
//
// A Ledger knows whether the player's run counts, and has a Keeper store that with the run's tape.
// Both lie outside the player's own files, so nothing that a player uploads can forge either.
// The package draws nothing, and knows nothing of databases.
package boards

import (
	"errors"

	"github.com/halfcell/halfcell/internal/format/rules"
	"github.com/halfcell/halfcell/internal/pack"
)

// Config gives a game leaderboards.
type Config struct {
	Pack    *pack.Pack // as it is served, with no mod
	Keeper  Keeper
	IsGuest bool // the player can look, but nothing of theirs is kept
}

// Keeper stores the boards of all games, as one player sees them. Its methods return within a second or two.
type Keeper interface {
	// Progress returns what was last kept of the player's run of a game, or the zero Progress.
	Progress(game string) (Progress, error)
	// Keep stores an update whole. If it cannot yet, it returns an error and goes on trying by itself.
	Keep(update Update) error
	// Standings returns the first Shown entries of a table, and then the player's own if that is lower.
	Standings(table Table) (Standings, error)
	// Tape returns the encoded pieces of an entry's run, or ErrGone.
	Tape(entry int64) ([][]byte, error)
	// Today returns the day, in UTC, and the seed that all players of a game have on it.
	Today(game string) (Day, error)
}

// ErrGone is for an entry that has been bettered or struck since it was listed.
var ErrGone = errors.New("the entry is no longer on the board")

// Shown is how many entries of a table are listed.
const Shown = 100

// Day is a day with a seed of its own. The zero Day is for a run that has none.
type Day struct {
	Date string // as time.DateOnly
	Seed uint64
}

// Table names one ranking.
type Table struct {
	Game    string // the pack's id
	Edition string // of the pack and the engine: only runs of the same can be compared and replayed
	Board   string
	Date    string // of a daily board, and otherwise ""
}

// Keys are the values of a result, in a form in which less is always better.
type Keys [rules.MaxRanks]int64

// Result is what a run has achieved. It becomes the player's entry if it betters their last.
type Result struct {
	Table Table
	Keys  Keys
	Shown string // the values as text, for the operator
}

// Entry is a player's best result in a table.
type Entry struct {
	ID    int64
	Rank  int // from 1. Of equal results the earlier is higher
	Name  string
	Keys  Keys
	IsOwn bool
}

// Standings is the top of a table.
type Standings struct {
	Entries []Entry
	Count   int // of all its entries
}

// Own returns the player's entry, and whether they have one.
func (s Standings) Own() (Entry, bool) {
	for _, entry := range s.Entries {
		if entry.IsOwn {
			return entry, true
		}
	}
	return Entry{}, false
}

// Progress is the state of a player's latest run of a game.
type Progress struct {
	Run     string `json:"run"` // a random name
	Edition string `json:"edition"`
	Date    string `json:"date,omitempty"` // whose seed it has
	Off     Reason `json:"off,omitempty"`
	Pieces  int    `json:"pieces"` // of its tape
	Bytes   int    `json:"bytes"`  // of those

	// Save is a digest of the only save from which the run can go on.
	Save string `json:"save,omitempty"`
	// Before is that of the save before it. A server that is killed between keeping this and writing the
	// save leaves the player with that one, so it is good too, until the run is next left in good order.
	Before string `json:"before,omitempty"`
}

// Update is all that has happened to a run since the last.
type Update struct {
	Game     string
	Progress Progress
	Pieces   [][]byte // the last of the Progress.Pieces
	Results  []Result // whose tape is all of the Progress.Pieces
}

// Reason says why a run is off the boards, or is "" while it counts. Each is a key under boards.off.
type Reason string

// The reasons.
const (
	Modded    Reason = "modded"
	Inspected Reason = "inspected"
	Rewound   Reason = "rewound"
	OtherSave Reason = "other_save" // it went on from a save that was not its latest on this server
	Outdated  Reason = "outdated"   // the operator has changed the game
	Faulty    Reason = "faulty"     // a script has failed, so that it can no longer be saved
	TooLong   Reason = "too_long"
	Unchecked Reason = "unchecked" // its progress could not be read
	Guest     Reason = "guest"
	Finished  Reason = "finished"
)

// Unreachable is what Ledger.Check says while the Keeper fails. A run that goes on all the same is Unchecked.
const Unreachable Reason = "unreachable"

// Key returns the catalogue key of a sentence that gives the reason.
func (r Reason) Key() string { return "boards.off." + string(r) }
