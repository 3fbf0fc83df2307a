// Package zones plays the built-in game from its own replay, so that the benchmarks follow the
// game as it changes.
//
// A zone is the ticks that the replay spends in one level. A frame is scrolling if the camera
// has stepped to another cell in the last tenth of a second, without a change of level. At a run
// it steps on two ticks in five, and the frames between those count too.
package zones

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
)

// scrollTicks is how many frames count as scrolling after each step of the camera, its own included.
const scrollTicks = grid.TickRate / 10

// ReplayFile returns the path of the replay that takes the direct route through the game.
func ReplayFile() string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "../../content/nightshift/testdata/direct.replay")
}

// Run is the replay, being played.
type Run struct {
	*halfcell.Headless
	Game *player.Game

	Length    int    // in ticks
	Tick      int    // how many have been played
	Zone      string // the level of the last tick
	Scrolling bool   // whether its frame is

	camera   grid.Point
	scrollTo int // the first tick that the camera's last step does not cover
}

// Start returns a run on a screen of the given size, before its first tick.
func Start(size grid.Point) (*Run, error) {
	files, err := pack.Read(nightshift.FS(), "")
	if err != nil {
		return nil, err
	}
	pack, err := pack.Load(files, sim.Extensions{})
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(ReplayFile())
	if err != nil {
		return nil, err
	}
	replay, err := input.ParseReplay(ReplayFile(), text, pack.Game.Bindings().Names())
	if err != nil {
		return nil, err
	}
	game, err := player.New(pack, player.Options{Replay: replay})
	if err != nil {
		return nil, err
	}
	runner := halfcell.NewHeadless(game, size, halfcell.Options{MaxView: pack.MaxView})
	return &Run{Headless: runner, Game: game, Length: replay.Ticks()}, nil
}

// Over reports whether the replay has ended.
func (r *Run) Over() bool { return r.Tick >= r.Length }

// Next plays a tick.
func (r *Run) Next() error {
	if err := r.Step(input.State{}); err != nil {
		return err
	}
	w := r.Game.World()
	if w == nil {
		return errors.New("the replay has left the game")
	}
	r.Tick++
	zone, camera := w.LevelName(), r.Game.Camera().Cell()
	if zone != r.Zone {
		r.scrollTo = 0
	} else if camera != r.camera {
		r.scrollTo = r.Tick + scrollTicks
	}
	r.Zone, r.camera, r.Scrolling = zone, camera, r.Tick < r.scrollTo
	return nil
}

// Zone is a level's share of the replay.
type Zone struct {
	Name      string
	Scrolling []int // the ticks of its scrolling frames
}

// ScrollsIn reports whether the zone has a scrolling frame from the first tick to the last.
func (z Zone) ScrollsIn(first, last int) bool {
	i, _ := slices.BinarySearch(z.Scrolling, first)
	return i < len(z.Scrolling) && z.Scrolling[i] <= last
}

// Survey returns the zones that scroll on a screen of the given size, in the order of play.
func Survey(size grid.Point) ([]Zone, error) {
	r, err := Start(size)
	if err != nil {
		return nil, err
	}
	var zones []Zone
	places := map[string]int{}
	for !r.Over() {
		if err := r.Next(); err != nil {
			return nil, err
		}
		if !r.Scrolling {
			continue
		}
		if _, known := places[r.Zone]; !known {
			places[r.Zone], zones = len(zones), append(zones, Zone{Name: r.Zone})
		}
		z := &zones[places[r.Zone]]
		z.Scrolling = append(z.Scrolling, r.Tick)
	}
	if len(zones) == 0 {
		return nil, errors.New("the replay never scrolls the view")
	}
	return zones, nil
}
