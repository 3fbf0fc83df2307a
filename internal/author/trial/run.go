package trial

import (
	"cmp"
	"errors"
	"slices"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/internal/format/syntax"
	"github.com/halfcell/halfcell/internal/guest/hatch"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/store"
)

// Options says how a test is played.
type Options struct {
	NewGame player.NewGame // makes a game that is written in Go, and is nil for a pack
	// RewritesScreens has a screen that differs, or has no rows, go into the Result and fail no test.
	RewritesScreens bool
}

// Result is what came of a test.
type Result struct {
	Ticks      int         // that were played
	Failure    *Failure    // nil if it has passed
	NewScreens []NewScreen // only of a test that has passed
}

// Failure is the first thing that went wrong in a test.
type Failure struct {
	Problem *syntax.Diagnostic // at a line of the test
	Fault   error              // of the game's script or code, if that is what went wrong
	Hero    string             // where it was, as the facts that say so, or ""
	Log     []string           // the last lines that scripts wrote with LOG

	// The rows of the screen, or of the part that was compared. Expected is nil unless they differed.
	Expected, Found []string
}

// keptLogLines is the length of a Failure's Log.
const keptLogLines = 10

// Run plays the test. It touches no file of the player's, and gives the same result every time.
func (t *Test) Run(options Options) Result {
	s, err := t.start(options)
	if err != nil {
		return Result{Failure: &Failure{Problem: placed(err, t.at)}}
	}
	defer s.game.Close() // it has nothing to keep
	var log []string
	s.game.SetLog(func(line string) { log = append(log[max(len(log)-keptLogLines+1, 0):], line) })

	finish := step{at: t.at, do: (*sitting).finish}
	for _, step := range append(slices.Clip(t.steps), finish) {
		err := step.do(s)
		if err != nil {
			failure := s.explain(err, step.at)
			failure.Log = log
			return Result{Ticks: s.tick, Failure: failure}
		}
	}
	return Result{Ticks: s.tick, NewScreens: s.newScreens}
}

func (t *Test) start(options Options) (*sitting, error) {
	s := &sitting{watches: slices.Clone(t.watches), rewritesScreens: options.RewritesScreens}
	played := player.Options{
		NewGame:   options.NewGame,
		SkipTitle: true,
		Level:     t.level,
		Language:  t.language,
		Store:     &store.Memory{},
	}
	if t.seed != nil {
		played.Seed = *t.seed
	}
	var recordedSize grid.Point
	if t.replay != nil {
		replay, err := t.replay.load(t.pack)
		if err != nil {
			return nil, err
		}
		if t.seed != nil {
			replay.Seed = *t.seed
		}
		replay.Level = cmp.Or(t.level, replay.Level)
		played.Language = cmp.Or(t.language, replay.Language)
		played.Replay = replay
		recordedSize = replay.StepAt(0).View
		s.replayTicks = replay.Ticks()
	}
	var err error
	s.game, err = player.New(t.pack, played)
	if err != nil {
		return nil, err
	}
	s.runner = halfcell.NewHeadless(s.game, t.screenSize(recordedSize), halfcell.Options{MaxView: t.pack.MaxView})
	hatch.OfHost(s.runner.Host()).IsRendering = true // so that the engine's hints and notices stay off the screen
	return s, nil
}

// placed returns the diagnostic of an error, at a place if it has none of its own.
func placed(err error, at syntax.Span) *syntax.Diagnostic {
	problem := syntax.DiagnosticOf(err)
	return problem.At(cmp.Or(problem.Span, at))
}

// explain returns the failure for an error that came up at a line of the test.
func (s *sitting) explain(err error, at syntax.Span) *Failure {
	failure := &Failure{Problem: placed(err, at), Found: rowsOf(s.screen())}
	if err == s.fault() {
		failure.Problem = at.Errorf(syntax.ScriptFault, "at tick %d, the game failed", s.tick)
		failure.Fault = err
	}
	differing, isOfScreen := errors.AsType[*screenMismatch](err)
	if isOfScreen {
		failure.Expected, failure.Found = differing.expected, differing.found
	}
	hero, err := s.hero()
	if err == nil {
		failure.Hero = hero.String()
	}
	return failure
}
