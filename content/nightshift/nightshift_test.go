package nightshift_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/play"
	"github.com/halfcell/halfcell/world"
)

func load(t *testing.T) *content.Pack {
	t.Helper()
	files, err := content.Read(nightshift.FS(), "")
	if err != nil {
		t.Fatal(err)
	}
	pack, err := content.Load(files, world.Extensions{})
	if err != nil {
		t.Fatal(err)
	}
	return pack
}

func start(t *testing.T, options play.Options) (*play.Game, *halfcell.Headless) {
	t.Helper()
	game, err := play.New(load(t), options)
	if err != nil {
		t.Fatal(err)
	}
	return game, halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
}

func TestPackHasNoWarningsAndEveryString(t *testing.T) {
	pack := load(t)
	for _, problem := range slices.Concat(pack.Game.Warnings(), pack.Catalog.Check()) {
		t.Error(problem)
	}
	for _, key := range pack.Game.TextKeys() {
		if !pack.Catalog.Has(key.Text) {
			t.Errorf("%v: no string %s", key.At, key.Text)
		}
	}
}

func TestHoldingRightForThreeSecondsIsSafeAndScrolls(t *testing.T) {
	game, run := start(t, play.Options{SkipTitle: true})
	if err := run.Hold(3*grid.TickRate, input.Right); err != nil {
		t.Fatal(err)
	}
	if status := game.Status(); status.Counters["health"] != 3 || game.Camera().Cell().X < 40 || game.World().Hero().Vel.X != grid.Int(24) {
		t.Errorf("the camera is at %v, and the game stands at %+v", game.Camera().Cell(), status)
	}
}

var (
	toFreight   = []leg{stand(100, 63), stand(208, 63), stand(292, 63), stand(364, 63)}
	ringTheBell = []leg{stand(376, 63), hold(8, input.Right), hold(1, input.Fire), stand(408, 63), hold(2, input.Right), hold(1, input.Fire), hold(90)}
	upTheShaft  = []leg{stand(484, 63), stand(476, 58), stand(448, 48), stand(476, 43), stand(496, 35)}
	throughDoor = []leg{
		stand(530, 35), hold(10), hold(1, input.Use),
		keys(input.KeyRight, ' ', input.KeyRight, input.KeyRight, ' ', input.KeyRight, ' '),
		hold(60), keys(' '), hold(30), keys(input.KeyEsc), hold(10), stand(580, 35), hold(40, input.Right),
	}
	sideTrips = []leg{stand(540, 63), stand(598, 60), hold(10), hold(1, input.Use)}
	highRoad  = []leg{
		stand(360, 35), stand(322, 35), stand(240, 35), stand(196, 35), stand(90, 35), stand(11, 35), hold(10), hold(1, input.Use),
		stand(90, 35), stand(140, 54), hold(10), hold(1, input.Use), stand(88, 63),
	}
)

// TestReplaysReachTheEnding plays the stored routes. After changing the level, make them again:
//
//	go test ./content/nightshift -remake
func TestReplaysReachTheEnding(t *testing.T) {
	direct := slices.Concat(toFreight, ringTheBell, upTheShaft, throughDoor)
	for _, c := range []struct {
		name     string
		inferred uint8
		route    []leg
		lamps    int
	}{
		{"direct", 0, direct, 5},
		{"no-releases", 100, direct, 5},
		{"tour", 0, slices.Concat(toFreight, ringTheBell, sideTrips, upTheShaft, highRoad, toFreight, upTheShaft, throughDoor), 7},
	} {
		t.Run(c.name, func(t *testing.T) {
			file := "testdata/" + c.name + ".replay"
			if *remake {
				record(t, file, c.inferred, c.route)
			}
			data, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			replay, err := input.ParseReplay(file, data, input.DefaultBindings().Names())
			if err != nil {
				t.Fatal(err)
			}
			game, run := start(t, play.Options{Replay: replay})
			if err := run.Hold(replay.Ticks() + grid.TickRate); err != nil {
				t.Fatal(err)
			}
			status, w := game.Status(), game.World()
			if screen := run.Screen().String(); !strings.Contains(screen, "The hatch sighs open") || status.Counters["lamps"] != c.lamps || len(w.Faults()) > 0 {
				t.Errorf("it ends at %+v, with the faults %v:\n%s", status, w.Faults(), screen)
			}
			for _, chest := range []string{"yard_chest", "store_chest", "roof_chest"} {
				if c.name == "tour" && w.StateName(w.Named(chest)) != "open" {
					t.Errorf("%s is still shut", chest)
				}
			}
		})
	}
}
