package sim_test

import (
	"strings"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/sim"
)

const mime = `size 1x1
anim idle
frame
|.|
anim bow once
frame 2t
|b|
frame 1t
|B|
anim wave
frame 2t
|w|
anim queued once
frame 1t
|q|
`

func startMime(t *testing.T, lines string) *trial {
	s := start(t, files{"hero.sprite": mime, "hero.actor": "VAR queued\nanim idle\n" + lines})
	s.hold(1)
	return s
}

func TestQueuedAnimationsPlayInTurn(t *testing.T) {
	for action, want := range map[string]string{
		"PLAY bow, PLAY wave":                                  "ww..",
		"PLAY bow, PLAY wave queued":                           "bbBww..",
		"PLAY bow queued":                                      "bbB..",
		"PLAY wave, PLAY bow QUEUED, PLAY bow queued":          "wwbbBbbB..",
		"PLAY bow, PLAY bow queued, PLAY wave":                 "ww..",
		"INC queued, PLAY queued, PLAY queued queued":          "qq..",
		"PLAY bow" + strings.Repeat(", PLAY queued queued", 9): "bbBqqqqqqqq..",
	} {
		s := startMime(t, "on press use:\n  "+strings.ReplaceAll(action, ", ", "\n  "))
		equal(t, action, s.film(len(want), input.Use), want)
	}
}

func TestTheQueueOfAnimationsIsPartOfTheState(t *testing.T) {
	const lines = "on press use: PLAY bow\non press jump if $a: PLAY wave queued\non press jump: PLAY bow queued"
	var hashes [2]uint64
	for a, want := range []string{"BbbB.", "Bww.."} {
		s := startMime(t, lines)
		s.hold(1, input.Use)
		s.SetCounter("a", int64(a))
		s.hold(1, input.Jump)
		s.SetCounter("a", 0)
		hashes[a] = s.Hash()
		s.World = s.Clone()
		equal(t, "the clone's film", s.film(len(want)), want)
	}
	if hashes[0] == hashes[1] {
		t.Error("the hash does not tell the queues apart")
	}
}

func TestPlayExplainsASecondAnimation(t *testing.T) {
	pack := files{"hero.sprite": mime, "hero.actor": "anim idle\nenter: PLAY bow wave"}
	_, err := compileFiles(pack, sim.Extensions{})
	contains(t, err, "PLAY second queued")
}
