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

// The first release took any word for a name, and numbered it as one.
func TestAWordThatLooksLikeAValueIsStillAName(t *testing.T) {
	for _, word := range []string{"$x", "$a", "$nope", "$a[1]", "$", "@x", "@", "(x)", "(1+2)"} {
		f := files{
			"game.rules":    someRules + "material WORD friction 0.5\nswap WORD c0c0c0 ff0000",
			"hero.actor":    "after 1t:\n SHOUT WORD\n NAMED it WORD\n SEND it WORD\n SPAWN WORD\n COUNT $b WORD\n SWAP WORD\n TILE 1 1 1 1 solid WORD",
			word + ".actor": "on signal WORD: INC $a",
			"room.level":    room + "actor WORD 50 20 name WORD",
		}
		for name, text := range f {
			f[name] = strings.ReplaceAll(text, "WORD", word)
		}
		s := start(t, f)
		s.hold(3)
		equal(t, word, s.counts(), [3]int{2, 2, 0})
	}
	s := start(t, files{"hero.actor": "after 1t:\n SHOUT $nope\n SHOUT @bell\non signal bell: INC $a\nafter 2t: SEND $self @bell"})
	s.hold(3)
	equal(t, "heard by another name", s.count("a"), 0)
}
