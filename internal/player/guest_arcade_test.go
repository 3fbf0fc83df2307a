package player_test

import (
	"errors"
	"log/slog"
	"strings"
	"testing"

	"github.com/halfcell/halfcell"
	"github.com/halfcell/halfcell/grid"
	"github.com/halfcell/halfcell/input"
	"github.com/halfcell/halfcell/internal/player"
	"github.com/halfcell/halfcell/internal/testkit"
)

// newQuitter returns a probe that logs each jump, and goes back to the title when it fires.
func newQuitter() *probe {
	return &probe{onTick: func(h *halfcell.Host, in input.State) error {
		if in.Tapped(input.Jump) {
			h.Log().Info("jumped")
		}
		if in.Tapped(input.Fire) {
			return halfcell.Quit
		}
		return nil
	}}
}

func TestWithNoContinueEachPlayHasTheSaveAndASeedOfItsOwn(t *testing.T) {
	s := newShelf(t)
	options := s.options()
	var drawn uint64
	options.DrawSeed = func() uint64 {
		drawn++
		return drawn
	}
	loaded := probeAssets(t, "pack.toml", probeManifest+"fresh_seed = true\nno_continue = true\n")
	for i, want := range []string{"a", "aa"} {
		g := newDiarist(1)
		v := g.visit(t, loaded, options)
		v.choose(t, "Play")
		v.Presses('a')
		testkit.Check(t, v.shell.Close())
		if g.assets.Seed() != uint64(i+1) || g.typed != want {
			t.Errorf("in play %d the seed is %d, and the progress %q", i+1, g.assets.Seed(), g.typed)
		}
	}

	refuser := &probe{onStart: func(*halfcell.Host) error { return errors.New("too new") }}
	v := refuser.visit(t, loaded, options)
	v.choose(t, "Play")
	v.Holds(1)
	v.Sees("New game")
}

func TestAGameOfTapsHasNoRunningSetting(t *testing.T) {
	for manifest, want := range map[string]bool{"": true, "taps_only = true\n": false} {
		v := (&probe{}).visit(t, probeAssets(t, "pack.toml", probeManifest+manifest), pastTheTitle)
		v.Presses(input.KeyEsc)
		testkit.Check(t, v.Step(input.State{Buttons: input.Buttons{Inferred: 100}}))
		v.Sees("Paused")
		if v.shows("Running") != want {
			t.Errorf("with %q the menu is:\n%s", manifest, v.Screen())
		}
	}
}

func TestAGoGamesRecordingIsOfItsLatestPlay(t *testing.T) {
	var recording input.Replay
	v := newQuitter().visit(t, probeAssets(t), player.Options{Record: &recording})
	for _, ticks := range []int{50, 20} {
		v.choose(t, "Play")
		v.Holds(ticks)
		v.Presses('x')
		if recording.Ticks() != ticks+1 {
			t.Errorf("after a play of %d ticks the recording has %d", ticks+1, recording.Ticks())
		}
	}
}

func TestAGoGamesLogLeavesOutTheTicksOfTheTitleAndOfPauses(t *testing.T) {
	shell, err := player.New(probeAssets(t), player.Options{NewGame: newQuitter().start})
	testkit.Check(t, err)
	var log strings.Builder
	options := halfcell.Options{Log: slog.New(slog.NewTextHandler(&log, nil))}
	run := halfcell.NewHeadless(shell, grid.Pt(80, 24), options)
	for _, key := range []input.Key{input.KeyEnter, input.KeyEsc, input.KeyEsc, ' '} {
		testkit.Check(t, run.Hold(10))
		testkit.Check(t, run.Send(input.Press(key, 0)))
	}
	if !strings.Contains(log.String(), "msg=jumped tick=22\n") {
		t.Errorf("the log is:\n%s", &log)
	}
}
