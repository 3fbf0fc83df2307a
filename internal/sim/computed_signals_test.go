package sim_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
)

func TestANameValueCanBeASignalAnActorsNameOrAVar(t *testing.T) {
	const listener = "body 1x1\nVAR charge\non signal bell: LOG \"heard\"\n"
	for action, want := range map[string]string{
		"SEND (NAMED(it)) (@bell)":      "heard",
		"SHOUT $tactic.signal[0]":       "heard",
		"LOG (NAMED(@it) == NAMED(it))": "1",
		"LOG (HAS(NAMED(it), @charge))": "1",
	} {
		s := start(t, files{
			"game.rules": "table tactic signal\n  ring @bell\non enter: " + action,
			"it.actor":   listener,
			"room.level": room + "actor it 50 20 name it\n",
		})
		s.hold(1)
		equal(t, action, s.logged(), want)
	}
}

func TestASignalThatIsWorkedOutMustBeOne(t *testing.T) {
	s := start(t, files{"game.rules": "array signals = @gong\nevery 1t: SHOUT $signals[0]"})
	s.Tick(input.Buttons{})
	faults := s.Faults()
	if len(faults) != 1 || !strings.Contains(faults[0].Error(), `no signal "gong"`) {
		t.Errorf("the faults are %v", faults)
	}
}
