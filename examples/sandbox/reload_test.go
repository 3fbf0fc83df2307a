package sandbox_test

import (
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// Each room is played at random while lines come and go in the pack's files. Whatever loads
// must be taken with the hero still in the room.
func TestEveryRoomSurvivesRandomEdits(t *testing.T) {
	const edits = 12
	whole := playtest.Load(t, os.DirFS("."), sim.Extensions{})
	keys, random, taken := slices.Sorted(maps.Keys(whole.Files)), rand.New(rand.NewPCG(1, 2)), 0
	for _, room := range whole.Compiled.Levels() {
		current := whole
		game, err := player.New(current, player.Options{Level: room, Reload: func() (*pack.Pack, error) { return current, nil }})
		if err != nil {
			t.Fatal(err)
		}
		run := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
		for range edits {
			err := run.Hold(20, input.Right, input.Action(random.IntN(int(input.Use))))
			if err != nil {
				t.Fatal(err)
			}
			files := maps.Clone(whole.Files)
			for range 1 + random.IntN(3) {
				key := keys[random.IntN(len(keys))]
				lines := strings.SplitAfter(string(files[key].Data), "\n")
				lines[random.IntN(len(lines))] = []string{"", lines[random.IntN(len(lines))]}[random.IntN(2)]
				files[key] = pack.File{Path: key, Data: []byte(strings.Join(lines, ""))}
			}
			edited, err := current.With(files)
			if err != nil {
				continue
			}
			before, fading := game.Status(), game.World().Fade() != 0
			current, taken = edited, taken+1
			err = run.Hold(1)
			if err != nil || game.Pack() != edited || !fading && game.Status().Level != before.Level {
				t.Fatalf("from %+v to %+v, with %v", before, game.Status(), err)
			}
			run.Screen()
		}
	}
	if taken < edits {
		t.Errorf("only %d edits loaded", taken)
	}
}
