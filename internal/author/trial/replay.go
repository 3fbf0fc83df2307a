package trial

import (
	"io/fs"
	"path"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
)

// recording is a replay that a test names. It is read again for the test, so that only one is ever in memory.
type recording struct {
	file    File
	at      syntax.Span // of its name in the test
	isExact bool        // its hashes count
}

// replayChecker reads each of the replays that a pack's tests name once.
type replayChecker struct {
	problems map[string]error // by the path inside the pack; nil for a good one
	bytes    int
}

func (r *reader) replay(st *syntax.Statement) action {
	word := st.Get("file")
	named := &recording{file: r.file.beside(word.Word()), at: word.Span(), isExact: st.Has("exact")}
	switch {
	case r.test.isTimed:
		st.Fail(syntax.Misplaced, "a replay starts with the game, so no time can pass before it")
	case path.IsAbs(word.Word()) || !fs.ValidPath(named.file.Inside):
		word.Fail(syntax.BadValue, "the replay must be inside the pack")
	case !st.Failed():
		err := r.replays.check(named, r.pack)
		if err != nil {
			// The problem shows in the test, where an editor has it open, and says where it is in the replay.
			word.Fail(syntax.DiagnosticOf(err).Code, "%v", syntax.DiagnosticOf(err))
		}
	}
	r.test.replay = named
	return func(s *sitting) error {
		return repeated(s.replayTicks, func(s *sitting) error { return s.hold(0) })(s)
	}
}

// check returns what is wrong with a replay. If loaded is nil, it only has to be there.
func (c *replayChecker) check(named *recording, loaded *pack.Pack) error {
	problem, isKnown := c.problems[named.file.Inside]
	if isKnown {
		return problem
	}
	var data []byte
	if c.bytes <= maxReplayBytes {
		data, problem = named.data()
	}
	c.bytes += len(data)
	if c.bytes > maxReplayBytes {
		const tooLarge = "the tests' replays together are past the limit of %d MiB"
		return syntax.Span{}.Errorf(syntax.OverLimit, tooLarge, maxReplayBytes>>20)
	}
	if problem == nil && loaded != nil {
		_, problem = input.ParseReplay(named.file.Path, data, player.ActionNames(loaded))
	}
	if c.problems == nil {
		c.problems = map[string]error{}
	}
	c.problems[named.file.Inside] = problem
	return problem
}

func (r *recording) data() ([]byte, error) {
	data, err := ReadPlainFile(r.file.Pack, r.file.Inside)
	if err != nil {
		return nil, syntax.Span{File: r.file.Path}.Errorf(syntax.Unreadable, "%v", err)
	}
	return data, nil
}

// load returns the replay as a test plays it. Its hashes are left out unless it is to be exact, so that a
// test outlasts changes to the game. If it ends with anything held, it gets one more tick that lets go.
func (r *recording) load(loaded *pack.Pack) (*input.Replay, error) {
	data, err := r.data()
	if err != nil {
		return nil, err
	}
	replay, err := input.ParseReplay(r.file.Path, data, player.ActionNames(loaded))
	if err != nil {
		return nil, err
	}
	hasHashes := false
	for i := range replay.Steps {
		hasHashes = hasHashes || replay.Steps[i].Hash != 0
		if !r.isExact {
			replay.Steps[i].Hash = 0
		}
	}
	if r.isExact && !(hasHashes && player.ChecksHashes(replay)) {
		problem := r.at.Errorf(syntax.BadValue, `the replay has no hashes that "exact" could check`)
		return nil, problem.Advise("record it again")
	}
	after := replay.StepAt(replay.Ticks())
	if after.Held != 0 || len(after.Down) > 0 {
		after.Held = 0
		after.Down = nil
		replay.Steps = append(replay.Steps, after)
	}
	return replay, nil
}
