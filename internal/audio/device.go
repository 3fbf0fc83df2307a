package audio

import (
	"context"
	"slices"
	"time"
)

const (
	// latency is how far the mix runs ahead of what is heard.
	latency = 60 * time.Millisecond
	// linger is how long the device keeps running after the last sound, so that it does not
	// stop and start between one jump and the next.
	linger = 3 * time.Second
)

// Output plays the mix on the sound device until ctx ends or the device fails, so it belongs
// on a goroutine of its own. It opens the device at the first sound, and sleeps through silence.
func (m *Mixer) Output(ctx context.Context) error {
	if !m.await(ctx) {
		return nil
	}
	return output(ctx, &stream{mixer: m})
}

// await waits until there is something to hear, and reports false if ctx ends first.
func (m *Mixer) await(ctx context.Context) bool {
	for !m.Audible() && ctx.Err() == nil {
		select {
		case <-m.wake:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

// stream is a mix as the bytes of little-endian samples.
type stream struct {
	mixer   *Mixer
	samples []int16
}

// Read implements io.Reader, and never ends.
func (s *stream) Read(b []byte) (int, error) {
	n := len(b) / sampleSize
	s.samples = slices.Grow(s.samples[:0], n)[:n]
	s.mixer.Read(s.samples)
	return len(appendSamples(b[:0], s.samples)), nil
}

// bytesIn returns the size of a length of the stream.
func bytesIn(d time.Duration) int { return int(d*Rate/time.Second) * sampleSize }
