package sim_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/internal/sim"
)

// logged returns the texts that LOG has written since it was last asked, with a comma between each.
func (s *trial) logged() string {
	var texts []string
	for _, line := range s.TakeLog() {
		texts = append(texts, line.Text)
	}
	return strings.Join(texts, ", ")
}

// twoRooms has a routine of each kind. Each room is left by a timer after a second.
func twoRooms() files {
	return files{
		"it.actor":   "body 1x1",
		"game.rules": someRules + "on enter:\n COUNT n it\n LOG \"enter\" $level n\non start:\n COUNT n it\n LOG \"new\" n\n",
		"room.level": room + "actor it 50 20\non enter: LOG \"room\"\non start: LOG \"first\"\nevery 1s: GOTO cave start",
		"cave.level": room + "on enter if $a: LOG \"never\"\nevery 1s: GOTO room start",
	}
}

func TestStartAndEnterRunInOrder(t *testing.T) {
	s := start(t, twoRooms())
	equal(t, "a new game", s.logged(), "new 0, enter @room 1, first, room")
	s.arrive()
	equal(t, "the second level", s.logged(), "enter @cave 0")
	s.arrive()
	equal(t, "back in the first", s.logged(), "enter @room 1, room")

	resumed, err := sim.Resume(s.Pack(), s.Save(), 1)
	if err != nil {
		t.Fatal(err)
	}
	s.World = resumed
	equal(t, "from a save", s.logged(), "enter @room 1, room")
}

func TestWhatStartAsksForIsCuedOnTheFirstTick(t *testing.T) {
	s := start(t, files{"game.rules": "on start: NOTE \"hello\""})
	s.hold(5)
	equal(t, "cues", len(s.cues), 1)
	equal(t, "notes", len(s.cued(sim.Note)), 1)
}

func TestTheRulesTimersMissNothingAtADoorAndALevelsStartAgain(t *testing.T) {
	pack := twoRooms()
	pack["game.rules"] = someRules + "every 7t: INC $a\nevery 1t if $a >= 100: INC $b"
	pack["cave.level"] += "\nevery 25t: INC $c"
	s := start(t, pack)
	s.hold(750) // five visits to each room, of 60 ticks and a fade of 15
	equal(t, "counters", s.counts(), [3]int{750 / 7, 51, 5 * 2})
}

func TestEnterCanSendTheHeroOn(t *testing.T) {
	s := start(t, files{
		"room.level": room + "every 1t: GOTO hall start",
		"hall.level": room + "on enter: GOTO cave start",
		"cave.level": room,
	})
	s.arrive()
	s.arrive()
	equal(t, "level", s.LevelName(), "cave")
}
