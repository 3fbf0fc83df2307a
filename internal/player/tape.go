package player

import (
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/controls/mouse"
)

// This file records a game and checks a replay of one. Either is called the game's tape.

// engineVersion goes up with each release that gives another state hash for the same pack and
// input. The hashes of a replay from any other are passed over.
const engineVersion = 1

// hashEvery is the number of ticks between the state hashes of a recording.
const hashEvery = grid.TickRate

// tape is the part of a run, or of a guest, that is recorded and replayed.
type tape struct {
	replay *input.Replay // being played, or nil
	record *input.Replay // being recorded, or nil
	ticks  int           // that the game has run
	hash   func() uint64 // of the game's state

	hashEvery int // ticks of the recording
}

// startTape takes the replay and the recording of the Options, and leaves them none.
func (t *tape) startTape(p *Player, seed uint64, hash func() uint64) {
	*t = tape{replay: p.options.Replay, record: p.options.Record, hash: hash, hashEvery: hashEvery}
	p.options.Replay = nil
	p.options.Record = nil
	if t.record == nil {
		return
	}
	*t.record = input.Replay{
		Seed:     seed,
		Language: p.catalog.Language().Tag,
		Content:  p.pack.Hash(),
		Engine:   engineVersion,
	}
}

func (r *run) stateHash() uint64 { return r.world.Hash() }

// recordStart says in the recording where a run starts.
func (r *run) recordStart(isFromSave bool) {
	switch {
	case r.record == nil:
	case isFromSave:
		r.record.Start = string(r.world.Save())
	default:
		r.record.Level = r.world.LevelName()
	}
}

func (t *tape) isReplaying() bool { return t.replay != nil }

// handOverIfDone lets the player take over from a replay that has ended, by touching anything.
func (t *tape) handOverIfDone(in input.State) {
	isTouched := in.Held != 0 || len(in.Events) > 0
	if t.replay != nil && t.ticks >= t.replay.Ticks() && isTouched {
		t.replay = nil
	}
}

// isRecorded reports whether an event is one that a recording can hold, and the run would act on.
func (r *run) isRecorded(e input.Event) bool {
	if mouse.IsEvent(e) { // a menu or a talk turns it into keys
		return r.console == nil && !r.isInLevel()
	}
	return r.takesKeys() || r.talk != nil || r.player.isModeKey(e) || isRespawnKey(e)
}

// recordTick adds the tick that has just run to the recording, if there is one.
func (r *run) recordTick(in input.State) {
	if r.record == nil {
		return
	}
	var hash uint64
	if r.ticks%r.hashEvery == 0 {
		hash = r.world.Hash()
	}
	r.record.Record(r.ticks-1, in, hash)
}

// recordedStep returns the recording's step for its latest tick, and adds one if there is none.
func (t *tape) recordedStep(tick int) *input.Step {
	if t.record.Ticks() <= tick {
		t.record.Steps = append(t.record.Steps, t.record.StepAt(tick))
	}
	return &t.record.Steps[len(t.record.Steps)-1]
}

// checkReplay compares the tick that has just run with the replay, if there is one.
func (t *tape) checkReplay(p *Player) error {
	if t.replay == nil {
		return nil
	}
	tick := t.ticks - 1
	recorded := t.replay.StepAt(tick).Hash
	if recorded != 0 && !t.replayIsOfOtherEngine() && recorded != t.hash() {
		reason := ""
		if t.replayIsOfOtherPack(p) {
			reason = "; it was recorded with another version of the pack"
		}
		return fmt.Errorf("the replay differs from its recording at tick %d%s", tick, reason)
	}
	if t.ticks == t.replay.Ticks() {
		p.host.Notify(p.catalog.Text("play.replay_over"))
	}
	return nil
}

func (t *tape) replayDiffers(p *Player) bool {
	return t.replayIsOfOtherPack(p) || t.replayIsOfOtherEngine()
}

func (t *tape) replayIsOfOtherEngine() bool { return !ChecksHashes(t.replay) }

// ChecksHashes reports whether a replay's hashes are of this engine. One that names no engine is of the first.
func ChecksHashes(replay *input.Replay) bool { return max(replay.Engine, 1) == engineVersion }

func (t *tape) replayIsOfOtherPack(p *Player) bool {
	return t.replay.Content != "" && t.replay.Content != p.pack.Hash()
}

// endTape stops recording and replaying, because the game is about to change in a way that
// input does not explain. A recording gets a last step with the hash of the game as it stands.
func (t *tape) endTape() {
	if t.record != nil && t.record.Ticks() < t.ticks {
		t.recordedStep(t.ticks - 1).Hash = t.hash()
	}
	t.record = nil
	t.replay = nil
}
