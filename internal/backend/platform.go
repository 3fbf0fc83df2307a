package backend

import (
	"context"
	"log/slog"
	"sync"

	"github.com/halfcell/halfcell/internal/audio"
	"github.com/halfcell/halfcell/internal/store"
)

// Platform is everything outside the engine that a run of a game uses.
type Platform struct {
	// Open opens the back end, which may tell the log what it finds. Each run calls it once.
	Open func(log *slog.Logger) (Backend, error)
	// PlaySound plays a mix until ctx ends, and is called on a goroutine of its own. Its error
	// goes only to the log. If it is nil the game is silent.
	PlaySound func(ctx context.Context, mixer *audio.Mixer, log *slog.Logger) error
	// Pictures is where screenshots and GIFs are saved. If it is nil they are turned off.
	Pictures store.Store
	// Ration is the game's share of a server. If it is nil the game has the machine to itself.
	Ration Ration
	// Scratch, if set, is shared by the games of a server, and lends each the memory in which a frame is
	// composed. That is then still in the processor's cache from another game's frame.
	Scratch *sync.Pool
}

type platformKey struct{}

// WithPlatform returns a context that makes halfcell.Run play on a platform, and leave the
// process's own screen, sound device, files and signals alone.
//
// The platform travels in the context because a field of halfcell.Options would be public, and so
// that it reaches Run through any function that passes its context on.
func WithPlatform(ctx context.Context, platform Platform) context.Context {
	return context.WithValue(ctx, platformKey{}, platform)
}

// PlatformOf returns the platform that WithPlatform put in a context, if there is one.
func PlatformOf(ctx context.Context) (Platform, bool) {
	platform, ok := ctx.Value(platformKey{}).(Platform)
	return platform, ok
}
