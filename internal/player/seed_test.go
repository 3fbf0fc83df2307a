package player_test

import (
	"testing"

	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit/packtest"
)

// freshHall is the hall, in a pack that asks for fresh seeds.
func freshHall() map[string]string {
	return map[string]string{"pack.toml": packtest.Hall()["pack.toml"] + "fresh_seed = true\n"}
}

// seedsFrom returns a DrawSeed that counts up.
func seedsFrom(first uint64) func() uint64 {
	next := first - 1
	return func() uint64 {
		next++
		return next
	}
}

// recordedSeed starts a game with the title screen's first item, and returns the seed that is recorded of it.
func recordedSeed(t *testing.T, files map[string]string, options player.Options) uint64 {
	t.Helper()
	options.Record = &input.Replay{}
	p := newPlayer(t, files, options)
	p.Presses(input.KeyEnter)
	p.Holds(70, input.Right)
	err := p.game.Close()
	if err != nil {
		t.Fatal(err)
	}
	again := newPlayer(t, files, player.Options{Replay: options.Record, DrawSeed: seedsFrom(900)})
	again.Holds(options.Record.Ticks())
	if again.game.World().Hash() != p.game.World().Hash() {
		t.Error("the replay ended in another state")
	}
	return options.Record.Seed
}

func TestSeedIsFreshOnlyIfThePackAsksAndTheProgramAllows(t *testing.T) {
	asked := recordedSeed(t, freshHall(), player.Options{Seed: 7, DrawSeed: seedsFrom(100)})
	notAsked := recordedSeed(t, nil, player.Options{Seed: 7, DrawSeed: seedsFrom(100)})
	notAllowed := recordedSeed(t, freshHall(), player.Options{Seed: 7})
	if asked < 100 || notAsked != 7 || notAllowed != 7 {
		t.Errorf("the seeds are %d, %d and %d", asked, notAsked, notAllowed)
	}
}

func TestSavedGameIsContinuedWithItsSeed(t *testing.T) {
	home := t.TempDir()
	const huge = 1<<63 + 1 // more than a JSON number holds as a float
	begun := recordedSeed(t, freshHall(), player.Options{Home: home, DrawSeed: seedsFrom(huge)})
	continued := recordedSeed(t, freshHall(), player.Options{Home: home, DrawSeed: seedsFrom(200)})
	forced := recordedSeed(t, freshHall(), player.Options{Home: home, Seed: 5})
	if begun < huge || continued != begun || forced != 5 {
		t.Errorf("the seeds are %d, %d and %d", begun, continued, forced)
	}
}

func TestSaveFromBeforeThePackAskedKeepsSeedZero(t *testing.T) {
	home := t.TempDir()
	recordedSeed(t, nil, player.Options{Home: home, DrawSeed: seedsFrom(100)})
	got := recordedSeed(t, freshHall(), player.Options{Home: home, DrawSeed: seedsFrom(100)})
	if got != 0 {
		t.Errorf("the seed is %d", got)
	}
}

func TestEachNewGameHasItsOwnSeed(t *testing.T) {
	p := newPlayer(t, freshHall(), player.Options{DrawSeed: player.RandomSeed})
	p.Presses(input.KeyEnter)
	first := p.game.World().Hash()
	p.Presses(input.KeyEsc)
	p.clicks("Title screen")
	p.clicks("New game")
	p.clicks("Start over")
	if p.game.World().Hash() == first {
		t.Error("two new games start in the same state")
	}
}
