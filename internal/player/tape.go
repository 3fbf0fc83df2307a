package player

import (
	"fmt"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/mouse"
)

// This file records a run and checks a replay of one. Either is called the run's tape.

// engineVersion goes up with each release that gives another state hash for the same pack and
// input. The hashes of a replay from any other are passed over.
const engineVersion = 1

// hashEvery is the number of ticks between the state hashes of a recording.
const hashEvery = grid.TickRate

// startTape has a new run play replay and fill record. Either may be nil.
func (r *run) startTape(replay, record *input.Replay, isFromSave bool) {
	r.replay = replay
	r.record = record
	if record == nil {
		return
	}
	*record = input.Replay{
		Seed:     r.seed,
		Language: r.player.catalog.Language().Tag,
		Content:  r.player.pack.Hash(),
		Engine:   engineVersion,
	}
	if isFromSave {
		record.Start = string(r.world.Save())
	} else {
		record.Level = r.world.LevelName()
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
	if r.ticks%hashEvery == 0 {
		hash = r.world.Hash()
	}
	r.record.Record(r.ticks-1, in, hash)
}

// checkReplay compares the tick that has just run with the replay, if there is one.
func (r *run) checkReplay() error {
	if r.replay == nil {
		return nil
	}
	tick := r.ticks - 1
	recorded := r.replay.StepAt(tick).Hash
	if recorded != 0 && !r.replayIsOfOtherEngine() && recorded != r.world.Hash() {
		reason := ""
		if r.replayIsOfOtherPack() {
			reason = "; it was recorded with another version of the pack"
		}
		return fmt.Errorf("the replay differs from its recording at tick %d%s", tick, reason)
	}
	if r.ticks == r.replay.Ticks() {
		r.player.host.Notify(r.player.catalog.Text("play.replay_over"))
	}
	return nil
}

// replayIsOfOtherEngine takes a replay that names no engine to be of the first.
func (r *run) replayIsOfOtherEngine() bool { return max(r.replay.Engine, 1) != engineVersion }

func (r *run) replayIsOfOtherPack() bool {
	return r.replay.Content != "" && r.replay.Content != r.player.pack.Hash()
}

// endTape stops recording and replaying, because the world is about to change in a way that
// input does not explain. A recording gets a last step with the hash of the world as it stands.
func (r *run) endTape() {
	if r.record != nil && r.record.Ticks() < r.ticks {
		last := r.record.StepAt(r.ticks - 1)
		last.Hash = r.world.Hash()
		r.record.Steps = append(r.record.Steps, last)
	}
	r.record = nil
	r.replay = nil
}
