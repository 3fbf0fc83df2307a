package web

import (
	"context"
	"log/slog"
	"slices"
	"syscall/js"

	"github.com/halfcell/halfcell/internal/audio"
)

// playSound gives script/sound.js as many frames as it asks for, unless they would all be silent.
func playSound(ctx context.Context, mixer *audio.Mixer, _ *slog.Logger) error {
	var frames []audio.Frame
	withdraw := Offer("wantSamples", func(args []js.Value) {
		if !mixer.Audible() {
			return
		}
		count := args[0].Int()
		frames = slices.Grow(frames[:0], count)[:count]
		mixer.Read(frames)
		Call("playSamples", address(frames), count)
	})
	defer withdraw()
	<-ctx.Done()
	return nil
}
