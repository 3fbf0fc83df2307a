package player

import (
	"fmt"
	"slices"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player/boards"
	"github.com/halfcell/halfcell/internal/player/boardview"
)

// This file enters what a run has reached on the boards: at a pack's FINISH, or when a game that is
// written in Go calls Host.Score.

// scoreEvery is the fewest ticks between two entries of a game that is written in Go.
const scoreEvery = 5 * grid.TickRate

// scoring is what a run has reached.
type scoring struct {
	isFinishing bool                // a script has run FINISH on this tick
	outcomes    []boardview.Outcome // of the finish, for the ending to show

	best      map[string]boards.Keys // that a guest has scored, by board
	waiting   []boards.Score         // of those, the ones that have yet to be entered
	nextEntry int                    // the tick from which they can be
	wasTold   bool                   // that its scores are not kept
}

// finishIfDue ends a tick. It enters a run that has finished on it.
func (r *run) finishIfDue() {
	p := r.player
	k := &p.ranking
	if !k.isFinishing {
		return
	}
	k.isFinishing = false
	if k.counts() {
		r.recordedStep(r.ticks - 1).Hash = r.hash()
	}
	if !p.cutTape() {
		return
	}
	var scores []boards.Score
	for _, board := range k.ledger.Boards() {
		values := r.world.Score(board)
		if values != nil && k.ledger.IsFor(board) {
			scores = append(scores, boards.Score{Board: board, Keys: boards.KeysOf(board, values)})
		}
	}
	k.stopRecorder()
	k.outcomes = boardview.Enter(k.ledger, scores, true)
}

// takeScores takes what the game has given to Host.Score on this tick. It checks that where there are
// no boards too, so that an author finds a mistake at home.
func (g *guest) takeScores() error {
	p := g.player
	host := hatch.OfHost(p.host)
	given := host.Scores
	host.Scores = nil
	for _, score := range given {
		declared := &p.pack.Compiled.Rules.Boards
		index, err := declared.Lookup("board", score.Board)
		if err != nil {
			return fmt.Errorf("Host.Score: %w", err)
		}
		board := declared.Items[index]
		if len(score.Values) != len(board.Ranks) {
			const problem = `Host.Score: the board %q needs a value for each "rank" line, which is %d and not %d`
			return fmt.Errorf(problem, board.Name, len(board.Ranks), len(score.Values))
		}
		p.offerScore(boards.Score{Board: board, Keys: boards.KeysOf(board, score.Values)})
	}
	if g.ticks >= p.ranking.nextEntry {
		p.enterWaitingScores()
	}
	return nil
}

// offerScore lets a guest's score wait to be entered, if it is the run's best.
func (p *Player) offerScore(score boards.Score) {
	k := &p.ranking
	if !k.isFollowed || !k.ledger.IsFor(score.Board) {
		return
	}
	if !k.counts() {
		if !k.wasTold {
			k.notice = p.catalog.Text(k.ledger.Off().Key())
		}
		k.wasTold = true
		return
	}
	best, hasScored := k.best[score.Board.Name]
	if hasScored && slices.Compare(best[:], score.Keys[:]) <= 0 {
		return
	}
	if k.best == nil {
		k.best = map[string]boards.Keys{}
	}
	k.best[score.Board.Name] = score.Keys
	k.waiting = slices.DeleteFunc(k.waiting, func(other boards.Score) bool { return other.Board == score.Board })
	k.waiting = append(k.waiting, score)
}

func (p *Player) enterWaitingScores() {
	k := &p.ranking
	if len(k.waiting) == 0 || !p.cutTape() {
		return
	}
	for _, outcome := range boardview.Enter(k.ledger, k.waiting, false) {
		p.host.Notify(outcome.Text(p.catalog))
	}
	k.waiting = nil
	k.nextEntry = k.tape.ticks + scoreEvery
}
