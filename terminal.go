//go:build !js

package halfcell

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/audio/device"
	"github.com/halfcell/halfcell/internal/backend"
	"github.com/halfcell/halfcell/internal/store"
	"github.com/halfcell/halfcell/internal/term"
)

var errNoTerminal = term.ErrNoTerminal

// runInTerminal is runOn for Options.Terminal or, without that, the process's own terminal.
func runInTerminal(ctx context.Context, game Game, options Options) error {
	host := newHost(options)
	if options.Terminal != nil {
		return runOn(ctx, ctx.Done(), terminalPlatform(host), game, host)
	}
	playing, stopCatching := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stopCatching()
	// Signals kill again a second after the first, so a game that is stuck in a tick can be ended.
	context.AfterFunc(playing, func() { time.AfterFunc(time.Second, stopCatching) })
	return runOn(ctx, playing.Done(), terminalPlatform(host), game, host)
}

// terminalPlatform returns a terminal, and as much of this machine as its player should have.
func terminalPlatform(host *Host) backend.Platform {
	options := host.options
	platform := backend.Platform{PlaySound: device.Play, Pictures: store.Disk{}}
	platform.Open = func(log *slog.Logger) (backend.Backend, error) {
		onPrint := func(text string) { host.book().AddPrinted(text, log) }
		return term.Open(term.Config{Link: options.Terminal, Log: log, OnPrint: onPrint})
	}
	overSSH := os.Getenv("SSH_CONNECTION") != "" || os.Getenv("SSH_TTY") != ""
	if options.Terminal != nil || overSSH {
		platform.PlaySound = refuseSound
	}
	if options.Terminal != nil && options.PictureDir == "" {
		platform.Pictures = nil // a stranger at a far terminal could fill the disk
	}
	return platform
}

// refuseSound stands in for the sound device when the player would not hear it.
func refuseSound(context.Context, *audio.Mixer, *slog.Logger) error {
	return errors.New("the terminal is remote")
}
