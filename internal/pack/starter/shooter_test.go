package starter

import (
	"io/fs"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
	"github.com/halfcell/halfcell/internal/sim/motion"
	"github.com/halfcell/halfcell/internal/testkit/playtest"
)

// watchman plays the shooter.
type watchman struct {
	playtest.Player
	actions map[string]input.Action
	corner  int // the one of patrol that he is making for
}

// patrol is a round of the shooter's fountain.
var patrol = [...]grid.Vec{grid.At(49, 15), grid.At(49, 8), grid.At(30, 8), grid.At(30, 15)}

func startShooter(t *testing.T, seed uint64) *watchman {
	t.Helper()
	files, err := fs.Sub(games, gamesFolder+"/shooter")
	if err != nil {
		t.Fatal(err)
	}
	pack := playtest.Load(t, files, sim.Extensions{})
	game, err := player.New(pack, player.Options{SkipTitle: true, NoLessons: true, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	engine := halfcell.NewHeadless(game, grid.Pt(80, 24), halfcell.Options{})
	w := &watchman{Player: playtest.Player{T: t, World: game.World(), Engine: engine}, actions: map[string]input.Action{}}
	for action, name := range pack.Compiled.Bindings().Names() {
		w.actions[name] = input.Action(action)
	}
	return w
}

func (w *watchman) count(counter string) int64 {
	value, _ := w.Counter(counter)
	return value
}

// nearest returns the nearest actor of some kinds, or nil.
func (w *watchman) nearest(kinds ...string) (found *sim.Actor) {
	distance := func(a *sim.Actor) grid.Fixed { return motion.Distance(a.Pos.Sub(w.Hero().Pos)) }
	for a := range w.Actors() {
		for _, kind := range kinds {
			if w.Inspect(a).Kind == kind && (found == nil || distance(a) < distance(found)) {
				found = a
			}
		}
	}
	return found
}

// steps returns the directions that take him on round his patrol.
func (w *watchman) steps() (held input.Actions) {
	gap := patrol[w.corner].Sub(w.Hero().Centre())
	if motion.Distance(gap) < 4*grid.One {
		w.corner = (w.corner + 1) % len(patrol)
	}
	for action, isNeeded := range [...]bool{
		input.Left: gap.X < -grid.One, input.Right: gap.X > grid.One,
		input.Up: gap.Y < -grid.One/2, input.Down: gap.Y > grid.One/2,
	} {
		if isNeeded {
			held |= input.SetOf(input.Action(action))
		}
	}
	return held
}

// step runs a tick.
func (w *watchman) step(held input.Actions, events ...input.Event) {
	w.Helper()
	err := w.Engine.Step(input.State{Buttons: w.Buttons().Next(held), Events: events})
	if err != nil || len(w.Faults()) > 0 {
		w.Fatal(err, w.Faults())
	}
}

// click presses and lets go of a button of the mouse over a cell of the yard, which is under the HUD's row.
func click(button input.Button, cell grid.Point) []input.Event {
	at := cell.Add(grid.Pt(0, 1))
	return []input.Event{{Kind: input.MouseDown, Button: button, At: at}, {Kind: input.MouseUp, Button: button, At: at}}
}

// holdOut patrols until the ending, and attacks the nearest foe six times a second.
func (w *watchman) holdOut(attack func(foe *sim.Actor)) {
	w.Helper()
	const ticksToReact = 10
	for range 6 * 60 * grid.TickRate / ticksToReact {
		for range ticksToReact - 1 {
			w.step(w.steps())
		}
		foe := w.nearest("mite", "spitter", "brute")
		if foe != nil {
			attack(foe)
		} else if w.Sees("The sun is up")() {
			w.Logf("%d seconds, health %d, score %d", w.Ticks()/grid.TickRate, w.count("health"), w.count("score"))
			w.Hold(1) // for the drawings' faults
			return
		}
	}
	w.Fatalf("the night has not ended:\n%s", w.Engine.Screen())
}

// everyFoe is the score for all the foes of the five waves.
const everyFoe = 50*10 + 12*30 + 4*100

func TestTheShooterCanBeWonWithTheMouse(t *testing.T) {
	w := startShooter(t, 1)
	w.holdOut(func(foe *sim.Actor) {
		w.step(w.steps(), append(click(input.RightButton, foe.Cell()), click(input.LeftButton, foe.Cell())...)...)
	})
	if w.count("score") < everyFoe {
		t.Errorf("the score is %d", w.count("score"))
	}
}

func TestTheShooterCanBeWonWithTapsOfKeys(t *testing.T) {
	w := startShooter(t, 2)
	sides := [...]string{"fire_right", "fire_down", "fire_left", "fire_up"}
	w.holdOut(func(foe *sim.Actor) {
		side := (motion.Bearing(foe.Centre().Sub(w.Hero().Centre())) + 45) / 90 % 4
		w.step(w.steps() | input.SetOf(w.actions[sides[side]], w.actions["bomb"]))
	})
	if w.count("score") < everyFoe {
		t.Errorf("the score is %d", w.count("score"))
	}
}

func TestAnIdleWatchmanFallsAndTheWaveStartsAgain(t *testing.T) {
	w := startShooter(t, 1)
	w.Until(func() bool { return w.count("health") <= 40 })
	w.Until(w.Has("alarm", 1))
	if w.count("health") != 100 || w.count("round") != 0 || w.nearest("mite") != nil {
		t.Errorf("the game has not started again:\n%s", w.Engine.Screen())
	}
}

func TestAShotSetsOffAKegAndTheHeroPushesACrate(t *testing.T) {
	w := startShooter(t, 1)
	w.Hold(1)
	keg := w.nearest("keg")
	id := keg.ID()
	w.step(0, click(input.LeftButton, keg.Cell())...)
	w.Until(func() bool { return w.Actor(id) == nil && w.nearest("blast") != nil })

	w = startShooter(t, 1)
	crate := w.nearest("crate")
	from := crate.Pos
	w.Pass(31)
	w.Until(func() bool { return w.Hero().Pos.Y < from.Y+grid.One }, input.Up)
	w.Until(func() bool { return crate.Pos.X < from.X-5*grid.One }, input.Left)
}
