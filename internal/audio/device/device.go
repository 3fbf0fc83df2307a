// Package device plays a mix on this machine's sound device. A build tag chooses the driver:
// pulse.go, oto.go, or none.go for the browser and any other system. Each defines output.
package device

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/halfcell/halfcell/internal/audio"
)

const (
	// latency is how much sound the device is asked to hold, and so how late a new effect is heard.
	latency = 25 * time.Millisecond
	// linger is how long the device keeps running after the last sound, so that it does not
	// stop and start between one jump and the next.
	linger = 3 * time.Second
)

// Play plays the mix until ctx ends or the device fails, so it belongs on a goroutine of its own.
// It opens the device at the first sound, and sleeps through silence. Troubles that pass go to log.
func Play(ctx context.Context, mixer *audio.Mixer, log *slog.Logger) error {
	audible := mixer.Await(ctx)
	if !audible {
		return nil
	}
	return output(ctx, &stream{mixer: mixer}, log)
}

// stream is a mix as the bytes of little-endian samples, left and right in turn.
type stream struct {
	mixer  *audio.Mixer
	frames []audio.Frame
}

// Read implements io.Reader, and never ends. It gives only whole frames.
func (s *stream) Read(b []byte) (int, error) {
	count := len(b) / audio.FrameSize
	s.frames = slices.Grow(s.frames[:0], count)[:count]
	s.mixer.Read(s.frames)
	filled := audio.AppendFrames(b[:0], s.frames)
	return len(filled), nil
}

// bytesIn returns the size of a length of the stream.
func bytesIn(d time.Duration) int { return int(d*audio.Rate/time.Second) * audio.FrameSize }
