package wick_test

import (
	"flag"
	"os"
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
)

var remake = flag.Bool("remake", false, "have the bot find a win again, and write its replay")

const winFile = "testdata/win.replay"

// TestTheReplayWins plays a stored game. After changing the rules, a script or a level, make it again:
//
//	go test ./content/wick -run Replay -remake
func TestTheReplayWins(t *testing.T) {
	t.Parallel()
	actions := wickPack(t).Compiled.Bindings().Names()
	if *remake {
		err := store.WriteFile(store.Disk{}, winFile, recordAWin(t).Format(actions))
		if err != nil {
			t.Fatal(err)
		}
	}
	data, err := os.ReadFile(winFile)
	if err != nil {
		t.Fatal(err)
	}
	replay, err := input.ParseReplay(winFile, data, actions)
	if err != nil {
		t.Fatal(err)
	}
	s := sitAt(t, wickPack(t), player.Options{Replay: replay})
	s.Resize(smallestScreen) // which is not the size that it was recorded at
	s.Holds(replay.Ticks())
	s.settle() // its last key starts an errand
	s.wants(s.isWon() && len(s.game.World().Faults()) == 0, "a win")
}

// recordAWin returns the first game that the bot wins. It leaves out the hashes, so that the replay
// outlasts changes to the text, the sound and the look.
func recordAWin(t *testing.T) *input.Replay {
	for seed := range uint64(30) {
		record := new(input.Replay)
		s := sitAt(t, wickPack(t), player.Options{SkipTitle: true, Seed: seed, Record: record})
		s.settle()
		if !playOut(s, newBot(s, habits{})).isWon {
			continue
		}
		err := s.game.Close()
		if err != nil {
			t.Fatal(err)
		}
		record.Content = ""
		for i := range record.Steps {
			record.Steps[i].Hash = 0
		}
		return record
	}
	t.Fatal("the bot wins no game")
	return nil
}
