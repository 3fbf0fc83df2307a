//go:build unix && !darwin

package device

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/halfcell/halfcell/internal/audio"
)

// Each time that the server runs out of sound it is asked to hold more, so a busy machine or a
// network gets a later sound in place of a broken one.
const (
	latencyStep = 15 * time.Millisecond
	maxLatency  = 70 * time.Millisecond
)

// output plays through the first server that takes a stream, until ctx ends or that server fails.
func output(ctx context.Context, s *stream, log *slog.Logger) error {
	addresses, err := serverAddresses()
	if err != nil {
		return err
	}
	connected, disconnect := context.WithCancel(ctx)
	defer disconnect()
	client, err := connectToFirst(connected, addresses)
	if err == nil {
		err = playback{client: client, stream: s, log: log}.run(connected)
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// connectToFirst returns a client of the first server that takes a stream, or what went wrong with
// each. The connection closes when ctx ends, which frees whatever waits on it.
func connectToFirst(ctx context.Context, addresses []address) (*pulseClient, error) {
	dialer := net.Dialer{Timeout: patience}
	var failures []error
	for _, server := range addresses {
		conn, err := dialer.DialContext(ctx, server.network, server.name)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		context.AfterFunc(ctx, func() { conn.Close() })
		client := &pulseClient{wire: newWire(conn)}
		err = client.open()
		if err == nil {
			return client, nil
		}
		conn.Close()
		failures = append(failures, fmt.Errorf("%s: %w", server.name, err))
	}
	return nil, errors.Join(failures...)
}

// playback feeds a mix to a server.
type playback struct {
	client *pulseClient
	stream *stream
	log    *slog.Logger
}

// run plays whenever there is something to hear, until ctx ends or the server fails.
func (p playback) run(ctx context.Context) error {
	for p.stream.mixer.Await(ctx) {
		err := p.playUntilQuiet()
		if err != nil {
			return err
		}
	}
	return nil
}

// playUntilQuiet runs the stream until the mix has been silent for a while.
func (p playback) playUntilQuiet() error {
	err := p.client.setPaused(false)
	if err != nil {
		return err
	}
	buffer := make([]byte, bytesIn(maxLatency))
	silentBytes := 0
	for silentBytes < bytesIn(linger) {
		err = p.awaitDemand()
		if err != nil {
			return err
		}
		size := int(min(p.client.owed, int64(len(buffer))))
		silentBytes += size
		if p.stream.mixer.Audible() {
			silentBytes = 0
		}
		size, _ = p.stream.Read(buffer[:size])
		err = p.client.write(buffer[:size])
		if err != nil {
			return err
		}
		err = p.adjustLatency()
		if err != nil {
			return err
		}
	}
	return p.client.setPaused(true)
}

// awaitDemand waits until the server wants a frame. One whose sink is suspended wants none for as
// long as that lasts, so only a server that also stops answering has failed.
func (p playback) awaitDemand() error {
	deadline := time.Now().Add(patience)
	logged := false
	for p.client.owed < audio.FrameSize {
		_, err := p.client.hear(deadline)
		if err == nil {
			continue
		}
		if !errors.Is(err, errSilent) {
			return err
		}
		err = p.client.setPaused(false) // this changes nothing, but must be answered
		if err != nil {
			return err
		}
		if p.client.owed < audio.FrameSize && !logged {
			p.log.Info("no sound for now", "cause", "the sound server takes none")
			logged = true
		}
		deadline = time.Now().Add(patience)
	}
	return nil
}

// adjustLatency has the server hold more if it has run out.
func (p playback) adjustLatency() error {
	if !p.client.ranDry || p.client.buffered >= maxLatency {
		return nil
	}
	longer := p.client.buffered + latencyStep
	p.log.Info("the sound server ran out, so it will hold more", "latency", longer)
	return p.client.setBuffer(longer)
}
