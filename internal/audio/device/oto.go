//go:build darwin || windows

package device

import (
	"context"
	"io"
	"log/slog"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/halfcell/halfcell/internal/audio"
)

// Besides the device's buffer, oto's player has one, which it tops up whenever that is below its size.
// It asks for the whole size again each time, so it would hold nearly double if it were given that.
const (
	playerBuffer = 20 * time.Millisecond // two of the periods in which a device takes sound
	topUp        = 5 * time.Millisecond
)

// inSips is a reader that gives no more than topUp at a time.
type inSips struct{ whole io.Reader }

func (r inSips) Read(b []byte) (int, error) { return r.whole.Read(b[:min(len(b), bytesIn(topUp))]) }

// output plays through oto. That opens the device only once in a process, so any later game in
// the same process is silent.
func output(ctx context.Context, s *stream, _ *slog.Logger) error {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      audio.Rate,
		ChannelCount:    2,
		Format:          oto.FormatSignedInt16LE,
		BufferSize:      latency,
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
	playback := device.NewPlayer(inSips{s})
	defer playback.PauseAndStopReading()
	playback.SetBufferSize(bytesIn(playerBuffer))
	playback.Play()
	for {
		err = awaitQuiet(ctx, s.mixer, device)
		if err != nil {
			return err
		}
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

// awaitQuiet waits until the mix is silent at two checks in a row, or ctx ends, or the device fails.
func awaitQuiet(ctx context.Context, mixer *audio.Mixer, device *oto.Context) error {
	wasQuiet := false
	for device.Err() == nil {
		select {
		case <-ctx.Done():
			return nil
		case <-mixer.Woken():
			wasQuiet = false
		case <-time.After(linger):
			quiet := !mixer.Audible()
			if quiet && wasQuiet {
				return nil
			}
			wasQuiet = quiet
		}
	}
	return device.Err()
}
