package main

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/player/inspector"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// A replay fails if the world's hash differs from that of its recording, which had no debugger.
func TestNoStopChangesHowAGamePlays(t *testing.T) {
	games := map[string]fs.FS{
		"nightshift/testdata/direct.replay": nightshift.FS(),
		"wick/testdata/win.replay":          wick.FS(),
	}
	for path, files := range games {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			data, err := os.ReadFile("../../content/" + path)
			testkit.Check(t, err)
			loaded := playtest.Load(t, files, sim.Extensions{})
			replay, err := input.ParseReplay(path, data, player.ActionNames(loaded))
			testkit.Check(t, err)
			options := player.Options{Replay: replay, Tools: []player.Tool{inspector.Tool()}}
			game, err := player.New(loaded, options)
			testkit.Check(t, err)
			defer game.Close()
			stepAtRandom(playtest.Sit(t, game), game)
		})
	}
}

// stepAtRandom steps through scripts and looks at their calls, with spells of free play between.
func stepAtRandom(seat playtest.Seat, game *player.Player) {
	const spells, stepsInSpell, ticksBetween = 40, 150, 50
	keys := []input.Key{'i', 'i', 'i', 'i', 'i', 'i', 'o', ']'}
	random := rand.New(rand.NewPCG(1, 2))
	stops := 0
	seat.Holds(1)
	for range spells {
		game.Debug(game.World().Hero())
		for range stepsInSpell {
			seat.Presses(keys[random.IntN(len(keys))])
		}
		if strings.Contains(seat.Screen().String(), "Calls") {
			stops++
		}
		seat.Presses('g')
		seat.Screen()
		seat.Presses('g', input.KeyEnter)
		game.StopSeeking()
		seat.Holds(ticksBetween)
	}
	if stops < spells/2 || game.World().Ticks() < spells*ticksBetween/2 {
		seat.Errorf("only %d spells ended at a stop, and %d ticks ran", stops, game.World().Ticks())
	}
}
