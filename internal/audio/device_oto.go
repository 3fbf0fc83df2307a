//go:build darwin || windows

package audio

import (
	"context"
	"time"

	"github.com/ebitengine/oto/v3"
)

// output plays through oto, which opens the device only once in a process: any later game
// in the same one is silent.
func output(ctx context.Context, s *stream) error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: Rate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: latency * 2 / 3, ApplicationName: "Halfcell",
	})
	if err != nil {
		return err
	}
	if <-ready; device.Err() != nil {
		return device.Err()
	}
	player := device.NewPlayer(s)
	defer player.PauseAndStopReading()
	player.SetBufferSize(bytesIn(latency))
	player.Play()
	for {
		awaitQuiet(ctx, s.mixer)
		if err := device.Suspend(); err != nil || !s.mixer.await(ctx) {
			return err
		}
		if err := device.Resume(); err != nil {
			return err
		}
	}
}

// awaitQuiet waits until the mix has been silent for a while, or ctx ends.
func awaitQuiet(ctx context.Context, m *Mixer) {
	for quiet := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-m.wake:
			quiet = false
		case <-time.After(linger):
			was := quiet
			if quiet = !m.Audible(); quiet && was {
				return
			}
		}
	}
}
