package boards

import (
	"slices"

	"github.com/halfcell/halfcell/input"
)

const (
	// pieceLoad is about the most that a piece holds, in steps, events, signals and speeches.
	pieceLoad = 256
	// pastedPerLoad is the bytes of pasted text that count as one of those.
	pastedPerLoad = 64
	// maxSignals is the most that one visit to a console can hold.
	maxSignals = 4096
)

// Recorder cuts one leg of a run into pieces.
type Recorder struct {
	// Input is where the game records the ticks of the next piece.
	Input input.Replay

	actions []string
	next    Piece
	load    int
	cutAt   int      // the End of the last piece
	signals []Signal // of the visit that is under way
}

// NewRecorder starts a leg, from a save unless that is nil. The settings of start are those of the leg.
func NewRecorder(start input.Replay, save []byte, actions []string) *Recorder {
	return &Recorder{Input: start, actions: actions, next: Piece{IsFirst: true, Save: compress(save)}}
}

// Signal notes that a console has set a counter, and reports whether the visit had room for that.
// The values that a counter passes through are kept only if something happens when it reaches zero.
func (r *Recorder) Signal(signal Signal, hasOnZero bool) (fits bool) {
	earlier := slices.IndexFunc(r.signals, func(other Signal) bool { return other.Counter == signal.Counter })
	switch {
	case earlier >= 0 && !hasOnZero:
		r.signals[earlier] = signal
	case len(r.signals) == maxSignals:
		return false
	default:
		r.signals = append(r.signals, signal)
	}
	return true
}

// EndVisit notes that the player has left a console, after some ticks of the leg and with some actions held.
func (r *Recorder) EndVisit(ticks int, held input.Actions) {
	r.next.Visits = append(r.next.Visits, Visit{Signals: r.signals, End: ticks, Held: held})
	r.load += 1 + len(r.signals)
	r.signals = nil
}

// Speech notes how many ticks a speech that has just begun takes to type.
func (r *Recorder) Speech(ticks int) {
	r.next.Speeches = append(r.next.Speeches, ticks)
	r.load++
}

// EndTick follows each tick, with how many the leg has had. It reports whether it is time to Cut.
func (r *Recorder) EndTick(ticks int) (isFull bool) {
	if r.Input.Ticks() == ticks {
		r.load++
		for _, e := range r.Input.Steps[len(r.Input.Steps)-1].Events {
			r.load += 1 + len(e.Text)/pastedPerLoad
		}
	}
	return r.load >= pieceLoad
}

// Cut returns the encoded piece that ends after some ticks of the leg, or nil if none has passed since the last.
func (r *Recorder) Cut(ticks int) []byte {
	if ticks == r.cutAt {
		return nil
	}
	piece := r.next
	piece.End = ticks
	piece.Input = string(r.Input.Format(r.actions))
	clear(r.Input.Steps)
	r.Input = input.Replay{Engine: r.Input.Engine, Steps: r.Input.Steps[:0]}
	r.next = Piece{}
	r.load = 0
	r.cutAt = ticks
	return piece.encode()
}
