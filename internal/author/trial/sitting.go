package trial

import (
	"errors"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/format/scenario"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/sim"
)

// drawEvery is the most ticks between two frames. Drawing is by far the slower half of a game, but a
// drawing's script can fail only when it runs.
const drawEvery = 30

// sitting is the game that one test plays.
type sitting struct {
	game   *player.Player
	runner *halfcell.Headless

	tick        int // the number that have been played
	buttons     input.Buttons
	replayTicks int
	hasQuit     bool
	watches     []watch // that are not settled

	shown   grid.Grid
	isDrawn bool // shown is the screen as it is now

	rewritesScreens bool
	newScreens      []NewScreen
}

// hold plays a tick with just some actions held.
func (s *sitting) hold(actions input.Actions) error {
	return s.play(input.State{Buttons: input.Buttons{Held: actions}})
}

// strike plays the two ticks of a press. What is held from the line before is first let go, or it would
// not be pressed.
func (s *sitting) strike(down, up input.State) error {
	ticks := []input.State{down, up}
	if s.buttons.Held&down.Held != 0 {
		ticks = []input.State{{}, down, up}
	}
	for _, in := range ticks {
		err := s.play(in)
		if err != nil {
			return err
		}
	}
	return nil
}

// play plays a tick, and returns the first thing that goes wrong on it. A game that has quit stays as it was.
func (s *sitting) play(in input.State) error {
	if s.tick == 0 {
		err := s.watch()
		if err != nil {
			return err
		}
	}
	if s.tick == scenario.MaxTicks {
		return syntax.Span{}.Errorf(syntax.OverLimit, "the test is past the limit of %d ticks", scenario.MaxTicks)
	}
	s.buttons = s.buttons.Next(in.Held)
	in.Buttons = s.buttons
	s.tick++
	if !s.hasQuit {
		s.isDrawn = false
		err := s.runner.Step(in)
		s.hasQuit = errors.Is(err, halfcell.Quit)
		if err != nil && !s.hasQuit {
			return err
		}
	}
	if s.tick%drawEvery == firstTick {
		s.screen()
	}
	err := s.fault()
	if err != nil {
		return err
	}
	return s.watch()
}

// watch lets the watches look at the game, and drops those that are settled or over.
func (s *sitting) watch() error {
	for i := 0; i < len(s.watches); i++ {
		w := s.watches[i]
		if s.tick < w.from {
			continue
		}
		isSettled, err := w.look(s)
		if err != nil {
			return err
		}
		if isSettled || s.tick >= w.until {
			s.watches = slices.Delete(s.watches, i, i+1)
			i--
		}
	}
	return nil
}

// finish plays on, with nothing held, for as long as a watch needs.
func (s *sitting) finish() error {
	var err error
	if s.tick == 0 {
		err = s.watch()
	}
	needsMore := func(w watch) bool { return w.needs > s.tick }
	for err == nil && slices.ContainsFunc(s.watches, needsMore) {
		err = s.hold(0)
	}
	if err != nil {
		return err
	}
	s.screen()
	return s.fault()
}

// fault returns the first failure of the game's own scripts or code, or nil.
func (s *sitting) fault() error {
	w := s.game.World()
	switch {
	case w == nil:
		return s.game.Fault()
	case len(w.Faults()) > 0:
		return w.Faults()[0]
	case len(w.DrawingFaults()) > 0:
		return w.DrawingFaults()[0]
	}
	return nil
}

// screen returns what the game shows now.
func (s *sitting) screen() grid.Grid {
	if !s.isDrawn {
		s.shown = s.runner.Screen()
		s.isDrawn = true
	}
	return s.shown
}

// part returns a part of the screen.
func (s *sitting) part(area grid.Rect) (grid.Grid, error) {
	size := s.screen().Size()
	if !area.In(grid.Rect{Max: size}) {
		return grid.Grid{}, syntax.Invalid("this is outside the screen, which is %dx%d", size.X, size.Y)
	}
	return s.screen().View(area), nil
}

// bindings returns the game's keys as they are now.
func (s *sitting) bindings() input.Bindings {
	bound := hatch.OfHost(s.runner.Host()).Bindings
	if bound == nil {
		return s.game.Pack().Compiled.Bindings()
	}
	return bound
}

func (s *sitting) hasEnded() bool { return s.hasQuit || s.game.HasEnded() }

// world returns the world of a pack's game.
func (s *sitting) world() (*sim.World, error) {
	w := s.game.World()
	if w == nil {
		return nil, syntax.Invalid("the game has gone back to its title screen")
	}
	return w, nil
}

// worldToChange is world for a step that changes it between two ticks.
func (s *sitting) worldToChange() (*sim.World, error) {
	s.isDrawn = false
	return s.world()
}

func (s *sitting) counter(name string) (int64, error) {
	if s.game.Pack().Go {
		counters := s.game.Status().Counters
		value, exists := counters[name]
		if !exists {
			return 0, syntax.Name{Text: name}.Unknown("counter", syntax.Names(counters)).Advise(reporterAdvice)
		}
		return int64(value), nil
	}
	w, err := s.world()
	if err != nil {
		return 0, err
	}
	value, _ := w.Counter(name) // the name was checked as the test was read
	return value, nil
}

const reporterAdvice = "a game that is written in Go tells of it in its method Status, from the first tick on"

// standing is where the hero is, and what it is doing.
type standing struct {
	level, state string
	at           grid.Vec
}

func (s *sitting) hero() (standing, error) {
	if s.game.Pack().Go {
		status := s.game.Status()
		if status.State == "" {
			return standing{}, syntax.Invalid("there is no hero").Advise(reporterAdvice)
		}
		return standing{level: status.Level, state: status.State, at: status.Hero}, nil
	}
	w, err := s.world()
	if err != nil {
		return standing{}, err
	}
	return standing{level: w.LevelName(), state: w.StateName(w.Hero()), at: w.Hero().Pos}, nil
}
