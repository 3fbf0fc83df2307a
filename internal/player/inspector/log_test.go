package inspector_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
)

func TestTheLogFollowsARewindAndRepeatsNothing(t *testing.T) {
	s := startIn(t, "every 20t: LOG \"beat\" $tick\n")
	var passed []string
	s.game.SetLog(func(line string) { passed = append(passed, line) })
	s.Holds(130)
	s.Presses(input.KeyF3)
	s.Sees("beat 120", "beat 40")

	s.Presses(input.KeyPageUp)
	lines := s.game.Log()
	if len(lines) != 3 || lines[2].Text != "beat 60" {
		t.Errorf("a second back, the log is %v", lines)
	}
	s.Sees("beat 20")
	s.Presses(input.KeyPageDown)
	s.Sees("beat 120")
	s.Presses(input.KeyF3)
	s.Holds(20)
	if len(passed) != 7 || !strings.HasSuffix(passed[6], ": tick 140: beat 140") {
		t.Errorf("passed on %q", passed)
	}

	s.Presses(input.KeyF3, input.KeyPageUp, input.KeyF3)
	s.Holds(60)
	if len(s.game.Log()) != 7 {
		t.Errorf("after playing on from the past, the log is %v", s.game.Log())
	}
}

func TestWhatGoLogsShowsAmongTheLinesOfScripts(t *testing.T) {
	s := startIn(t, "every 20t: LOG \"beat\" $tick\n")
	s.Holds(30)
	s.Host().Log().Warn("from Go")
	s.Holds(20)
	s.Presses(input.KeyF3)
	s.Sees("beat 20", "WARN from Go", "beat 40")
	lines := s.game.Log()
	if len(lines) != 3 || lines[1].Tick != 31 {
		t.Errorf("the log is %v", lines)
	}
}
