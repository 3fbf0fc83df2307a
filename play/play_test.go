package play_test

import (
	"fmt"
	"log"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

func hall(hero string) fstest.MapFS {
	return fstest.MapFS{
		"pack.toml":         {Data: []byte("format = 1\nid = \"hall\"\nstart = \"hall\"\n")},
		"levels/hall.level": {Data: []byte("halfcell level 1\nsize 80x25\nstart 5 20\nfill 0 20 80x5 solid\nfill 30 0 1x20 solid\n")},
		"actors/hero.actor": {Data: []byte("halfcell actor 1\nbody 2x2\n" + hero)},
	}
}

// A test can play a pack with no terminal.
func Example() {
	game, err := play.New(hall("move walk steer speed 24\n"), play.Options{SkipTitle: true})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()
	run := halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{MaxView: game.MaxView()})
	err = run.Hold(2*grid.TickRate, input.Right)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the wall stops the hero at column", game.World().Hero().Pos.X.Round())
	// Output: the wall stops the hero at column 29
}

func TestAReplayPlaysAndABadOneIsPlaced(t *testing.T) {
	pack := hall("move walk steer speed 24\n")
	game, err := play.New(pack, play.Options{Replay: []byte("halfcell replay 1\n0 +left\n60 -left\n")})
	if err != nil {
		t.Fatal(err)
	}
	err = halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{}).Hold(60)
	if err != nil || game.Status().Hero.X != grid.One {
		t.Errorf("it ends at %+v, with the error %v", game.Status(), err)
	}
	_, err = play.New(pack, play.Options{Replay: []byte("halfcell replay 1\n0 +lfet\n")})
	if err == nil || !strings.HasPrefix(err.Error(), "replay:2:") {
		t.Errorf("a misspelt action gives %v", err)
	}
}

func TestCheckFindsWhatNewLetsPass(t *testing.T) {
	pack := hall("state awake\nstate asleep\n")
	game, err := play.New(pack, play.Options{})
	if err != nil || game.World() != nil {
		t.Fatalf("New gives the error %v, or no title screen", err)
	}
	problems := play.Check(pack, world.Extensions{})
	if len(problems) != 1 || !strings.Contains(problems[0].Error(), "asleep") {
		t.Errorf("Check finds %v", problems)
	}
}

// A server compiles a pack once, and starts a game of it for each player.
func ExampleLoad() {
	pack, err := play.Load(hall("move walk steer speed 24\n"), world.Extensions{})
	if err != nil {
		log.Fatal(err)
	}
	for _, direction := range []input.Action{input.Left, input.Right} {
		game, err := pack.NewGame(play.Options{SkipTitle: true})
		if err != nil {
			log.Fatal(err)
		}
		run := halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{MaxView: game.MaxView()})
		err = run.Hold(2*grid.TickRate, direction)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("this hero is at column", game.World().Hero().Pos.X.Round())
		game.Close()
	}
	// Output:
	// this hero is at column 1
	// this hero is at column 29
}

func TestSeedHoldsUnlessAFreshOneIsAllowed(t *testing.T) {
	pack := hall("after 1t: RND $luck 1000000000\n")
	pack["game.rules"] = &fstest.MapFile{Data: []byte("halfcell rules 1\ncounter luck\n")}
	pack["pack.toml"].Data = append(pack["pack.toml"].Data, "fresh_seed = true\n"...)
	start := func(allow bool) int {
		game, err := play.New(pack, play.Options{SkipTitle: true, AllowFreshSeed: allow})
		if err != nil {
			t.Fatal(err)
		}
		err = halfcell.NewHeadless(game, grid.Pt(80, 25), halfcell.Options{}).Hold(5)
		if err != nil {
			t.Fatal(err)
		}
		return game.Status().Counters["luck"]
	}
	fixed, fresh := start(false), start(true)
	if fixed != start(false) || fresh == start(true) {
		t.Error("only the games that allow a fresh seed should differ")
	}
}
