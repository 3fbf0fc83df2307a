package player

import (
	"reflect"
	"slices"
	"strings"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player/boards"
)

// This file records a run for a server's leaderboards, and takes it off them when it no longer counts.

// rankedHashEvery is hashEvery for such a run. A server records all its players, so it hashes seldom.
const rankedHashEvery = 20 * grid.TickRate

// ranking is the player's part in the leaderboards.
type ranking struct {
	ledger   *boards.Ledger // nil if there are none
	day      boards.Day     // whose seed the run that is being started is to have
	setAside *pack.Pack     // the build with the player's mod, while they play without it
	notice   string         // to be shown on the next tick
	rankedRun
}

// rankedRun is what ranking knows of the run in progress.
type rankedRun struct {
	isFollowed bool             // the ledger is about this run
	recorder   *boards.Recorder // nil unless it counts
	tape       *tape
	scoring
}

func newRanking(config *boards.Config) ranking {
	if config == nil || len(config.Pack.Compiled.Rules.Boards.Items) == 0 {
		return ranking{}
	}
	return ranking{ledger: boards.NewLedger(*config, engineVersion)}
}

// counts reports whether the run in progress is on its way to the boards.
func (k *ranking) counts() bool { return k.recorder != nil }

// isModded reports whether a build differs from the pack that is served.
func (k *ranking) isModded(build *pack.Pack) bool {
	return build != k.ledger.Pack && !reflect.DeepEqual(build.Files, k.ledger.Pack.Files)
}

// isNewRun reports whether a start from a save, which may be nil, begins a run and continues none.
func (p *Player) isNewRun(save []byte) bool { return save == nil || p.pack.NoContinue }

// startRanking follows the run that has just started from a save, or from the beginning if that is nil.
func (p *Player) startRanking(save []byte, day boards.Day) {
	k := &p.ranking
	if k.ledger == nil {
		return
	}
	k.rankedRun = rankedRun{isFollowed: true}
	if p.isNewRun(save) {
		k.ledger.Begin(day.Date)
	} else {
		k.ledger.Continue(save)
	}
	if k.isModded(p.pack) {
		k.ledger.Spoil(boards.Modded)
	}
	off := k.ledger.Off()
	if off == "" {
		p.startRecorder(save)
	} else if off != boards.Guest && off != boards.Finished {
		k.notice = p.catalog.Text(off.Key())
	}
}

func (p *Player) startRecorder(save []byte) {
	k := &p.ranking
	start := input.Replay{Engine: engineVersion}
	if p.guest != nil {
		k.tape = &p.guest.tape
		start.Seed = p.guest.kit.Seed
		start.Language = p.guest.language
	} else {
		k.tape = &p.run.tape
		start.Seed = p.run.seed
	}
	k.recorder = boards.NewRecorder(start, save, ActionNames(p.pack))
	k.tape.record = &k.recorder.Input
	k.tape.hashEvery = rankedHashEvery
}

// spoil takes the run in progress off the boards for good, if it counts, and tells the player.
func (p *Player) spoil(reason boards.Reason) {
	if p.ranking.counts() {
		p.enterWaitingScores()
		p.ranking.ledger.Spoil(reason)
		p.stopIfSpoilt()
	}
}

// stopIfSpoilt ends the recording of a run that counted until now.
func (p *Player) stopIfSpoilt() {
	k := &p.ranking
	if k.counts() && k.ledger.Off() != "" {
		k.notice = p.catalog.Text(k.ledger.Off().Key())
		k.stopRecorder()
	}
}

func (k *ranking) stopRecorder() {
	k.tape.record = nil
	k.recorder = nil
}

// cutTape gives the ledger all that has been recorded, and reports whether the run still counts.
func (p *Player) cutTape() (counts bool) {
	k := &p.ranking
	if k.counts() {
		k.ledger.Add(k.recorder.Cut(k.tape.ticks))
		p.stopIfSpoilt()
	}
	return k.counts()
}

// sealSave comes just before the progress is written or erased.
func (p *Player) sealSave() {
	if p.cutTape() {
		p.ranking.ledger.Saving(p.saves.progress)
	}
}

// endRankedTick follows each tick of a run or a guest.
func (p *Player) endRankedTick() {
	k := &p.ranking
	if k.counts() && k.recorder.EndTick(k.tape.ticks) {
		p.cutTape()
	}
}

// endRanking follows the last save of a run that is left.
func (p *Player) endRanking() {
	p.enterWaitingScores()
	if p.cutTape() {
		p.ranking.ledger.Leave()
	}
	p.ranking.rankedRun = rankedRun{}
}

// showRankingNotice shows the notice that waits, if there is one.
func (p *Player) showRankingNotice() {
	if p.ranking.notice != "" {
		p.host.Notify(p.ranking.notice)
		p.ranking.notice = ""
	}
}

// recordRankedTick is recordTick for a run that counts. What is typed at a console is left out.
func (r *run) recordRankedTick(in input.State, wasAtConsole bool) {
	p := r.player
	switch {
	case !wasAtConsole:
		isPaste := func(e input.Event) bool { return e.Kind == input.Paste }
		in.Events = slices.DeleteFunc(in.Events, isPaste) // no menu or talk takes one
		r.recordTick(in)
	case r.console == nil:
		p.ranking.recorder.EndVisit(r.ticks, in.Held)
	}
	if r.isSpoilt() {
		p.spoil(boards.Faulty)
	}
	p.endRankedTick()
}

// recordSignal comes just before a console sets a counter that exists.
func (r *run) recordSignal(counter string, value int64) {
	k := &r.player.ranking
	if !k.counts() {
		return
	}
	counters := &r.world.Pack().Rules.Counters
	index, _ := counters.Find(counter)
	declared := counters.Items[index]
	now, _ := r.world.Counter(counter)
	if declared.Bound(value) == now {
		return
	}
	fits := k.recorder.Signal(boards.Signal{Counter: strings.ToLower(counter), Value: value}, declared.OnZero != 0)
	if !fits {
		r.player.spoil(boards.TooLong)
	}
}

// typingTicks returns how long a speech takes to type, given how long its text would take. A run that
// counts records that, and one that is watched has it from its tape.
func (r *run) typingTicks(byText int) int {
	p := r.player
	if p.ranking.counts() {
		p.ranking.recorder.Speech(byText)
	}
	if len(r.speeches) == 0 {
		return byText
	}
	recorded := r.speeches[0]
	r.speeches = r.speeches[1:]
	return recorded
}
