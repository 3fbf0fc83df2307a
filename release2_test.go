package halfcell_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/i18n"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/console"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/consoletest"
	"github.com/halfcell/halfcell/launch"
	"github.com/halfcell/halfcell/palettes"
	"github.com/halfcell/halfcell/styles"
)

// The promise of formats_test.go, for the packs and the replays of the second release.

const release2 = "testdata/release2/"

func release2Pack(name string) *pack.Pack {
	return testkit.Must(pack.Load(testkit.Must(pack.Open(release2+name)), sim.Extensions{}))
}

func TestRelease2PacksPassTheirPlaytests(t *testing.T) {
	for name, tests := range map[string]int{
		"sampler": 4, "packs/wick.zip": 5, "packs/roguelike.zip": 3, "packs/shooter.zip": 3,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var out strings.Builder
			args := []string{"game", "test", release2 + name, "--lang", "en"}
			code := launch.Run(t.Context(), os.DirFS(release2+"sampler"), launch.Options{}, args, &out, &out)
			if code != 0 || !strings.Contains(out.String(), fmt.Sprintf("(%d tests)", tests)) {
				t.Errorf("the exit code is %d, and %d tests should pass:\n%s", code, tests, &out)
			}
		})
	}
}

func TestRelease2Replays(t *testing.T) {
	for file, sample := range map[string]struct{ pack, counter, want string }{
		"wick.replay":    {"packs/wick.zip", "oil", "<nil> [547]"},
		"mirrors.replay": {"packs/mirrors.zip", "moves", "<nil> [6]"},
	} {
		p := release2Pack(sample.pack)
		text := testkit.Must(os.ReadFile(release2 + file))
		replay := testkit.Must(input.ParseReplay(file, text, player.ActionNames(p)))
		game := testkit.Must(player.New(p, player.Options{Replay: replay}))
		err := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{}).Hold(replay.Ticks())
		has(t, sample.want, err, counters(game.World(), sample.counter))
	}
}

func TestRelease2Style(t *testing.T) {
	game := testkit.Must(player.New(release2Pack("sampler"), player.Options{SkipTitle: true}))
	mode := testkit.Must(palettes.Named("2bit"))
	watcher := &styleWatcher{Game: game}
	run := halfcell.NewHeadless(watcher, grid.Pt(80, 24), halfcell.Options{Mode: mode})
	testkit.Check(t, run.Hold(1))
	run.Screen()
	has(t, "{10 60 90 0.25 55ffff ff55ff true ffffff 0.5 true true}", watcher.sheet.Hero)
	has(t, "true", reflect.DeepEqual(watcher.sheet.Ground, styles.Standard(mode).Ground))
}

// styleWatcher keeps the styles in which a game has drawn itself.
type styleWatcher struct {
	halfcell.Game
	sheet styles.Sheet
}

func (w *styleWatcher) Draw(s *halfcell.Scene) {
	w.Game.Draw(s)
	w.sheet = s.Styles
}

func TestRelease2SpriteAndSounds(t *testing.T) {
	p := release2Pack("sampler")
	frame := p.Compiled.Sprite("hero").Anims[0].Frames[0]
	sketch, inks := frame.Layers[0], frame.Layers[1]
	has(t, "@ true true false false", frame.Art, sketch.Locked, sketch.Hidden, inks.Locked, inks.Hidden)
	hundredths := func(name string) int { return len(audio.Render(p.Sounds[name])) * 100 / audio.Rate }
	has(t, "10 96 21", hundredths("knock"), hundredths("round"), hundredths("trill"))
}

// startSampleProgram runs a program of the sampler on a player's disk.
func startSampleProgram(t *testing.T, home store.Home, program string) *consoletest.Player {
	p := release2Pack("sampler")
	c := consoletest.New(t, console.Config{
		Pack:    p.Files.Programs(),
		Disk:    console.NewDisk(home.Store, home.DiskDir(p.ID)),
		Program: program,
		Catalog: func() *i18n.Catalog { return p.Catalog },
	})
	c.Wait(200)
	return c
}

func TestRelease2SystemProgram(t *testing.T) {
	startSampleProgram(t, store.DiskHome(t.TempDir()), "system/clerk").Sees("Shelf: 0", "000000")
}
