package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/level"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/testkit/soaktest"
)

// soak stands between the loop and the game. In each round it leads the game to every goal in
// turn, and leaves the user to do anything there for a while.
type soak struct {
	t        *testing.T
	game     *player.Player
	terminal *soakTerminal
	home     store.Home
	random   *rand.Rand
	releases bool
	stay     int // ticks at each goal
	isTimeUp atomic.Bool
	levels   []string
	original string // the hash of the pack without a mod

	goals   []string
	routes  map[string]route // to each goal
	left    []string         // the goals of this round
	scene   *halfcell.Scene  // as it was last drawn
	ticks   int
	began   int // the tick on which left[0] became the goal
	arrived int // and on which it was reached, or 0
	acted   int // the tick of the last input
	actAt   int // the tick on which the action is pressed, whatever keys it has by now
	action  input.Action
	done    bool

	seen            map[string]int // ticks on each screen, and in each level
	lastInputs      []string
	inputs, resizes int
	gauge           soaktest.Gauge
}

const (
	patience     = 30 * grid.TickRate  // after which a goal is given up, as when an edit has removed it
	lastPatience = 120 * grid.TickRate // for the way back to the game, which there must always be
)

func (s *soak) begin() {
	s.original = s.game.Pack().Hash()
	s.left = slices.Clone(s.goals)
}

// place is screen, but names the level where there is one.
func (s *soak) place() string {
	screen := s.screen()
	if screen == inGame && s.game.World() != nil {
		return "level " + s.game.World().LevelName()
	}
	return screen
}

func (s *soak) Tick(h *halfcell.Host, in input.State) error {
	s.ticks++
	if s.ticks == s.actAt {
		in.Held |= input.SetOf(s.action)
	}
	if s.arrived > 0 && s.random.IntN(300) == 0 {
		in.Events = append(in.Events, input.Press('c', input.Ctrl)) // from the terminal it might end the run
	}
	// The menu's Quit is passed over too: a leak shows only in one long run.
	err := s.game.Tick(h, in)
	if err != nil && err != halfcell.Quit {
		return err
	}
	if s.warmUp(h) {
		return nil
	}
	place := s.place()
	s.seen[place]++
	switch {
	case len(s.left) == 0:
		return s.endRound(h)
	case s.arrived == 0 && place == s.left[0]:
		s.arrived = s.ticks
		if s.random.IntN(20) == 0 {
			h.SetDisplay(soaktest.Pick(s.random, halfcell.KittyDisplay, halfcell.SixelDisplay))
		}
	case s.arrived > 0 && s.ticks > s.arrived+s.stay:
		s.nextGoal(h)
	case s.arrived == 0 && s.ticks > s.began+patience:
		s.seen["(gave up on "+s.left[0]+")"] += patience
		s.nextGoal(h)
	}
	return nil
}

func (s *soak) nextGoal(h *halfcell.Host) {
	s.left, s.began, s.arrived = s.left[1:], s.ticks, 0
	s.terminal.resize(grid.Pt(80, 25))
	s.terminal.send("\x1b[O\x1b[I") // lets go of every key
	h.SetDisplay(halfcell.TextDisplay)
	if s.random.IntN(40) == 0 {
		soaktest.Pick(s.random, h.SaveScreenshot, h.SaveScreenshot, h.SaveGIF)()
	}
}

// warmUp shows the largest window on each display, and reports whether it is still doing so. A
// display keeps its buffers, and their growing in a late round would look like a leak.
func (s *soak) warmUp(h *halfcell.Host) bool {
	const ticksEach = 15
	displays := [...]halfcell.Display{halfcell.KittyDisplay, halfcell.SixelDisplay, halfcell.TextDisplay}
	if *soakTime == 0 || s.ticks > len(displays)*ticksEach {
		return false
	}
	if s.ticks == len(displays)*ticksEach {
		s.terminal.resize(grid.Pt(80, 25))
		return false
	}
	s.terminal.resize(grid.Pt(soaktest.MostColumns, soaktest.MostRows))
	h.SetDisplay(displays[s.ticks/ticksEach])
	return true
}

// endRound takes the edits back, and measures once the original game is playing with the debugger off.
func (s *soak) endRound(h *halfcell.Host) error {
	if s.ticks > s.began+lastPatience {
		shown := halfcell.NewHeadless(s.game, h.Size(), halfcell.Options{}).Screen()
		return fmt.Errorf("there is no way back to the game from %s:\n%s", s.place(), shown)
	}
	if s.screen() != inGame || s.playerField("debugging").IsValid() {
		return nil
	}
	s.done = s.isTimeUp.Load()
	if !s.done {
		for _, dir := range []string{s.home.ModDir(s.game.Pack().ID), s.home.RecoveryDir()} {
			err := os.RemoveAll(dir)
			if err != nil {
				return err
			}
		}
		if s.game.Pack().Hash() != s.original {
			return nil
		}
	}
	s.gauge.Measure()
	if s.done {
		return halfcell.Quit
	}
	s.left, s.began = slices.Clone(s.goals), s.ticks
	s.random.Shuffle(len(s.left), reflect.Swapper(s.left))
	return nil
}

// Draw is where the user acts, having seen what the last input did.
func (s *soak) Draw(scene *halfcell.Scene) {
	s.game.Draw(scene)
	s.scene = scene
	if s.ticks < s.acted+3 || s.ticks <= s.actAt+4 {
		return
	}
	s.acted = s.ticks + soaktest.Pick(s.random, 0, 0, 0, 0, 3, 3, 15) // at a steady pace a key counts as held
	screen := s.screen()
	switch {
	case strings.HasSuffix(screen, ": files"): // which could lead out of the scratch folder
		s.send(soaktest.Esc)
	case len(s.left) == 0 && s.playerField("debugging").IsValid() && !strings.HasSuffix(screen, "debugger"):
		s.headFor("debugger") // to turn it off
	case len(s.left) == 0 && screen != inGame:
		s.leave()
	case len(s.left) == 0:
	case s.arrived == 0:
		s.headFor(s.left[0])
	default:
		s.fiddle()
	}
}

// headFor takes the next step towards a goal. If no route to it starts here, that is towards the game.
func (s *soak) headFor(goal string) {
	screen := s.screen()
	if screen != inGame && s.random.IntN(60) == 0 { // the way may be barred, as in an editor whose file is locked
		s.leave()
		return
	}
	for next := goal; next != inGame; next = s.routes[next].from {
		if s.routes[next].from == screen {
			s.routes[next].try()
			return
		}
	}
	if screen != inGame {
		s.leave()
	}
}

func (s *soak) leave() { s.send(soaktest.Pick(s.random, waysOut(s.screen())...)) }

// fiddle does something at random, but goes back to the goal before long if that has led away from it.
func (s *soak) fiddle() {
	r := s.random
	screen := s.screen()
	inLevel := screen == inGame && s.game.World() != nil
	hasStrayed := !strings.HasPrefix(s.place(), s.left[0])
	switch {
	case r.IntN(60) == 0:
		s.resizes++
		s.terminal.resize(soaktest.Size(r))
	case inLevel && r.IntN(30) == 0:
		counter := soaktest.Pick(r, s.game.World().Pack().Counters()...)
		s.game.World().SetCounter(counter, soaktest.Pick[int64](r, 0, 1, 1, 3, 5, 50))
		s.visit(func(level.Zone) bool { return true }, func(level.Actor) bool { return true })
	case hasStrayed && r.IntN(3) == 0:
		s.headFor(s.left[0])
	default:
		s.inputs++
		s.send(soaktest.Input(r, s.scene.Size(), s.releases))
	}
}

// actSoon presses an action once the hero has had time to settle.
func (s *soak) actSoon(action input.Action) { s.action, s.actAt = action, s.ticks+10 }

func (s *soak) send(keys string) {
	const kept = 40
	s.lastInputs = append(s.lastInputs, fmt.Sprintf("tick %d, %s: %q", s.ticks, s.place(), keys))
	s.lastInputs = s.lastInputs[max(len(s.lastInputs)-kept, 0):]
	s.terminal.send(keys)
}

func (s *soak) logLastInputsUnlessDone() {
	if !s.done {
		s.t.Logf("the last inputs were:\n%s", strings.Join(s.lastInputs, "\n"))
	}
}
