package boards

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"fmt"

	"github.com/halfcell/halfcell/internal/pack/compiled"
)

const (
	// MaxTape is the most bytes that the tape of a run can have.
	MaxTape = 2 << 20
	// mostUnkept is the bytes of tape that wait in memory for a save, before they are kept without one.
	mostUnkept = 32 << 10
)

// Ledger follows one player's runs of one game, through one session.
type Ledger struct {
	Config
	edition  string
	progress Progress
	isKnown  bool // progress is that of the latest run
	isKept   bool // the Keeper has been told of that run

	unkept      [][]byte // the last pieces of the tape
	unkeptBytes int
}

// NewLedger returns a ledger for the runs of one version of the simulation.
func NewLedger(config Config, engine int) *Ledger {
	return &Ledger{Config: config, edition: fmt.Sprintf("%s-%d", config.Pack.Hash(), engine)}
}

// Boards returns those that the game declares.
func (l *Ledger) Boards() []*compiled.Board { return l.Pack.Compiled.Rules.Boards.Items }

// Table returns a board's ranking. The date matters only if the board is daily.
func (l *Ledger) Table(board *compiled.Board, date string) Table {
	if !board.IsDaily {
		date = ""
	}
	return Table{Game: l.Pack.ID, Edition: l.edition, Board: board.Name, Date: date}
}

// Off says why the run does not count, or is "" if it does.
func (l *Ledger) Off() Reason { return l.progress.Off }

// Date returns the day whose seed the run has, or "".
func (l *Ledger) Date() string { return l.progress.Date }

// IsFor reports whether a board is of the kind that the run is for: daily, or not.
func (l *Ledger) IsFor(board *compiled.Board) bool { return board.IsDaily == (l.progress.Date != "") }

// Begin starts a new run. The last one stands until this one is first saved.
func (l *Ledger) Begin(date string) {
	l.progress = Progress{Run: rand.Text(), Edition: l.edition, Date: date}
	l.isKnown = true
	l.isKept = false
	l.forgetUnkept()
	if l.IsGuest {
		l.progress.Off = Guest
	}
}

// Check says why a run that went on from a save would not count, or returns "" if it would.
func (l *Ledger) Check(save []byte) Reason {
	if l.IsGuest {
		return Guest
	}
	if !l.isKnown {
		progress, err := l.Keeper.Progress(l.Pack.ID)
		if err != nil {
			return Unreachable
		}
		l.progress = progress
		l.isKnown = true
		l.isKept = true
	}
	switch {
	case l.progress.Off != "":
		return l.progress.Off
	case digest(save) != l.progress.Save && digest(save) != l.progress.Before:
		return OtherSave
	case l.progress.Edition != l.edition:
		return Outdated
	}
	return ""
}

// Continue takes up the run from a save.
func (l *Ledger) Continue(save []byte) {
	reason := l.Check(save)
	if reason == Unreachable {
		reason = Unchecked
	}
	if reason != "" {
		l.isKnown = true
		l.Spoil(reason)
		return
	}
	l.progress.Save = digest(save)
	l.progress.Before = ""
}

// digest stands for a save, whatever white space is round it.
func digest(save []byte) string { return fmt.Sprintf("%.16x", sha256.Sum256(bytes.TrimSpace(save))) }

// Add adds a piece to the tape, unless it is nil. One too many spoils the run.
func (l *Ledger) Add(piece []byte) {
	if piece == nil || l.Off() != "" {
		return
	}
	if l.progress.Bytes+len(piece) > MaxTape {
		l.Spoil(TooLong)
		return
	}
	l.progress.Pieces++
	l.progress.Bytes += len(piece)
	l.unkept = append(l.unkept, piece)
	l.unkeptBytes += len(piece)
	if l.unkeptBytes > mostUnkept {
		_ = l.keep() // the Keeper goes on trying
	}
}

// Saving comes just before a save is written, or erased if it is nil. The run can then go on from no other.
func (l *Ledger) Saving(save []byte) {
	if l.Off() != "" || digest(save) == l.progress.Save {
		return
	}
	l.progress.Before = l.progress.Save
	l.progress.Save = digest(save)
	_ = l.keep()
}

// Leave follows the last save of a sitting.
func (l *Ledger) Leave() {
	l.isKnown = l.isKept // the run before one that was never saved can still go on
	if l.Off() == "" && l.isKept && (l.progress.Before != "" || l.unkept != nil) {
		l.progress.Before = ""
		_ = l.keep()
	}
}

// Spoil takes the run off the boards for good. The first reason stands.
func (l *Ledger) Spoil(reason Reason) {
	if l.Off() != "" {
		return
	}
	l.progress.Off = reason
	l.forgetUnkept()
	if !l.IsGuest {
		_ = l.keep()
	}
}

// Score is what a run has reached on one board.
type Score struct {
	Board *compiled.Board
	Keys  Keys
}

// Enter puts scores of a run that counts on their boards, with its tape so far. An error means that
// they will be there later.
func (l *Ledger) Enter(scores []Score, isFinished bool) error {
	var results []Result
	for _, score := range scores {
		table := l.Table(score.Board, l.progress.Date)
		results = append(results, Result{Table: table, Keys: score.Keys, Shown: score.Keys.Line(score.Board)})
	}
	if isFinished {
		l.progress.Off = Finished
	}
	return l.keep(results...)
}

func (l *Ledger) keep(results ...Result) error {
	update := Update{Game: l.Pack.ID, Progress: l.progress, Pieces: l.unkept, Results: results}
	l.forgetUnkept()
	l.isKept = true
	return l.Keeper.Keep(update)
}

func (l *Ledger) forgetUnkept() {
	l.unkept = nil
	l.unkeptBytes = 0
}
