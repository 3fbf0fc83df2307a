// Package playtest plays through a pack with the player's keys, for tests of whole games.
package playtest

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/pack"
	"github.com/halfcell/halfcell/internal/pack/check"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
)

// Load returns a pack in which "halfcell check" finds nothing wrong.
func Load(t *testing.T, fsys fs.FS, extensions sim.Extensions) *pack.Pack {
	t.Helper()
	report := check.Pack(fsys, "", extensions)
	err := errors.Join(report.Problems...)
	if err != nil {
		t.Fatal(err)
	}
	return report.Loaded
}

// Start plays a pack at 80x24, from its first level.
func Start(t *testing.T, pack *pack.Pack) Player {
	t.Helper()
	game, err := player.New(pack, player.Options{SkipTitle: true})
	if err != nil {
		t.Fatal(err)
	}
	return Player{t, game.World(), halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})}
}

// Player is a game under test. A script that fails ends the test.
type Player struct {
	*testing.T
	*sim.World
	Engine *halfcell.Headless
}

// Hold runs ticks with exactly these actions held.
func (p Player) Hold(ticks int, actions ...input.Action) {
	p.Helper()
	err := p.Engine.Hold(ticks, actions...)
	if err != nil || len(p.Faults())+len(p.DrawingFaults()) > 0 {
		p.Fatal(err, p.Faults(), p.DrawingFaults())
	}
}

// Tap presses an action for one tick, and waits for it to take effect.
func (p Player) Tap(action input.Action) {
	p.Helper()
	p.Hold(1, action)
	p.Hold(10)
}

// Until holds actions until done, for twenty seconds at most.
func (p Player) Until(done func() bool, actions ...input.Action) {
	p.Helper()
	for ticks := 0; !done(); ticks++ {
		if ticks == 20*grid.TickRate {
			p.Fatalf("stuck in %s at %v:\n%s", p.StateName(p.Hero()), p.Hero().Pos, p.Engine.Screen())
		}
		p.Hold(1, actions...)
	}
}

// X returns the hero's column.
func (p Player) X() int { return p.Hero().Pos.X.Floor() }

// Pass goes to a column with some actions held, and does not stop.
func (p Player) Pass(x int, actions ...input.Action) {
	p.Helper()
	if x > p.X() {
		p.Until(func() bool { return p.X() >= x }, append(actions, input.Right)...)
	} else {
		p.Until(func() bool { return p.X() <= x }, append(actions, input.Left)...)
	}
}

// Walk goes to a column, and comes to rest.
func (p Player) Walk(x int) {
	p.Helper()
	p.Pass(x)
	p.Hold(15)
}

// Leap makes a full jump towards a column.
func (p Player) Leap(x int) {
	p.Helper()
	p.Pass(x, input.Jump)
	p.Until(p.Hero().Grounded, input.Jump)
	p.Hold(2)
}

// In returns a condition for Until: the hero is in a state.
func (p Player) In(state string) func() bool {
	return func() bool { return p.StateName(p.Hero()) == state }
}

// OnRow returns a condition for Until: the hero stands on a row.
func (p Player) OnRow(y int) func() bool {
	return func() bool { return p.Hero().Grounded() && p.Hero().Pos.Y == grid.Int(y) }
}

// Has returns a condition for Until: a counter is at least some value.
func (p Player) Has(counter string, least int64) func() bool {
	return func() bool {
		value, _ := p.Counter(counter)
		return value >= least
	}
}

// Sees returns a condition for Until: some text is on the screen.
func (p Player) Sees(text string) func() bool {
	return func() bool { return strings.Contains(p.Engine.Screen().String(), text) }
}

// Press runs a tick in which a key is typed.
func (p Player) Press(key input.Key) {
	p.Helper()
	err := p.Engine.Send(input.Press(key, 0))
	if err != nil {
		p.Fatal(err)
	}
}
