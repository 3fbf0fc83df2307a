// Package zones plays a built-in game from its own replay, so that the benchmarks follow the
// game as it changes.
//
// A zone is the ticks that the replay spends in one level. A frame is scrolling if the camera
// has stepped to another cell in the last tenth of a second, without a change of level. At a run
// it steps on two ticks in five, and the frames between those count too.
package zones

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
)

// scrollTicks is how many frames count as scrolling after each step of the camera, its own included.
const scrollTicks = grid.TickRate / 10

// Game is a built-in game, with a replay that plays it to its end.
type Game struct {
	Name       string
	files      func() fs.FS
	replayPath string // in a checkout
}

// The games.
var (
	NightShift = Game{"nightshift", nightshift.FS, "content/nightshift/testdata/direct.replay"}
	Wick       = Game{"wick", wick.FS, "content/wick/testdata/win.replay"}
)

// findReplay returns the path of the game's replay in the checkout that holds the working directory.
func (g Game) findReplay() (string, error) {
	start, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for dir := start; ; dir = filepath.Dir(dir) {
		path := filepath.Join(dir, g.replayPath)
		_, err = os.Stat(path)
		if err == nil {
			return path, nil
		}
		if dir == filepath.Dir(dir) {
			return "", fmt.Errorf("no %s in %s or above it; run this inside a checkout", g.replayPath, start)
		}
	}
}

// Run is the replay, being played.
type Run struct {
	*halfcell.Headless
	Player     *player.Player
	ReplayFile string // the replay's absolute path

	Length    int    // in ticks
	Tick      int    // how many have been played
	Zone      string // the level of the last tick
	Scrolling bool   // whether the last tick's frame is a scrolling one

	camera       grid.Point
	scrollingEnd int // the first tick that the camera's last step does not cover
}

// Start is NightShift.Start.
func Start(size grid.Point) (*Run, error) { return NightShift.Start(size) }

// Start returns a run on a screen of the given size, before its first tick.
func (g Game) Start(size grid.Point) (*Run, error) {
	files, err := pack.Read(g.files(), "")
	if err != nil {
		return nil, err
	}
	builtin, err := pack.Load(files, sim.Extensions{})
	if err != nil {
		return nil, err
	}
	path, err := g.findReplay()
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	replay, err := input.ParseReplay(path, text, builtin.Compiled.Bindings().Names())
	if err != nil {
		return nil, err
	}
	game, err := player.New(builtin, player.Options{Replay: replay})
	if err != nil {
		return nil, err
	}
	runner := halfcell.NewHeadless(game, size, halfcell.Options{MaxView: builtin.MaxView})
	return &Run{Headless: runner, Player: game, ReplayFile: path, Length: replay.Ticks()}, nil
}

// Over reports whether the replay has ended.
func (r *Run) Over() bool { return r.Tick >= r.Length }

// Next plays a tick.
func (r *Run) Next() error {
	err := r.Step(input.State{})
	if err != nil {
		return err
	}
	w := r.Player.World()
	if w == nil {
		return errors.New("the replay has left the game")
	}
	r.Tick++
	zone := w.LevelName()
	camera := r.Player.Camera().Cell()
	if zone != r.Zone {
		r.scrollingEnd = 0
	} else if camera != r.camera {
		r.scrollingEnd = r.Tick + scrollTicks
	}
	r.Zone = zone
	r.camera = camera
	r.Scrolling = r.Tick < r.scrollingEnd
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

// Survey is NightShift.Survey.
func Survey(size grid.Point) ([]Zone, error) { return NightShift.Survey(size) }

// Survey returns the zones that scroll on a screen of the given size, in the order of play.
func (g Game) Survey(size grid.Point) ([]Zone, error) {
	r, err := g.Start(size)
	if err != nil {
		return nil, err
	}
	var zones []Zone
	indexOf := map[string]int{}
	for !r.Over() {
		err := r.Next()
		if err != nil {
			return nil, err
		}
		if !r.Scrolling {
			continue
		}
		index, known := indexOf[r.Zone]
		if !known {
			index = len(zones)
			indexOf[r.Zone] = index
			zones = append(zones, Zone{Name: r.Zone})
		}
		zones[index].Scrolling = append(zones[index].Scrolling, r.Tick)
	}
	if len(zones) == 0 {
		return nil, errors.New("the replay never scrolls the view")
	}
	return zones, nil
}
