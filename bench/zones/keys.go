package zones

import (
	"os"

	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
)

// routeKeys are the keys of the actions that the route needs: a press, and a release.
var routeKeys = [...]struct {
	action         input.Action
	press, release string
}{
	{input.Left, "\x1b[1;1:1D", "\x1b[1;1:3D"},
	{input.Right, "\x1b[1;1:1C", "\x1b[1;1:3C"},
	{input.Jump, "\x1b[32;1:1u", "\x1b[32;1:3u"},
}

// Keys returns what a terminal sends on each tick of the replay, in the kitty keyboard protocol.
func Keys(size grid.Point) ([]string, error) {
	run, err := Start(size)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(run.ReplayFile)
	if err != nil {
		return nil, err
	}
	replay, err := input.ParseReplay(run.ReplayFile, text, run.Player.Bindings().Names())
	if err != nil {
		return nil, err
	}
	keys := make([]string, replay.Ticks())
	var before input.Actions
	for tick := range keys {
		held := replay.State(tick).Held
		for _, key := range routeKeys {
			if held.Has(key.action) && !before.Has(key.action) {
				keys[tick] += key.press
			} else if before.Has(key.action) && !held.Has(key.action) {
				keys[tick] += key.release
			}
		}
		before = held
	}
	return keys, nil
}
