//go:build darwin || windows

package device

import (
	"context"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/halfcell/halfcell/internal/audio"
)

// output plays through oto. That opens the device only once in a process, so any later game in
// the same process is silent.
func output(ctx context.Context, s *stream) error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      audio.Rate,
		ChannelCount:    1,
		Format:          oto.FormatSignedInt16LE,
		BufferSize:      latency * 2 / 3,
		ApplicationName: "Halfcell",
	})
	if err != nil {
		return err
	}
	<-ready
	err = device.Err()
	if err != nil {
		return err
	}
	playback := device.NewPlayer(s)
	defer playback.PauseAndStopReading()
	playback.SetBufferSize(bytesIn(latency))
	playback.Play()
	for {
		awaitQuiet(ctx, s.mixer)
		err = device.Suspend()
		if err != nil {
			return err
		}
		audible := s.mixer.Await(ctx)
		if !audible {
			return nil
		}
		err = device.Resume()
		if err != nil {
			return err
		}
	}
}

// awaitQuiet waits until the mix is silent at two checks in a row, or ctx ends.
func awaitQuiet(ctx context.Context, mixer *audio.Mixer) {
	wasQuiet := false
	for {
		select {
		case <-ctx.Done():
			return
		case <-mixer.Woken():
			wasQuiet = false
		case <-time.After(linger):
			quiet := !mixer.Audible()
			if quiet && wasQuiet {
				return
			}
			wasQuiet = quiet
		}
	}
}
