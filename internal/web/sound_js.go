package web

import (
	"context"
	"log/slog"
	"slices"
	"syscall/js"

	"github.com/halfcell/halfcell/internal/audio"
)

// playSound gives script/sound.js as many samples as it asks for, unless they would all be silent.
func playSound(ctx context.Context, mixer *audio.Mixer, _ *slog.Logger) error {
	var samples []int16
	withdraw := Offer("wantSamples", func(args []js.Value) {
		if !mixer.Audible() {
			return
		}
		count := args[0].Int()
		samples = slices.Grow(samples[:0], count)[:count]
		mixer.Read(samples)
		Call("playSamples", address(samples), count)
	})
	defer withdraw()
	<-ctx.Done()
	return nil
}
