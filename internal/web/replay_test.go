//go:build !js

package web_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/content/nightshift"
	"github.com/halfcell/halfcell/content/wick"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/testkit"
	"github.com/halfcell/halfcell/internal/testkit/browsertest"
	"github.com/halfcell/halfcell/internal/web/page"
)

const nightShiftRoute = "../../content/nightshift/testdata/direct.replay"

// routedGame is a built-in game, with the file of a replay that plays it.
type routedGame struct {
	name  string
	files fs.FS
	route string
}

func routedGames() []routedGame {
	return []routedGame{
		{"nightshift", nightshift.FS(), nightShiftRoute},
		{"wick", wick.FS(), "../../content/wick/testdata/win.replay"},
	}
}

// hurry is a script by which each refresh of the screen seems to take a quarter of a second, the most that a
// game makes up.
const hurry = `const request = requestAnimationFrame;
	globalThis.requestAnimationFrame = (then) => request(() => then(globalThis.seeming = (globalThis.seeming ?? 0) + 250));`

// replaying returns a native game that plays a stored route, and records it again if record is set.
func replaying(t testing.TB, game fs.FS, route string, record *input.Replay) *player.Player {
	loaded := testkit.Must(pack.Load(testkit.Must(pack.Read(game, "")), sim.Extensions{}))
	replay, err := input.ParseReplay(route, testkit.Must(os.ReadFile(route)), player.ActionNames(loaded))
	testkit.Check(t, err)
	return testkit.Must(player.New(loaded, player.Options{Replay: replay, Record: record}))
}

func TestReplaysHaveTheNativeHashes(t *testing.T) {
	const ticks = 90 * grid.TickRate
	for _, game := range routedGames() {
		t.Run(game.name, func(t *testing.T) {
			contents := browsertest.Contents(t, game.files)
			var recorded input.Replay
			native := replaying(t, game.files, game.route, &recorded)
			testkit.Check(t, halfcell.NewHeadless(native, grid.Pt(80, 25), halfcell.Options{}).Hold(ticks))
			hashed := slices.DeleteFunc(slices.Clone(recorded.Steps), func(s input.Step) bool { return s.Hash == 0 })
			if len(hashed) < ticks/grid.TickRate {
				t.Fatalf("the recording has only %d hashes", len(hashed))
			}

			// The page stops at the first hash that differs. The last is spoilt, to show that it has checked them all.
			last := &recorded.Steps[len(recorded.Steps)-1]
			last.Hash++
			contents.Parts[page.ReplayPart] = recorded.Format(player.ActionNames(native.Pack()))
			options := browsertest.Options{Width: 640, Height: 400, Before: hurry, MayFail: true}
			tab := browsertest.Open(t, browsertest.Write(t, contents), options)
			tab.AwaitText(fmt.Sprintf("the replay differs from its recording at tick %d", ticks-1))
		})
	}
}
