package cli

import (
	"context"
	"flag"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/soaktest"
)

var (
	soakTime = flag.Duration("soak", 0, "how long TestSoak plays each game for, in place of one short round")
	soakSeed = flag.Uint64("seed", 1, "of TestSoak's user; with an odd one the terminal reports key releases")
)

// TestSoak plays each game through the command, the key decoder, the loop and the displays, on a
// clock that does not wait. docs/testing.md describes it.
func TestSoak(t *testing.T) {
	_, stop := signal.NotifyContext(t.Context(), os.Interrupt) // starts a goroutine that never ends
	stop()
	t.Run("nightshift", func(t *testing.T) { soakGame(t, Game{Files: nightshift.FS()}, (*soak).planNightShift) })
	t.Run("wick", func(t *testing.T) { soakGame(t, Game{Files: wick.FS()}, (*soak).planWick) })
	t.Run("go", func(t *testing.T) {
		soakGame(t, Game{Files: soaktest.GoAssets(t), New: soaktest.NewGoGame}, (*soak).planGoGame)
	})
}

func soakGame(t *testing.T, game Game, plan func(*soak)) {
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("HALFCELL_HOME", filepath.Join(dir, "home"))
	writeSoakPictures(t)
	goroutines := runtime.NumGoroutine()

	s := runSoak(t, game, plan)
	for _, name := range syntax.Names(s.seen) {
		t.Logf("%-36s %v", name, (time.Duration(s.seen[name]) * time.Second / grid.TickRate).Round(time.Second/10))
	}
	for _, goal := range s.goals {
		if s.seen[goal] == 0 {
			t.Errorf("it never reached %s", goal)
		}
	}
	t.Logf("%v of game time, %d inputs, %d resizes", time.Duration(s.ticks/grid.TickRate)*time.Second, s.inputs, s.resizes)
	s.gauge.Report(t)
	soaktest.AwaitGoroutines(t, goroutines)
	checkWhatTheSoakStored(t, game, s.home)
}

func runSoak(t *testing.T, game Game, plan func(*soak)) *soak {
	s := &soak{
		t:        t,
		random:   rand.New(rand.NewPCG(*soakSeed, 0)),
		releases: *soakSeed%2 == 1,
		home:     store.DiskHome(os.Getenv("HALFCELL_HOME")),
		stay:     8 * grid.TickRate,
		routes:   map[string]route{},
		seen:     map[string]int{},
	}
	if *soakTime == 0 {
		s.stay = grid.TickRate / 2
		s.isTimeUp.Store(true)
	}
	alarm := time.AfterFunc(*soakTime, func() { s.isTimeUp.Store(true) }) // out here, it goes by the real clock
	defer alarm.Stop()
	play := func(_ context.Context, game halfcell.Game, o halfcell.Options) (err error) {
		synctest.Test(t, func(t *testing.T) {
			s.game, s.terminal = game.(*player.Player), newSoakTerminal(s.releases)
			defer close(s.terminal.input)
			defer s.logLastInputsUnlessDone()
			plan(s)
			s.begin()
			o.Terminal, o.PictureDir = s.terminal, "pictures"
			err = halfcell.Run(t.Context(), s, o)
		})
		return err
	}
	app := App{Games: []Game{game}, runGame: play}
	var out strings.Builder
	code := app.Run(t.Context(), []string{"--display", "text", "--fps", "20", "--lang", "en"}, &out, &out)
	if code != 0 || out.Len() > 0 || !s.done {
		t.Fatalf("it ended on tick %d: %s", s.ticks, &out)
	}
	return s
}

// checkWhatTheSoakStored starts the game again, which must find nothing to complain of.
func checkWhatTheSoakStored(t *testing.T, game Game, home store.Home) {
	play := func(_ context.Context, game halfcell.Game, o halfcell.Options) error {
		return halfcell.NewHeadless(game, grid.Pt(80, 25), o).Hold(10)
	}
	_, err := home.Settings()
	var out strings.Builder
	code := App{Games: []Game{game}, runGame: play}.Run(t.Context(), []string{}, &out, &out)
	damaged, _ := filepath.Glob("home/*/*.damaged-*")
	if code != 0 || out.Len() > 0 || err != nil || damaged != nil {
		t.Errorf("starting again: %s %v %v", &out, err, damaged)
	}
}
