package halfcell

import (
	"cmp"
	"context"
	"errors"

	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/capture"
)

// ErrNoTerminal is what Run returns, perhaps wrapped, when standard output is not a terminal.
var ErrNoTerminal = errNoTerminal

// Run plays a game in the terminal, at 60 ticks a second, and restores the terminal however
// the game ends. A terminal that is slow gets fewer frames, never fewer ticks.
//
// Run returns nil when the game returns Quit, the player presses Ctrl+C, the terminal is
// closed, or the process is told to end by SIGINT, SIGTERM or SIGHUP. Otherwise it returns the
// game's error or the context's. With Options.Terminal it leaves signals alone.
//
// If the standard logger or slog's default one prints to the process's terminal, what it prints while
// the game has that terminal goes to the pane of Host.Log, and is printed when the game ends. With
// Options.Terminal those loggers are left alone, since the process may be running many games.
func Run(ctx context.Context, game Game, options Options) error {
	platform, ok := backend.PlatformOf(ctx)
	if !ok {
		return runInTerminal(ctx, game, options)
	}
	return runOn(ctx, ctx.Done(), platform, game, newHost(options))
}

// runOn plays a game on a platform, and returns what Run does. The game ends when stop is closed,
// which must be no later than when ctx ends.
func runOn(ctx context.Context, stop <-chan struct{}, platform backend.Platform, game Game, host *Host) (err error) {
	opened, err := platform.Open(host.options.Log)
	if err != nil {
		return err
	}
	host.recorder = capture.Recorder{Files: platform.Pictures, Dir: cmp.Or(host.options.PictureDir, ".")}
	running := &loop{game: game, host: host, backend: opened}
	running.ration = platform.Ration
	running.scratch = platform.Scratch
	defer running.setResting(false)
	// Saving a GIF can take seconds, so the player has the screen back first.
	defer func() { err = cmp.Or(err, running.finishPictures()) }()
	defer opened.Close()

	sounding, silence := context.WithCancel(ctx)
	defer silence()
	host.startSound(sounding, platform)

	err = running.run(stop)
	if err == nil || errors.Is(err, Quit) || errors.Is(err, backend.ErrGone) {
		return ctx.Err()
	}
	return err
}
