package index_test

import (
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/author/index"
	"github.com/halfcell/halfcell/internal/author/trial"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
)

// This file renames the things of the built-in games, and plays their replays.

// rename gives a thing a name that sorts elsewhere, and returns the game as it then is.
func (g game) rename(t *testing.T, s index.Symbol) (game, *index.Change) {
	t.Helper()
	change, err := g.Rename(s, "zz_"+s.Name)
	if err != nil {
		t.Errorf("%v in %q: %v", s, s.Scope, err)
		return g, &index.Change{}
	}
	g.files = change.Apply(g.files)
	g.Index = g.Update(g.files)
	return g, change
}

// load checks the game and its tests, which must have no problem.
func (g game) load(t *testing.T) *pack.Pack {
	t.Helper()
	played, tests := split(g.files)
	loaded, err := pack.Load(played, sim.Extensions{})
	testkit.Check(t, err)
	testkit.Check(t, errors.Join(slices.Concat(pack.Check(played, sim.Extensions{}), trial.Check(tests, loaded))...))
	return loaded
}

func (g game) symbols(isWanted func(index.Symbol) bool) []index.Symbol {
	return slices.DeleteFunc(g.Symbols(), func(s index.Symbol) bool { return !isWanted(s) })
}

var playedKinds = []index.Kind{index.Sprite, index.State, index.Counter}

// Rename refuses a change that adds a problem, so a use that the index lacks shows as its error.
func TestAnythingElseInTheGamesCanBeRenamed(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		isOther := func(s index.Symbol) bool { return !slices.Contains(playedKinds, s.Kind) && s.Kind != index.Local }
		for _, s := range sample(g.symbols(isOther), 3) {
			if g.CanRename(s) == nil {
				g.rename(t, s)
			}
		}
	})
}

func TestRenamingSpritesStatesAndCountersLeavesTheGamesPlayingAsBefore(t *testing.T) {
	eachGame(t, func(t *testing.T, original game) {
		before := original.play(t)
		for _, kind := range playedKinds {
			g, mayChangeHashes := original, false
			symbols := sample(g.symbols(func(s index.Symbol) bool { return s.Kind == kind && s != typedCounter }), 2)
			for _, s := range symbols {
				if g.Definitions(s) == nil {
					continue // it went with an earlier one
				}
				var change *index.Change
				g, change = g.rename(t, s)
				// A world's hash has the names of remembered states, and the values of @names.
				isInHash := func(s index.Symbol) bool { return s.Kind != index.Counter }
				mayChangeHashes = mayChangeHashes || slices.ContainsFunc(change.Stored, isInHash)
			}
			after := g.play(t)
			t.Logf("%d of the kind %q; the hashes are the same: %t", len(symbols), kind, after.hashes == before.hashes)
			isAlike := after.course == before.course && after.screens == before.screens
			if !isAlike || after.hashes != before.hashes && !mayChangeHashes {
				t.Errorf("with %v renamed, the game plays as %v, and not as %v", symbols, after, before)
			}
		}
	})
}

// typedCounter is one that Night Shift's player is told to name in a program, and that a replay spells out key by key.
var typedCounter = index.Symbol{Kind: index.Counter, Name: "store"}

func TestRenamingACounterThatPlayersTypeChangesWhatTheyAreTold(t *testing.T) {
	original := openGame("nightshift")
	g, _ := original.rename(t, typedCounter)
	catalog := g.load(t).Catalog
	for _, language := range []string{"en", "fr", "ru", "zh"} {
		told := catalog.In(language).Text("otto.program")
		if !strings.Contains(told, `SIGNAL "zz_store" 1`) {
			t.Errorf("Otto says %q", told)
		}
	}
	g.retyper = strings.NewReplacer("\n13191 key s\n", "\n13180 key z\n13182 key z\n13184 key _\n13191 key s\n")
	before, after := original.play(t), g.play(t)
	if after.course != before.course || after.hashes != before.hashes {
		t.Errorf("with the new name typed, the game plays as %v, and not as %v", after, before)
	}
}

// outcome is digests of some plays.
type outcome struct {
	course  uint64 // of where every actor is on every tick
	screens uint64 // twice a second
	hashes  uint64 // of the world's own hash, as often
}

// play plays the game's replays: to their ends with -every-name, and otherwise for a few seconds.
func (g game) play(t *testing.T) outcome {
	t.Helper()
	loaded := g.load(t)
	actions := loaded.Compiled.Bindings().Names()
	course, screens, hashes := fnv.New64a(), fnv.New64a(), fnv.New64a()
	names := testkit.Must(filepath.Glob(filepath.Join(g.dir, "test*", "*.replay")))
	if len(names) == 0 {
		t.Fatal("the game has no replays")
	}
	for _, name := range sample(names, 1) {
		text := g.retyper.Replace(string(testkit.Must(os.ReadFile(name))))
		replay := testkit.Must(input.ParseReplay(name, []byte(text), actions))
		game := testkit.Must(player.New(loaded, player.Options{Replay: replay}))
		run := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
		ticks := replay.Ticks()
		if !*everyName {
			ticks = 10 * grid.TickRate
		}
		for tick := range ticks {
			testkit.Check(t, run.Step(input.State{}))
			for actor := range game.World().Actors() {
				course.Write([]byte{byte(actor.Pos.X), byte(actor.Pos.X >> 16), byte(actor.Pos.Y), byte(actor.Pos.Y >> 16)})
			}
			if tick%(grid.TickRate/2) == 0 {
				fmt.Fprint(screens, run.Screen())
				fmt.Fprint(hashes, game.World().Hash())
			}
		}
	}
	return outcome{course.Sum64(), screens.Sum64(), hashes.Sum64()}
}
